//! Blackjack's totals, and the chances of the dealer's.

use crate::rules::cards::Rank;
use crate::rules::scoring::Piece;
use crate::rules::tables::blackjack::{BEST, HandTotal};

pub fn total(cards: impl IntoIterator<Item = Piece>) -> HandTotal {
    let ranks = cards.into_iter().filter_map(|card| Rank::new(card.number));
    ranks.fold(HandTotal::default(), HandTotal::plus)
}

/// The chance that the player wins with each total. The dealer draws every card from a fresh deck.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct DealerOdds([f64; BEST as usize + 1]);

impl DealerOdds {
    /// For a dealer who shows `up`, and draws until he has `stands`.
    pub fn new(up: Rank, stands: u8, ties_win: bool) -> Self {
        // The chance of passing through each total, by its hard points and whether it has an ace.
        let mut reached = [[(HandTotal::default(), 0.0); 2]; BEST as usize + 1];
        let first = HandTotal::default().plus(up);
        reached[usize::from(first.hard())][usize::from(first.is_soft())] = (first, 1.0);
        let mut ends = [0.0; BEST as usize + 1];
        let mut busts = 0.0;
        for hard in 1..reached.len() {
            for (hand, chance) in reached[hard].into_iter().filter(|(_, it)| *it > 0.0) {
                if hand.points() >= stands {
                    ends[usize::from(hand.points())] += chance;
                    continue;
                }
                let each = chance / f64::from(Rank::KING.number());
                for next in Rank::all().map(|rank| hand.plus(rank)) {
                    match reached.get_mut(usize::from(next.hard())) {
                        Some(row) => {
                            let slot = &mut row[usize::from(next.is_soft())];
                            *slot = (next, slot.1 + each);
                        }
                        None => busts += each,
                    }
                }
            }
        }
        Self(std::array::from_fn(|points| {
            let beaten = &ends[..points + usize::from(ties_win)];
            (busts + beaten.iter().sum::<f64>()).min(1.0)
        }))
    }

    pub fn win_chance(&self, hand: HandTotal) -> f64 {
        self.0
            .get(usize::from(hand.points()))
            .copied()
            .unwrap_or(0.0)
    }
}
