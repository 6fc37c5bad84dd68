//! Which two cards to make the posts.

use super::seat::Seat;
use crate::rules::Places;
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::state::Tabletop;
use crate::sim::best::{Best, Rated};
use crate::sim::hustle::rounds::after_draw;

/// The most heat that is thought of for each card that may be turned.
const REACH: u8 = 1;

pub fn best_posts(seat: &Seat, top: &Tabletop) -> Option<Rated<HustleAction>> {
    let cards = seat.next_cards();
    let mut best = Best::new();
    for posts in Places::pairs(top.pieces.len()) {
        let draw = HustleAction::Posts(posts);
        let turned = |card| seat.worth_within(&after_draw(top, draw, |_| card), REACH);
        let worths = cards.iter().map(|(card, chance)| chance * turned(*card));
        best.consider(worths.sum(), draw);
    }
    best.rated()
}
