//! The chances that bear on a hand, as far as the player can know them.

use super::hand::naturals;
use super::odds::{DealerEnd, bust_chance, dealer_ends};
use super::{BlackjackView, Hand};
use crate::rules::cards::Rank;

/// Each is from 0 to 1. A dealer's natural ends the round before any move, so the others leave room
/// for it.
#[derive(Debug, Clone, PartialEq)]
pub struct Chances {
    /// Zero once the dealer has peeked.
    pub dealer_natural: f64,
    /// That hitting busts the active hand. `None` if it takes no more cards.
    pub bust: Option<f64>,
    /// Of each total that the dealer ends on if the player stands. The last is a bust.
    /// Empty where he will not draw, and in a duel.
    pub dealer_ends: Vec<DealerEnd>,
}

impl BlackjackView {
    pub fn chances(&self) -> Chances {
        let dealer_natural = self.dealer_natural_chance();
        let played_on = 1.0 - dealer_natural;
        let open_hand = self.hand().filter(|_| !self.is_hand_over());
        let is_bust = |hand: &Hand| hand.total().is_bust();
        let dealer_draws = !self.has_natural() && !self.hands.iter().all(is_bust);
        let ends = match self.dealer.first() {
            Some(up) if dealer_draws => dealer_ends(up.rank)
                .map(|end| DealerEnd {
                    chance: end.chance * played_on,
                    ..end
                })
                .collect(),
            _ => Vec::new(),
        };
        Chances {
            dealer_natural,
            bust: open_hand.map(|hand| bust_chance(hand.total()).to_f64() * played_on),
            dealer_ends: ends,
        }
    }

    /// The chance that the hole card makes a natural.
    pub fn dealer_natural_chance(&self) -> f64 {
        match self.dealer.first() {
            Some(up) if self.awaits_peek() => {
                naturals(up.rank).count() as f64 / Rank::all().count() as f64
            }
            _ => 0.0,
        }
    }
}
