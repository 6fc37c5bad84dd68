//! All that is decided before the first move. With the actions, it gives the whole run again.

use serde::{Deserialize, Serialize};

use super::modes::campaign::{Background, Tier};
use super::modes::hustle::{Edition, HustleStart};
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

    /// The same, with every table and ware there from the first day.
    pub fn past_first_run(mut self) -> Self {
        if let Some(start) = &mut self.hustle {
            start.is_first_run = false;
        }
        self
    }

    /// The run that everyone gets on the date that `seed` spells.
    pub fn daily(seed: Seed) -> Self {
        Self {
            hustle: Some(HustleStart::daily(seed, &Edition::newest())),
            ..Self::new(Mode::Hustle, seed)
        }
    }

    /// A run like this one on another seed, which no day's run is.
    pub fn reseeded(mut self, seed: Seed) -> Self {
        if let Some(start) = &mut self.hustle {
            start.is_daily = false;
        }
        Self { seed, ..self }
    }

    /// Whether a run can begin so, with its own `content` if it has any.
    pub fn fits(self, content: Option<&Edition>) -> bool {
        match (self.hustle, content) {
            (Some(start), Some(content)) => start.fits(content),
            (Some(start), None) => start.fits(&start.edition.into()),
            (None, content) => content.is_none(),
        }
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
