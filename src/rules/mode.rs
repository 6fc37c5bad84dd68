//! The names of the ways to play. Their rules are in [`modes`](super::modes).

use serde::{Deserialize, Serialize};

use super::Table;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&'static str")]
pub enum Mode {
    Hustle,
    Campaign,
    Classic,
    Free(Table),
}

impl Mode {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Hustle, Self::Campaign, Self::Classic]
            .into_iter()
            .chain(Table::ALL.iter().copied().map(Self::Free))
    }

    /// As `--mode`, saves and JSON spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hustle => "hustle",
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
