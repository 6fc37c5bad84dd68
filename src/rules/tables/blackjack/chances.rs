//! The chances that bear on a hand, as far as the player can know them.

use super::BlackjackView;
use super::hand::naturals;
use super::odds::{DealerEnd, bust_chance, dealer_ends};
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
        let mut chances = Chances {
            dealer_natural,
            bust: None,
            dealer_ends: Vec::new(),
        };
        if let Some(hand) = self.hand()
            && !self.is_hand_over()
        {
            chances.bust = Some(bust_chance(hand.total()).to_f64() * played_on);
        }
        let all_bust = self.hands.iter().all(|hand| hand.total().is_bust());
        if let Some(up) = self.dealer.first()
            && !self.has_natural()
            && !all_bust
        {
            for mut end in dealer_ends(up.rank) {
                end.chance *= played_on;
                chances.dealer_ends.push(end);
            }
        }
        chances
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
