//! The chances of the player's own pieces, before any nudge or rethrow.

use std::collections::BTreeMap;

use super::judge::read_shape;
use super::state::{Kit, Night};
use crate::rules::action::PieceSet;
use crate::rules::odds::Ratio;
use crate::rules::scoring::{Piece, Placed, Rules, Shape};

/// The shapes that three pieces can make, best first.
pub const SHAPES_OF_THREE: [Shape; 4] = [Shape::Triple, Shape::Run, Shape::Pair, Shape::Single];

/// For three dice, for one line of the reels, or for three cards off the top of the deck.
pub fn shape_odds(kit: &Kit, set: PieceSet, rules: Rules) -> BTreeMap<Shape, Ratio> {
    let rows = kit.rows(set);
    let counts = |nth: usize, number: u8| {
        let row = &rows[nth % rows.len()];
        row.iter().filter(|piece| piece.number == number).count() as i128
    };
    let counts: [Vec<i128>; 3] = std::array::from_fn(|nth| {
        (0..=set.highest())
            .map(|number| counts(nth, number))
            .collect()
    });
    let mut ways = BTreeMap::from(SHAPES_OF_THREE.map(|shape| (shape, 0)));
    let numbers = || 1..=set.highest();
    for first in numbers() {
        for (second, third) in numbers().flat_map(|second| numbers().map(move |it| (second, it))) {
            let three = [first, second, third];
            let left = |nth: usize| {
                let gone = three[..nth].iter().filter(|it| **it == three[nth]).count();
                let gone = if set == PieceSet::Deck {
                    gone as i128
                } else {
                    0
                };
                (counts[nth][usize::from(three[nth])] - gone).max(0)
            };
            let pieces = three.map(|number| Placed::from(Piece::plain(number)));
            let shape = read_shape(&pieces, set.highest(), rules).shape;
            *ways.entry(shape).or_default() += left(0) * left(1) * left(2);
        }
    }
    let all: i128 = ways.values().sum();
    ways.into_iter()
        .map(|(shape, ways)| (shape, Ratio::new(ways, all)))
        .collect()
}

/// The chance that the next card of `night` is one that is `wanted`.
pub fn next_card(night: &Night, kit: &Kit, wanted: impl Fn(Piece) -> bool) -> Ratio {
    let cards = match night.pile.next.as_slice() {
        [] => night.pile.unseen(&kit.deck),
        shown => shown,
    };
    let ways = cards.iter().filter(|card| wanted(**card)).count();
    Ratio::new(ways as i128, cards.len() as i128)
}
