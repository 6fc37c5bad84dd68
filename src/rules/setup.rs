//! All that is decided before the first move. With the actions, it gives the whole run again.

use serde::{Deserialize, Serialize};

use super::modes::campaign::{Background, Tier};
use super::{Opponent, Seed, Table};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&'static str")]
pub enum Mode {
    Campaign,
    Classic,
    Free(Table),
}

impl Mode {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Campaign, Self::Classic]
            .into_iter()
            .chain(Table::ALL.iter().copied().map(Self::Free))
    }

    /// As `--mode`, saves and JSON spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Campaign => "campaign",
            Self::Classic => "classic",
            Self::Free(table) => table.name(),
        }
    }
}

impl From<Mode> for &'static str {
    fn from(mode: Mode) -> Self {
        mode.name()
    }
}

impl TryFrom<String> for Mode {
    type Error = &'static str;
    fn try_from(name: String) -> Result<Self, Self::Error> {
        Self::all()
            .find(|mode| mode.name() == name)
            .ok_or("not a mode")
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub mode: Mode,
    pub seed: Seed,
    /// The rival in free play's Marble.
    #[serde(default)]
    pub opponent: Opponent,
    /// The campaign's.
    #[serde(default)]
    pub background: Background,
    /// The campaign's.
    #[serde(default)]
    pub tier: Tier,
}

impl Setup {
    /// A run of `mode` with every other choice at its default.
    pub fn new(mode: Mode, seed: Seed) -> Self {
        Self {
            mode,
            seed,
            opponent: Opponent::default(),
            background: Background::default(),
            tier: Tier::default(),
        }
    }
}
