//! Which cards to discard at poker.

use super::seat::Seat;
use crate::rules::Places;
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::state::Tabletop;
use crate::rules::scoring::{Occasion, Piece, Pieces};
use crate::rules::tables::poker::MOST_CARDS;
use crate::sim::best::{Best, Rated};
use crate::sim::hustle::rounds::{Luck, after_draw, leftovers, likely_keeps};

/// How many draws are imagined for each discard.
const DRAWS: usize = 5;
/// The most heat that is thought of for the new hand.
const REACH: u8 = 2;
/// What keeping a discard for each later round is worth, in ordinary rounds.
const KEEPING: f32 = 0.3;

/// Its worth is on the same footing as `standing`, which is that of the best play now.
pub fn best_discard(
    seat: &Seat,
    top: &Tabletop,
    standing: f32,
    luck: &mut Luck,
) -> Option<Rated<HustleAction>> {
    let facts = seat.judge.book.facts;
    let after = seat.after_redraw();
    let lying = seat.judge.lying(top);
    let draws: Vec<Vec<Piece>> = (0..DRAWS).map(|_| imagined_draw(seat, luck)).collect();
    let wanted = f32::from(facts.rounds_left - 1) / f32::from(facts.discards);
    let price = KEEPING * wanted.min(1.5) * seat.outlook.round_worth();
    // A quick look finds less than a full one, in the new hand as in this.
    let unseen = (standing - seat.worth_within(top, REACH)) / 2.0;
    let mut best = Best::new();
    for places in discards(seat, top) {
        let draw = HustleAction::Redraw(places);
        let worth_of = |cards: &Vec<Piece>| {
            let mut cards = cards.iter().copied();
            let next = |place: usize| cards.next().unwrap_or(top.pieces[place].piece);
            after.worth_within(&after_draw(top, draw, next), REACH)
        };
        let mean = draws.iter().map(worth_of).sum::<f32>() / DRAWS as f32;
        let thrown: Pieces = places.iter().map(|place| lying[place]).collect();
        let side = seat.side_worth(Occasion::Discarded(&thrown), &facts);
        best.consider(mean + side + unseen - price, draw);
    }
    best.rated()
}

fn discards(seat: &Seat, top: &Tabletop) -> Vec<Places> {
    let keeps = likely_keeps(&seat.judge, top, REACH);
    let mut discards: Vec<_> = keeps.into_iter().map(|kept| leftovers(top, kept)).collect();
    discards.dedup();
    discards
}

fn imagined_draw(seat: &Seat, luck: &mut Luck) -> Vec<Piece> {
    let mut cards = seat.cards_left().to_vec();
    luck.shuffle(&mut cards);
    let next = seat.night.pile.next.into_iter();
    next.chain(cards).take(MOST_CARDS).collect()
}
