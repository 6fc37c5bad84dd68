//! The versions of the files. Each file takes the lowest that can hold it, so that an older game
//! reads all that it can, and refuses the rest untouched.

use crate::rules::Mode;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum FormatVersion {
    #[default]
    First = 1,
    /// Adds the Hustle. A game that knows only the first would take such a file for a damaged one.
    Second = 2,
}

impl FormatVersion {
    pub const NEWEST: Self = Self::Second;

    /// The lowest that can hold a run of `mode`.
    pub fn holding(mode: Mode) -> Self {
        match mode {
            Mode::Hustle => Self::Second,
            Mode::Campaign | Mode::Classic | Mode::Free(_) => Self::First,
        }
    }

    pub fn number(self) -> u64 {
        self as u64
    }
}
