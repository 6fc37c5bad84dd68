//! The points at which a round stops for its host.

use crate::rules::Settlement;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum RoundStop {
    /// Another card has been dealt to the player, and may still be nudged.
    Dealt,
    /// The player must choose a move.
    Decide,
    /// The host settles this, and drops the round.
    Over(Settlement),
}
