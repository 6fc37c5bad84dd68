//! Scoring a play, step by step for the screen or quickly for a bot.

mod context;
mod firing;
mod tally;

pub use context::{PlayContext, bends};
pub use tally::{Mult, ScoreStep, Scoring, StepSource, Tally};

use self::context::{SlotEffect, slot_effects};
use self::firing::ReadPlay;
use super::MOST_CARDS;
use super::hand::{self, Bends, ChipsAndMult};
use super::joker::JokerEffect;
use crate::rules::cards::Card;

/// Scores one to five different cards, step by step.
pub fn play(cards: &[Card], context: &PlayContext) -> Scoring {
    let scorer = Scorer::new(*context);
    let play = scorer.read(cards);
    let mut steps = Vec::new();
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

/// Weighs many plays of one hand, with what the jokers do looked up once.
pub struct Scorer<'a> {
    context: PlayContext<'a>,
    bends: Bends,
    effects: Vec<SlotEffect>,
    /// Those of them that make cards score again. They are asked about every card, so they are
    /// kept apart.
    retriggering: Vec<SlotEffect>,
}

impl<'a> Scorer<'a> {
    pub fn new(context: PlayContext<'a>) -> Self {
        let effects = slot_effects(context.jokers);
        let retriggering = effects
            .iter()
            .filter(|each| matches!(each.effect, JokerEffect::Retrigger { .. }))
            .copied()
            .collect();
        Self {
            context,
            bends: bends(context.jokers),
            effects,
            retriggering,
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
        (1..1u32 << hand.len())
            .filter(|mask| mask.count_ones() as usize <= MOST_CARDS)
            .map(|mask| subset(hand, mask))
            .max_by_key(|cards| self.total(cards))
    }

    fn read(&'a self, cards: &'a [Card]) -> ReadPlay<'a> {
        ReadPlay {
            cards,
            reading: hand::read(cards, self.bends),
            context: self.context,
            effects: &self.effects,
            retriggering: &self.retriggering,
        }
    }
}

/// The cards whose places have their bits set in `mask`.
fn subset(hand: &[Card], mask: u32) -> Vec<Card> {
    let mut cards = Vec::new();
    for (at, card) in hand.iter().enumerate() {
        if mask >> at & 1 == 1 {
            cards.push(*card);
        }
    }
    cards
}
