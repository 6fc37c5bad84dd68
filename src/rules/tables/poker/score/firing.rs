//! Scores one play: the hand, then each card, then each joker from left to right.

use super::context::{PlayContext, SlotEffect};
use super::tally::{ScoreStep, StepSource, Tally};
use crate::rules::cards::{Card, Suit};
use crate::rules::tables::poker::hand::{self, HandReading};
use crate::rules::tables::poker::joker::{Count, Gain, HeldJoker, JokerCondition, JokerEffect};

/// A play whose hand has been read.
pub(super) struct ReadPlay<'a> {
    pub cards: &'a [Card],
    pub reading: HandReading,
    pub context: PlayContext<'a>,
    pub effects: &'a [SlotEffect],
    /// Those of the effects that make cards score again.
    pub retriggering: &'a [SlotEffect],
}

impl ReadPlay<'_> {
    /// The cards that make the hand.
    pub fn scored(&self) -> impl Iterator<Item = Card> {
        self.cards
            .iter()
            .enumerate()
            .filter(|(at, _)| self.reading.scores(*at))
            .map(|(_, card)| *card)
    }

    /// The slots that make `card` score again.
    fn retriggers(&self, card: Card) -> impl Iterator<Item = usize> {
        self.retriggering.iter().filter_map(move |each| {
            let JokerEffect::Retrigger { cards, when } = each.effect else {
                return None;
            };
            (cards.has(card) && self.holds(*when)).then_some(each.slot)
        })
    }

    fn holds(&self, when: JokerCondition) -> bool {
        let PlayContext {
            plays,
            discards,
            played,
            ..
        } = self.context;
        match when {
            JokerCondition::Always => true,
            JokerCondition::Holds(kind) => self.reading.holds(kind),
            JokerCondition::AtMost(most) => self.cards.len() <= most,
            JokerCondition::Suits(least) => {
                Suit::ALL
                    .iter()
                    .filter(|suit| self.scored().any(|card| card.suit == **suit))
                    .count()
                    >= least
            }
            JokerCondition::SumEndsIn(digit) => {
                let sum: u32 = self
                    .cards
                    .iter()
                    .map(|card| u32::from(card.rank.pips()))
                    .sum();
                sum % 10 == u32::from(digit)
            }
            JokerCondition::FirstPlay => played.is_empty(),
            JokerCondition::LastPlay => plays == 1,
            JokerCondition::NoDiscards => discards == 0,
            JokerCondition::Repeat => played.contains(&self.reading.kind),
            JokerCondition::Novel => !played.contains(&self.reading.kind),
        }
    }

    fn count(&self, count: Count) -> u64 {
        match count {
            Count::Discards => self.context.discards.into(),
            Count::Deck => self.context.deck as u64,
            Count::Kickers => (self.cards.len() - self.scored().count()) as u64,
        }
    }

    /// How far a joker will have grown with this play.
    pub fn growth(&self, held: HeldJoker) -> u32 {
        let mut growth = held.growth;
        for effect in held.joker.effects() {
            if let JokerEffect::Grow { when, resets, .. } = *effect {
                if self.holds(when) {
                    growth = growth.saturating_add(1);
                } else if resets {
                    growth = 0;
                }
            }
        }
        growth
    }

    /// Adds the play up, and shows each step to `watch`.
    pub fn fire(&self, mut watch: impl FnMut(ScoreStep)) -> Tally {
        let mut tally = Tally::base(self.reading.kind);
        let mut fire = |source, gain: Gain| {
            // A gain of nothing is not a step.
            if gain != gain.stacked(0) {
                tally.add(gain);
                watch(ScoreStep {
                    source,
                    gain,
                    tally,
                });
            }
        };
        for card in self.scored() {
            let gain = Gain::Chips(hand::chips(card.rank));
            fire(StepSource::Card(card), gain);
            for slot in self.retriggers(card) {
                fire(StepSource::Retrigger { card, slot }, gain);
            }
        }
        for &SlotEffect {
            slot,
            joker,
            effect,
        } in self.effects
        {
            let mut fire = |card, gain| fire(StepSource::Joker { slot, card }, gain);
            match effect {
                JokerEffect::Play { when, gain } if self.holds(*when) => fire(None, *gain),
                JokerEffect::Scored { cards, gain } => {
                    for card in self.scored().filter(|card| cards.has(*card)) {
                        fire(Some(card), *gain);
                        for _ in self.retriggers(card) {
                            fire(Some(card), *gain);
                        }
                    }
                }
                JokerEffect::Kept { cards, gain } => {
                    for card in self.context.hand {
                        if !self.cards.contains(card) && cards.has(*card) {
                            fire(Some(*card), *gain);
                        }
                    }
                }
                JokerEffect::Each { count, gain } => fire(None, gain.stacked(self.count(*count))),
                JokerEffect::Grow { gain, .. } | JokerEffect::Hoard { gain, .. } => {
                    fire(None, gain.stacked(self.growth(joker).into()))
                }
                JokerEffect::Play { .. }
                | JokerEffect::Retrigger { .. }
                | JokerEffect::Echo
                | JokerEffect::Bend { .. }
                | JokerEffect::Deal { .. } => {}
            }
        }
        tally
    }
}
