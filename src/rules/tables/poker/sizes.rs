//! How many of each thing a round has, before any joker.

/// The cards in a full hand.
pub const HAND: usize = 8;
/// The most cards in one play or discard.
pub const MOST_CARDS: usize = 5;
pub const PLAYS: u8 = 4;
pub const DISCARDS: u8 = 3;
/// How many jokers can be held.
pub const SLOTS: usize = 5;
