//! Scoring a play, step by step for the screen or quickly for a bot.

mod context;
mod steps;

pub use context::{PlayContext, joker_rules};
pub use steps::{ScoreStep, Scoring, StepSource};

use super::MOST_CARDS;
use super::hand::{self, ChipsAndMult, HandKind};
use crate::rules::cards::Card;
use crate::rules::scoring::{Facts, Occasion, Piece, Pieces, Placed, Round, Rules, Scorer};

/// Scores one to five different cards, step by step.
pub fn play(cards: &[Card], context: &PlayContext) -> Scoring {
    let plays = PlayScorer::new(*context);
    let (kind, round) = plays.read(cards);
    let steps = plays.scorer.steps(&round, &plays.facts);
    let tally = steps.last().map_or(round.base, |step| step.tally);
    let scored = round.scored.iter().filter_map(|it| it.piece.card());
    Scoring {
        kind,
        cards: cards.to_vec(),
        scored: scored.collect(),
        steps: steps.into_iter().filter_map(ScoreStep::of).collect(),
        tally,
        score: tally.score(),
    }
}

/// How far each joker will have grown once `cards` are played.
pub(super) fn growths(cards: &[Card], context: &PlayContext) -> Vec<u32> {
    let plays = PlayScorer::new(*context);
    let (_, round) = plays.read(cards);
    let sources = context.jokers.iter().map(|held| held.source());
    sources
        .map(|source| source.growth_after(Occasion::Scored(&round), &plays.facts))
        .collect()
}

pub(super) fn placed(card: &Card) -> Placed {
    Piece::from(*card).into()
}

/// Weighs many plays of one hand, with what the jokers do looked up once.
pub struct PlayScorer<'a> {
    context: PlayContext<'a>,
    rules: Rules,
    facts: Facts,
    scorer: Scorer<'static>,
}

impl<'a> PlayScorer<'a> {
    pub fn new(context: PlayContext<'a>) -> Self {
        let row: Vec<_> = context.jokers.iter().map(|held| held.source()).collect();
        Self {
            context,
            rules: joker_rules(context.jokers),
            facts: context.facts(),
            scorer: Scorer::new(&row, &[], Vec::new()),
        }
    }

    /// The score alone, without allocating.
    pub fn total(&self, cards: &[Card]) -> u64 {
        if self.context.jokers.is_empty() {
            let ChipsAndMult { chips, mult } =
                hand::read(cards, Rules::default()).plain_score(cards);
            return chips * mult;
        }
        let (_, round) = self.read(cards);
        self.scorer.score(&round, &self.facts).score()
    }

    /// The cards of the hand that score most, in its order.
    pub fn best(&self) -> Option<Vec<Card>> {
        let hand = self.context.hand;
        (1..1u32 << hand.len())
            .filter(|mask| mask.count_ones() as usize <= MOST_CARDS)
            .map(|mask| subset(hand, mask))
            .max_by_key(|cards| self.total(cards))
    }

    fn read(&self, cards: &[Card]) -> (HandKind, Round) {
        let reading = hand::read(cards, self.rules);
        let played: Pieces = cards.iter().map(placed).collect();
        let scoring = (0..played.len()).filter(|at| reading.scores(*at));
        let hand = self.context.hand.iter();
        let round = Round {
            shape: reading.kind.shape(),
            held: reading.shapes(),
            base: reading.kind.base().tally(),
            level: 0,
            lines: 1,
            scored: scoring.map(|at| played[at]).collect(),
            played,
            kept: hand.filter(|it| !cards.contains(it)).map(placed).collect(),
        };
        (reading.kind, round)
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
