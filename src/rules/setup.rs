//! All that is decided before the first move. With the actions, it gives the whole run again.

use serde::{Deserialize, Serialize};

use super::modes::campaign::{Background, Tier};
use super::modes::hustle::HustleStart;
use super::{Mode, Opponent, Seed};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub mode: Mode,
    pub seed: Seed,
    /// The rival in free play's Marble.
    #[serde(default)]
    pub opponent: Opponent,
    /// Only the campaign reads this.
    #[serde(default)]
    pub background: Background,
    /// Only the campaign reads this.
    #[serde(default)]
    pub tier: Tier,
    /// `None` in every other mode.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hustle: Option<HustleStart>,
}

impl Setup {
    /// Whether the game is brought in a piece at a time.
    pub fn is_first_run(self) -> bool {
        self.hustle.is_some_and(|start| start.is_first_run)
    }

    /// The same, with everything open from the first day.
    pub fn with_all_open(mut self) -> Self {
        if let Some(start) = &mut self.hustle {
            start.is_first_run = false;
        }
        self
    }

    /// A run of `mode` with every other choice at its default.
    pub fn new(mode: Mode, seed: Seed) -> Self {
        Self {
            mode,
            seed,
            opponent: Opponent::default(),
            background: Background::default(),
            tier: Tier::default(),
            hustle: (mode == Mode::Hustle).then(HustleStart::default),
        }
    }
}
