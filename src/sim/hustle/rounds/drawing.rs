//! What the table would look like after a move that brings new pieces.

use crate::rules::Places;
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::state::{Dealt, Tabletop};
use crate::rules::scoring::Piece;
use crate::rules::tables::poker::MOST_CARDS;

/// `next` gives the new piece for each place.
pub fn after_draw(
    top: &Tabletop,
    draw: HustleAction,
    mut next: impl FnMut(usize) -> Piece,
) -> Tabletop {
    let mut top = top.clone();
    match draw {
        HustleAction::Redraw(places) => {
            for place in places.iter() {
                top.pieces[place] = Dealt::fresh(next(place));
            }
        }
        HustleAction::Posts(places) => top.set_posts(places, next(1)),
        HustleAction::Hit(nudges) => top.hit(nudges, false, next(top.pieces.len())),
        HustleAction::Double(nudges) => top.hit(nudges, true, next(top.pieces.len())),
        _ => {}
    }
    top
}

/// The pieces other than those `kept`, or the lowest of them if they are too many to discard.
pub fn leftovers(top: &Tabletop, kept: Places) -> Places {
    let mut rest: Vec<_> = (0..top.pieces.len()).filter(|it| !kept.has(*it)).collect();
    rest.sort_by_key(|place| top.pieces[*place].piece.chips());
    rest.into_iter().take(MOST_CARDS).collect()
}
