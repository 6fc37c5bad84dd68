//! Whole percentages, for chances and for shares of an amount.

use serde::{Deserialize, Serialize};

use super::chance::Chance;
use super::money::Multiple;
use super::odds::Ratio;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Percent(pub u32);

impl Percent {
    pub const ZERO: Self = Self(0);
    pub const WHOLE: Self = Self(100);

    /// This share of another, cut down to a whole percent.
    pub fn of(self, other: Self) -> Self {
        Self(self.0.saturating_mul(other.0) / Self::WHOLE.0)
    }

    /// The whole, and this much more.
    pub fn on_top(self) -> Self {
        Self(Self::WHOLE.0.saturating_add(self.0))
    }

    /// Draws whether something with this chance happens.
    pub(super) fn roll(self, chance: &mut Chance) -> bool {
        chance.below(Self::WHOLE.0) < self.0
    }

    pub fn ratio(self) -> Ratio {
        Ratio::new(self.0.into(), Self::WHOLE.0.into())
    }
}

impl From<Percent> for Multiple {
    fn from(percent: Percent) -> Self {
        Self::percent(percent.0.into())
    }
}
