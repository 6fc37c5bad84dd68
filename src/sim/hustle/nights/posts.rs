//! Which two cards to make the posts.

use super::seat::Seat;
use crate::rules::Places;
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::state::Tabletop;
use crate::sim::best::{Best, Rated};
use crate::sim::hustle::rounds::after_draw;

/// Every pair is tried with one nudge, and then this many of the best with two.
const FINALISTS: usize = 3;

pub fn best_posts(seat: &Seat, top: &Tabletop) -> Option<Rated<HustleAction>> {
    let cards = seat.next_cards();
    let worth = |draw: HustleAction, reach: u8| -> f32 {
        let turned = |card| seat.worth_within(&after_draw(top, draw, |_| card), reach);
        cards
            .iter()
            .map(|(card, chance)| chance * turned(*card))
            .sum()
    };
    let pairs = Places::subsets(top.pieces.len()).filter(|places| places.len() == 2);
    let draws = pairs.map(HustleAction::Posts);
    let mut rated: Vec<_> = draws.map(|draw| (worth(draw, 1), draw)).collect();
    rated.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut best = Best::new();
    for (_, draw) in rated.into_iter().take(FINALISTS) {
        best.consider(worth(draw, 2), draw);
    }
    best.rated()
}
