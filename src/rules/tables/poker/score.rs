//! Scoring a play: the hand, then each card, then each joker from left to right. Every sum
//! saturates.

use std::fmt;

use super::MOST_CARDS;
use super::hand::{self, Bends, ChipsAndMult, HandKind, HandReading};
use super::joker::{Count, Gain, HeldJoker, JokerCondition, JokerEffect};
use crate::rules::cards::{Card, Suit};

/// A mult, exact to a hundredth. Written as `4` or `4.5`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mult {
    pub hundredths: u64,
}

impl Mult {
    pub fn whole(mult: u64) -> Self {
        Self {
            hundredths: mult.saturating_mul(100),
        }
    }

    /// `amount` times this, cut down to a whole number.
    fn of(self, amount: u64) -> u64 {
        u64::try_from(u128::from(amount) * u128::from(self.hundredths) / 100).unwrap_or(u64::MAX)
    }
}

impl fmt::Display for Mult {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let text = format!("{}.{:02}", self.hundredths / 100, self.hundredths % 100);
        out.pad(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

/// Chips and mult at one moment.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tally {
    pub chips: u64,
    pub mult: Mult,
}

impl Tally {
    pub fn base(kind: HandKind) -> Self {
        let ChipsAndMult { chips, mult } = kind.base();
        Self {
            chips,
            mult: Mult::whole(mult),
        }
    }

    pub fn score(self) -> u64 {
        self.mult.of(self.chips)
    }

    fn add(&mut self, gain: Gain) {
        let mult = &mut self.mult.hundredths;
        match gain {
            Gain::Chips(chips) => self.chips = self.chips.saturating_add(chips),
            Gain::Mult(added) => *mult = mult.saturating_add(Mult::whole(added).hundredths),
            Gain::Times(hundredths) => *mult = Mult { hundredths }.of(*mult),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StepSource {
    Card(Card),
    /// A card scoring again, because of the joker in `slot`.
    Retrigger {
        card: Card,
        slot: usize,
    },
    /// The joker in `slot`, and the card, played or kept, that set it off.
    Joker {
        slot: usize,
        card: Option<Card>,
    },
}

/// One firing, and where it left the sums.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ScoreStep {
    pub source: StepSource,
    pub gain: Gain,
    pub tally: Tally,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Scoring {
    pub kind: HandKind,
    /// As they were played.
    pub cards: Vec<Card>,
    /// Those of them that score.
    pub scored: Vec<Card>,
    /// They start from [`Tally::base`].
    pub steps: Vec<ScoreStep>,
    /// Where the steps end.
    pub tally: Tally,
    pub score: u64,
}

/// The round as it stands just before a play. The default has no jokers.
#[derive(Debug, Clone, Copy, Default)]
pub struct PlayContext<'a> {
    /// With the cards being played.
    pub hand: &'a [Card],
    /// With this one.
    pub plays: u8,
    pub discards: u8,
    pub deck: usize,
    pub jokers: &'a [HeldJoker],
    pub played: &'a [HandKind],
}

/// Scores one to five different cards, step by step.
pub fn play(cards: &[Card], context: &PlayContext) -> Scoring {
    let scorer = Scorer::new(*context);
    let (play, mut steps) = (scorer.read(cards), Vec::new());
    let tally = play.fire(|step| steps.push(step));
    let scored = play.scored().collect();
    Scoring {
        kind: play.reading.kind,
        cards: cards.to_vec(),
        scored,
        steps,
        tally,
        score: tally.score(),
    }
}

/// How far each joker will have grown once `cards` are played.
pub(super) fn growths(cards: &[Card], context: &PlayContext) -> Vec<u32> {
    let scorer = Scorer::new(*context);
    let play = scorer.read(cards);
    context
        .jokers
        .iter()
        .map(|held| play.growth(*held))
        .collect()
}

/// How these jokers have hands read.
pub fn bends(jokers: &[HeldJoker]) -> Bends {
    jokers
        .iter()
        .flat_map(|held| held.joker.effects())
        .fold(Bends::default(), |bends, effect| match effect {
            JokerEffect::Bend { rule } => bends.with(*rule),
            _ => bends,
        })
}

/// Weighs many plays of one hand, with what the jokers do looked up once.
pub struct Scorer<'a> {
    context: PlayContext<'a>,
    bends: Bends,
    /// Each slot's effects with the joker that they come from, which for an echo is one further
    /// left.
    effects: Vec<(usize, HeldJoker, &'static JokerEffect)>,
    /// Whether any of them makes cards score again. Few do, and bots score millions of plays.
    repeats: bool,
}

impl<'a> Scorer<'a> {
    pub fn new(context: PlayContext<'a>) -> Self {
        let jokers = context.jokers;
        let voice = |slot| {
            jokers[..=slot]
                .iter()
                .rfind(|held| !matches!(held.joker.effects(), [JokerEffect::Echo]))
        };
        let effects: Vec<_> = (0..jokers.len())
            .filter_map(|slot| Some((slot, *voice(slot)?)))
            .flat_map(|(slot, held)| {
                held.joker
                    .effects()
                    .iter()
                    .map(move |effect| (slot, held, effect))
            })
            .collect();
        let repeats = effects
            .iter()
            .any(|(.., effect)| matches!(effect, JokerEffect::Retrigger { .. }));
        Self {
            context,
            bends: bends(jokers),
            effects,
            repeats,
        }
    }

    /// The score alone, without allocating.
    pub fn total(&self, cards: &[Card]) -> u64 {
        if self.effects.is_empty() {
            let ChipsAndMult { chips, mult } =
                hand::read(cards, Bends::default()).plain_score(cards);
            return chips * mult;
        }
        self.read(cards).fire(|_| {}).score()
    }

    /// The cards of the hand that score most, in its order.
    pub fn best(&self) -> Option<Vec<Card>> {
        let hand = self.context.hand;
        let subset = |mask: u32| -> Vec<Card> {
            hand.iter()
                .enumerate()
                .filter(|(at, _)| mask >> at & 1 == 1)
                .map(|(_, card)| *card)
                .collect()
        };
        let plays = (1..1u32 << hand.len())
            .filter(|mask| mask.count_ones() as usize <= MOST_CARDS)
            .map(subset);
        plays.max_by_key(|cards| self.total(cards))
    }

    fn read(&'a self, cards: &'a [Card]) -> Play<'a> {
        Play {
            cards,
            scorer: self,
            reading: hand::read(cards, self.bends),
        }
    }
}

struct Play<'a> {
    cards: &'a [Card],
    scorer: &'a Scorer<'a>,
    reading: HandReading,
}

impl Play<'_> {
    fn scored(&self) -> impl Iterator<Item = Card> {
        self.cards
            .iter()
            .enumerate()
            .filter(|(at, _)| self.reading.scores(*at))
            .map(|(_, card)| *card)
    }

