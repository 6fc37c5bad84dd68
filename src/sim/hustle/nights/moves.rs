//! The best move in a round, tricks aside.

use super::blackjack::best_hit;
use super::dice::best_rethrow;
use super::discards::best_discard;
use super::posts::best_posts;
use super::seat::Seat;
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::state::{TableState, Tabletop};
use crate::sim::best::Rated;
use crate::sim::hustle::rounds::Luck;

pub fn best_move(seat: &Seat, top: &Tabletop, luck: &mut Luck) -> Option<Rated<HustleAction>> {
    if top.state == TableState::Spread {
        return best_posts(seat, top);
    }
    let score = seat.best_score(top)?;
    let may_redraw = seat.judge.book.facts.discards > 0;
    let draw = match top.state {
        TableState::Dice { .. } if may_redraw => best_rethrow(seat, top, luck),
        TableState::Hand if may_redraw => best_discard(seat, top, score.worth, luck),
        TableState::Blackjack { .. } => best_hit(seat, top),
        _ => None,
    };
    Some(
        draw.filter(|draw| draw.worth > score.worth)
            .unwrap_or(score),
    )
}
