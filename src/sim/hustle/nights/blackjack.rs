//! Whether to hit or double.

use super::seat::Seat;
use crate::rules::Nudges;
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::state::Tabletop;
use crate::rules::scoring::Piece;
use crate::rules::tables::blackjack::BEST;
use crate::sim::best::{Best, Rated};
use crate::sim::hustle::rounds::after_draw;

/// The most heat that is thought of for the card to come, and for the one after it.
const REACH: [u8; 2] = [3, 1];
/// With the card to come, a second hit is thought of on a hard total below this.
const HITS_AGAIN: u8 = 15;
/// No hard total above this is hit, unless the next card is known.
const HITS: u8 = 18;

pub fn best_hit(seat: &Seat, top: &Tabletop) -> Option<Rated<HustleAction>> {
    let cards = seat.next_cards();
    let hand = seat.judge.hand_total(top);
    let is_hopeless = hand.is_bust() || (hand.hard() > HITS && cards.len() > 1);
    if !top.can_take_card() || is_hopeless {
        return None;
    }
    let later = seat.unseen_cards();
    let mut draws = vec![HustleAction::Hit(Nudges::NONE)];
    if top.pieces.len() == 2 {
        draws.push(HustleAction::Double(Nudges::NONE));
    }
    let mut best = Best::new();
    for draw in draws {
        let worth = mean(top, draw, &cards, |top| best_after(seat, top, &later));
        best.consider(worth, draw);
    }
    best.rated()
}

fn best_after(seat: &Seat, top: &Tabletop, later: &[(Piece, f32)]) -> f32 {
    let standing = seat.worth_within(top, REACH[0]);
    let hand = seat.judge.hand_total(top);
    let is_high = hand.hard() >= HITS_AGAIN || hand.points() == BEST;
    if is_high || !top.can_take_card() {
        return standing;
    }
    let hit = HustleAction::Hit(Nudges::NONE);
    standing.max(mean(top, hit, later, |top| {
        seat.worth_within(top, REACH[1])
    }))
}

fn mean(
    top: &Tabletop,
    draw: HustleAction,
    cards: &[(Piece, f32)],
    worth: impl Fn(&Tabletop) -> f32,
) -> f32 {
    let weighted =
        |(card, chance): &(Piece, f32)| chance * worth(&after_draw(top, draw, |_| *card));
    cards.iter().map(weighted).sum()
}
