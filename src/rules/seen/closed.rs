//! Why a table takes no stake.

use crate::rules::Day;

/// Why a table takes no stake now, for where a whole refusal would not fit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Closed {
    Barred {
        until: Day,
    },
    NoHours {
        needed: u8,
    },
    NoRoundsLeft,
    NoCash,
    /// Something else must be finished first.
    Busy,
}
