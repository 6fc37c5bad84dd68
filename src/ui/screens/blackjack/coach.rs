//! The coach, who says what the best move is and what missing it has cost.

use crate::rules::Won;
use crate::rules::tables::blackjack::{BlackjackEvent, BlackjackPlay, BlackjackView, odds};
use crate::text::{Arg, names};
use crate::ui::prelude::*;

#[derive(Debug, Default)]
pub struct Coach {
    /// Of the round's last wrong move, or else of its last move.
    review: Option<MoveReview>,
    /// What wrong moves have cost since the player sat down.
    total_cost: Won,
}

/// The best move there was, and how far short of it the player's fell.
#[derive(Debug, Clone, Copy)]
struct MoveReview {
    best: BlackjackPlay,
    cost: Won,
}

impl Coach {
    pub fn follow(&mut self, event: BlackjackEvent) {
        let has_slipped = self.review.is_some_and(|review| review.cost > Won::ZERO);
        match event {
            BlackjackEvent::Opened { .. } => self.review = None,
            BlackjackEvent::Played { best, cost, .. } if cost > Won::ZERO || !has_slipped => {
                self.review = Some(MoveReview { best, cost });
                self.total_cost += cost;
            }
            _ => {}
        }
    }

    /// What this round's last wrong move cost, in few words.
    pub fn slip(&self, scene: &Scene) -> Option<Phrase> {
        let MoveReview { best, cost } = self.review?;
        if cost <= Won::ZERO || !reviews_moves(scene) {
            return None;
        }
        let best = names::blackjack_play(best);
        Some(say!("coach-wrong-short", best = best, cost = cost))
    }

    /// What goes under the odds.
    pub fn rows(&self, scene: &Scene) -> Vec<SheetRow> {
        let mut rows = Vec::new();
        if !scene.settings.coach {
            rows.push(SheetRow::note(say!(
                "coach-off",
                key = Hotkey::BlackjackCoach
            )));
        }
        if !reviews_moves(scene) {
            return rows;
        }
        if let Some(MoveReview { best, cost }) = self.review {
            let best = names::blackjack_play(best);
            rows.push(if cost == Won::ZERO {
                SheetRow::Note(say!("coach-right", play = best), Ink::Gain.into())
            } else {
                let wrong = say!("coach-wrong", best = best, cost = cost);
                SheetRow::Note(wrong, Ink::Warn.into())
            });
        }
        if self.total_cost > Won::ZERO {
            let lost = Value::Net(-self.total_cost);
            rows.push(SheetRow::new(say!("coach-slips"), lost));
        }
        rows
    }
}

/// The costs in the table's events know nothing of streaks and charms, so under those no move is
/// reviewed.
fn reviews_moves(scene: &Scene) -> bool {
    scene.settings.coach && !scene.seen.has_house_rules
}

/// The best move now, in wordings from the longest to the shortest.
pub fn advice(round: &BlackjackView, scene: &Scene) -> Vec<Phrase> {
    let advice = scene.blackjack_advice();
    let Some((best, mean)) = advice.best().zip(advice.best_mean()) else {
        return Vec::new();
    };
    let play = names::blackjack_play(best);
    let mean = Arg::Net(odds::in_won(mean, round.stake));
    vec![
        say!("coach-advice", play = play.clone(), mean = mean),
        say!("coach-advice-short", play = play),
    ]
}
