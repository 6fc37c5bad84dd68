//! The campaign's own record of the open round.

use serde::{Deserialize, Serialize};

use crate::rules::{Table, Won};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wager {
    pub table: Table,
    /// The opening stake.
    pub stake: Won,
    /// Confirmed so far in this round.
    pub nudges: u8,
    /// Whether one of them could have been caught.
    pub risky: bool,
}

impl Wager {
    pub fn new(table: Table, stake: Won) -> Self {
        Self {
            table,
            stake,
            nudges: 0,
            risky: false,
        }
    }
}
