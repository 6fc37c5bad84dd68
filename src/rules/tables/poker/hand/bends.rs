//! The ways in which jokers change how hands are read.

use serde::Deserialize;

use crate::rules::tables::poker::MOST_CARDS;

/// A change to how hands are read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Bend {
    /// Straights and flushes need one card fewer.
    Short,
    /// A straight may run from king through ace to two.
    Wrap,
    /// A straight may step over single ranks.
    Skip,
    /// For a flush, suits of one colour are one suit.
    Colour,
    /// Kickers score too.
    Kickers,
}

/// A set of bends. The default is the plain rules.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Bends(u8);

impl Bends {
    pub fn with(self, bend: Bend) -> Self {
        Self(self.0 | 1 << bend as u8)
    }

    pub(super) fn has(self, bend: Bend) -> bool {
        self.with(bend) == self
    }

    /// How many cards make a straight or a flush.
    pub fn run_length(self) -> usize {
        MOST_CARDS - usize::from(self.has(Bend::Short))
    }
}