    /// The slots that make `card` score again.
    fn retriggers(&self, card: Card) -> impl Iterator<Item = usize> {
        let effects = if self.scorer.repeats {
            &self.scorer.effects[..]
        } else {
            &[]
        };
        effects.iter().filter_map(move |&(slot, _, effect)| {
            matches!(effect, JokerEffect::Retrigger { cards, when } if cards.has(card) && self.is(*when)).then_some(slot)
        })
    }

    fn is(&self, when: JokerCondition) -> bool {
        let PlayContext {
            plays,
            discards,
            played,
            ..
        } = self.scorer.context;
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
                self.cards
                    .iter()
                    .fold(0, |sum, card| (sum + card.rank.pips()) % 10)
                    == digit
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
            Count::Discards => self.scorer.context.discards.into(),
            Count::Deck => self.scorer.context.deck as u64,
            Count::Kickers => (self.cards.len() - self.scored().count()) as u64,
        }
    }

    fn growth(&self, held: HeldJoker) -> u32 {
        held.joker
            .effects()
            .iter()
            .fold(held.growth, |growth, effect| match effect {
                JokerEffect::Grow { when, .. } if self.is(*when) => growth.saturating_add(1),
                JokerEffect::Grow { resets: true, .. } => 0,
                _ => growth,
            })
    }

    fn fire(&self, mut watch: impl FnMut(ScoreStep)) -> Tally {
        let mut tally = Tally::base(self.reading.kind);
        let mut fire = |source, gain: Gain| {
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
            self.retriggers(card)
                .for_each(|slot| fire(StepSource::Retrigger { card, slot }, gain));
        }
        for &(slot, held, effect) in &self.scorer.effects {
            let mut fire = |card, gain| fire(StepSource::Joker { slot, card }, gain);
            match effect {
                JokerEffect::Play { when, gain } if self.is(*when) => fire(None, *gain),
                JokerEffect::Scored { cards, gain } => {
                    for card in self.scored().filter(|card| cards.has(*card)) {
                        fire(Some(card), *gain);
                        self.retriggers(card).for_each(|_| fire(Some(card), *gain));
                    }
                }
                JokerEffect::Kept { cards, gain } => {
                    let kept = self
                        .scorer
                        .context
                        .hand
                        .iter()
                        .filter(|card| !self.cards.contains(card));
                    kept.filter(|card| cards.has(**card))
                        .for_each(|card| fire(Some(*card), *gain));
                }
                JokerEffect::Each { count, gain } => fire(None, gain.stacked(self.count(*count))),
                JokerEffect::Grow { gain, .. } | JokerEffect::Hoard { gain, .. } => {
                    fire(None, gain.stacked(self.growth(held).into()))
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
