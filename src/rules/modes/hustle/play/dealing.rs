//! Lays a round's pieces out.

use crate::rules::Places;
use crate::rules::cards::Card;
use crate::rules::chance::Chance;
use crate::rules::modes::hustle::rulebook::Rulebook;
use crate::rules::modes::hustle::state::{Dealt, Kit, Night, TableState, Tabletop};
use crate::rules::modes::hustle::venue::Venue;
use crate::rules::scoring::{Piece, Setting};
use crate::rules::tables::poker::HAND;

/// The dealer watches one of this many places at Wolnam-ppong and at blackjack.
const CARD_PLACES: usize = 3;

/// The next round of `night`, whose pile and hand it takes its cards from.
pub fn deal(night: &mut Night, kit: &Kit, book: &Rulebook, chance: &mut Chance) -> Tabletop {
    let mut draw = |count: usize| -> Vec<Piece> {
        (0..count)
            .map(|_| night.pile.draw(&kit.deck, chance))
            .collect()
    };
    let (pieces, state) = match night.venue {
        Venue::Chinchiro => {
            let dice = kit.dice.iter().take(book.get(Setting::Dice) as usize);
            let faces = dice.map(|die| throw(die, chance)).collect();
            (faces, TableState::Dice { next: Vec::new() })
        }
        Venue::Slots => {
            let strips = kit.strips.clone();
            let stops = strips.each_ref().map(|strip| chance.index(strip.len()));
            let middle = strips.iter().zip(stops).map(|(strip, stop)| strip[stop]);
            (middle.collect(), TableState::Reels { strips, stops })
        }
        Venue::Wolnam => {
            let mut cards = draw(book.get(Setting::PostCards) as usize);
            cards.sort_unstable();
            (cards, TableState::Spread)
        }
        Venue::Blackjack => {
            let cards = draw(2);
            let state = TableState::Blackjack {
                up: Card::draw(chance),
                settled: Default::default(),
                is_doubled: false,
            };
            (cards, state)
        }
        Venue::Poker => {
            let mut cards = draw(HAND - night.hand.len());
            cards.append(&mut night.hand);
            cards.sort_unstable();
            (cards, TableState::Hand)
        }
    };
    let places = match night.venue {
        Venue::Wolnam | Venue::Blackjack => CARD_PLACES,
        Venue::Chinchiro | Venue::Slots | Venue::Poker => pieces.len(),
    };
    // A hand has so many cards that one watched would seldom be among those played.
    let eyes = book.get(Setting::Watched) as usize * places.div_ceil(4);
    Tabletop {
        pieces: pieces.into_iter().map(Dealt::from).collect(),
        watched: some_of(places, eyes, chance),
        state,
    }
}

pub(super) fn throw(die: &[Piece], chance: &mut Chance) -> Piece {
    die[chance.index(die.len())]
}

fn some_of(places: usize, count: usize, chance: &mut Chance) -> Places {
    let mut places: Vec<usize> = (0..places).collect();
    chance.pick_to_front(&mut places, count);
    places.into_iter().take(count).collect()
}
