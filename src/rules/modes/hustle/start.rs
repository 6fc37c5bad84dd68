//! What is chosen before a Hustle begins.

use serde::{Deserialize, Serialize};

use super::content::{Background, Edition, EditionNumber, Id, Tier};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredStart")]
pub struct HustleStart {
    pub edition: EditionNumber,
    pub tier: Id<Tier>,
    pub background: Id<Background>,
    /// Whether the game is brought in a piece at a time.
    pub is_first_run: bool,
}

impl Default for HustleStart {
    fn default() -> Self {
        Self {
            edition: EditionNumber::NEWEST,
            tier: Id::FIRST,
            background: Id::FIRST,
            is_first_run: false,
        }
    }
}

impl HustleStart {
    /// From 1.
    pub fn tier_number(self) -> usize {
        self.tier.index() + 1
    }
}

/// The same, not yet known to name anything.
#[derive(Deserialize)]
struct StoredStart {
    edition: EditionNumber,
    tier: Id<Tier>,
    background: Id<Background>,
    is_first_run: bool,
}

impl TryFrom<StoredStart> for HustleStart {
    type Error = &'static str;
    fn try_from(stored: StoredStart) -> Result<Self, Self::Error> {
        let content = Edition::from(stored.edition);
        if !content.tiers.has(stored.tier) || !content.backgrounds.has(stored.background) {
            return Err("not a tier and a background of that edition");
        }
        Ok(Self {
            edition: stored.edition,
            tier: stored.tier,
            background: stored.background,
            is_first_run: stored.is_first_run,
        })
    }
}
