//! What a set of jokers is worth, and the order to hold them in.

use std::sync::LazyLock;

use super::draws::best_draw;
use super::masks::cards_in;
use super::plays::best_play;
use crate::rules::cards::Card;
use crate::rules::generator::Generator;
use crate::rules::scoring::Setting;
use crate::rules::tables::poker::score::PlayContext;
use crate::rules::tables::poker::{DISCARDS, HAND, HandKind, HeldJoker, PLAYS, PokerAction};

/// Hands as they stand after a discard or two, for trying jokers on.
static SAMPLES: LazyLock<Vec<Vec<Card>>> = LazyLock::new(|| {
    let mut generator = Generator::new(0, 0);
    (0..16)
        .map(|number| sample_hand(&mut generator, number % 3))
        .collect()
});

fn sample_hand(generator: &mut Generator, discards: usize) -> Vec<Card> {
    let mut deck: Vec<Card> = Card::all().collect();
    generator.shuffle(&mut deck);
    let mut hand = deck.split_off(deck.len() - HAND);
    for _ in 0..discards {
        let context = PlayContext {
            hand: &hand,
            ..PlayContext::default()
        };
        let keep = best_draw(&context, &deck, best_play(&context)).keep;
        hand = cards_in(&hand, keep).collect();
        hand.extend(deck.split_off(deck.len() - (HAND - hand.len())));
    }
    hand
}

/// What a whole round should score with these jokers.
pub fn round_score(jokers: &[HeldJoker]) -> f64 {
    let mut total = 0.0;
    for (number, hand) in SAMPLES.iter().enumerate() {
        // Each sample is taken to come at a different point of the round.
        let made = number % usize::from(PLAYS);
        let context = PlayContext {
            hand,
            plays: PLAYS - made as u8,
            discards: (DISCARDS - 1).saturating_sub(made as u8),
            deck: 38 - 8 * made,
            jokers,
            played: &[HandKind::Flush, HandKind::TwoPair, HandKind::Straight][..made],
        };
        total += best_play(&context).score as f64;
    }
    let mut extra_plays = 0.0;
    for effect in jokers.iter().flat_map(|held| held.source().effects()) {
        let added = |setting| f64::from(effect.added_to(setting));
        extra_plays += added(Setting::Plays) * 0.7 + added(Setting::Discards) * 0.3;
    }
    total / SAMPLES.len() as f64 * (f64::from(PLAYS) + extra_plays)
}

/// Where a joker scores best among the others, first to last.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum ScoringOrder {
    Adds,
    Multiplies,
    Echoes,
}

pub fn scoring_order(held: &HeldJoker) -> ScoringOrder {
    let source = held.source();

    if source.copies().is_some() {
        ScoringOrder::Echoes
    } else if source.multiplies() {
        ScoringOrder::Multiplies
    } else {
        ScoringOrder::Adds
    }
}

/// One step toward the best order, if the jokers are not in it.
pub fn next_reorder(jokers: &[HeldJoker]) -> Option<PokerAction> {
    let from = jokers
        .windows(2)
        .position(|pair| scoring_order(&pair[0]) > scoring_order(&pair[1]))?;
    Some(PokerAction::Reorder { from, to: from + 1 })
}
