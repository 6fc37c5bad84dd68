//! What happens in a round, and between the rounds of a ladder.

use super::{Joker, Scoring};
use crate::rules::cards::Card;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum PokerEvent {
    /// A round begins, with a newly shuffled deck and an empty hand.
    Opened {
        target: u64,
        plays: u8,
        discards: u8,
    },
    /// Cards that came into the hand, in order.
    Drew(Vec<Card>),
    /// `total` is the round's score with this play.
    Played {
        scoring: Scoring,
        total: u64,
    },
    Discarded(Vec<Card>),
    /// A growing joker is now at `growth`, which is 0 if it has been reset.
    Grew {
        slot: usize,
        growth: u32,
    },
    /// A round of the ladder, counted from 1, has been won.
    Cleared {
        round: usize,
    },
    Offered(Vec<Joker>),
    Picked {
        joker: Joker,
        slot: usize,
        replaced: Option<Joker>,
    },
    Skipped,
    Reordered {
        from: usize,
        to: usize,
    },
}
