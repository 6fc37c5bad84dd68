//! Chips and mult, and what adds to them. Every sum saturates.

use std::fmt;

use serde::Deserialize;

/// What one firing adds to a round.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Gain {
    Chips(u64),
    Mult(u64),
    /// Multiplies the mult by this many hundredths.
    Times(u64),
}

impl Gain {
    /// `count` of these as one. Multipliers add up: three of ×1.5 are ×2.5, and two of ×0.8 are
    /// ×0.6.
    pub fn stacked(self, count: u64) -> Self {
        match self {
            Self::Chips(chips) => Self::Chips(chips.saturating_mul(count)),
            Self::Mult(mult) => Self::Mult(mult.saturating_mul(count)),
            Self::Times(times) => {
                let change = times.abs_diff(100).saturating_mul(count);
                Self::Times(match times {
                    ..100 => 100_u64.saturating_sub(change),
                    100.. => change.saturating_add(100),
                })
            }
        }
    }

    pub fn is_nothing(self) -> bool {
        matches!(self, Self::Chips(0) | Self::Mult(0) | Self::Times(100))
    }
}

/// A mult, exact to a hundredth. Written as `4` or `4.5`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mult {
    pub hundredths: u64,
}

impl Mult {
    pub fn whole(mult: u64) -> Self {
        Self {
            hundredths: mult.saturating_mul(100),
        }
    }

    /// `amount` times this, cut down to a whole number.
    fn of(self, amount: u64) -> u64 {
        match amount.checked_mul(self.hundredths) {
            Some(product) => product / 100,
            None => u64::try_from(u128::from(amount) * u128::from(self.hundredths) / 100)
                .unwrap_or(u64::MAX),
        }
    }
}

impl fmt::Display for Mult {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let text = format!("{}.{:02}", self.hundredths / 100, self.hundredths % 100);
        out.pad(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

/// Chips and mult at one moment.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tally {
    pub chips: u64,
    pub mult: Mult,
}

impl Tally {
    pub fn new(chips: u64, mult: u64) -> Self {
        Self {
            chips,
            mult: Mult::whole(mult),
        }
    }

    pub fn score(self) -> u64 {
        self.mult.of(self.chips)
    }

    pub fn add(&mut self, gain: Gain) {
        let mult = &mut self.mult.hundredths;
        match gain {
            Gain::Chips(chips) => self.chips = self.chips.saturating_add(chips),
            Gain::Mult(added) => *mult = mult.saturating_add(Mult::whole(added).hundredths),
            Gain::Times(hundredths) => *mult = Mult { hundredths }.of(*mult),
        }
    }
}
