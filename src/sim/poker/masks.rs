//! Sets of cards and of ranks as bits, which the bots try by the million.

use crate::rules::cards::{Card, Rank};

/// Some of a hand's cards, a bit for each place.
pub type Mask = u32;

pub fn cards_in(hand: &[Card], mask: Mask) -> impl Iterator<Item = Card> + Clone {
    places(mask).map_while(|place| hand.get(place).copied())
}

/// The places of the bits that are set, lowest first.
pub fn places(mut mask: Mask) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        if mask == 0 {
            return None;
        }
        let place = mask.trailing_zeros() as usize;
        // Clears the lowest bit.
        mask &= mask - 1;
        Some(place)
    })
}

pub fn mask_of(hand: &[Card], test: impl Fn(Card) -> bool) -> Mask {
    let mut mask = 0;
    for (place, &card) in hand.iter().enumerate() {
        if test(card) {
            mask |= 1 << place;
        }
    }
    mask
}

/// A bit for the rank, or two for the ace, which is at both ends.
pub fn rank_bits(rank: Rank) -> u32 {
    let bit = 1 << (rank.number() - 1);
    if rank == Rank::ACE {
        bit | 1 << Rank::KING.number()
    } else {
        bit
    }
}

/// The [`rank_bits`] of all these cards.
pub fn ranks_of(cards: impl Iterator<Item = Card>) -> u32 {
    let mut ranks = 0;
    for card in cards {
        ranks |= rank_bits(card.rank);
    }
    ranks
}
