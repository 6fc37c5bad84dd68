//! The bot that climbs free play's poker ladder.

use super::poker::{next_action, next_reorder, round_score, scoring_order};
use super::strategy::{BotView, Strategy};
use crate::rules::Action;
use crate::rules::scoring::Effect;
use crate::rules::tables::poker::{HeldJoker, Joker, PokerAction, SLOTS};

/// How far a joker that grows is expected to, by the time that it matters.
const EXPECTED_GROWTH: u32 = 4;

pub struct Climber;

impl Strategy for Climber {
    fn act(&mut self, view: &BotView) -> Option<Action> {
        let table = view.seen.poker()?;
        let offers = &table.ladder.as_ref()?.offers;
        let action = if offers.is_empty() {
            let enough = table.target.saturating_sub(table.score);
            next_reorder(&table.jokers).unwrap_or_else(|| next_action(table, enough))
        } else {
            best_pick(&table.jokers, offers)
        };
        Some(Action::Poker(action))
    }
}

/// Takes the offer that adds most, giving up a joker for it if it must, or else skips.
fn best_pick(held: &[HeldJoker], offers: &[Joker]) -> PokerAction {
    let replacements: Vec<Option<usize>> = if held.len() < SLOTS {
        vec![None]
    } else {
        (0..SLOTS).map(Some).collect()
    };
    let mut best = PokerAction::Skip;
    let mut best_score = later_score(held.to_vec());
    for (offer, &joker) in offers.iter().enumerate() {
        for &replace in &replacements {
            let mut jokers = held.to_vec();
            if let Some(slot) = replace {
                jokers.remove(slot);
            }
            jokers.push(HeldJoker::new(joker));
            let score = later_score(jokers);
            if score > best_score {
                best = PokerAction::Pick { offer, replace };
                best_score = score;
            }
        }
    }
    best
}

/// What a round should score with these jokers once they have grown.
fn later_score(mut jokers: Vec<HeldJoker>) -> f64 {
    for held in &mut jokers {
        if !held.source().effects().any(|it| *it == Effect::Reset) {
            held.growth += EXPECTED_GROWTH;
        }
    }
    jokers.sort_by_key(scoring_order);
    round_score(&jokers)
}
