//! Whole won, and the multiples and ranges that act on them.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};

/// A whole number of won. Arithmetic saturates, so no run of luck can wrap it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Won(pub i64);

impl Won {
    pub const ZERO: Self = Self(0);

    pub fn abs(self) -> Self {
        Self(self.0.saturating_abs())
    }

    /// Narrows a wide intermediate result, saturating.
    pub fn from_wide(wide: i128) -> Self {
        Self(i64::try_from(wide).unwrap_or(if wide < 0 { i64::MIN } else { i64::MAX }))
    }

    /// `multiple × self`. Cut toward zero, so half a won is neither paid nor charged.
    pub fn times(self, multiple: Multiple) -> Self {
        match self.0.checked_mul(multiple.hundredths) {
            Some(product) => Self(product / 100),
            None => Self::from_wide(i128::from(self.0) * i128::from(multiple.hundredths) / 100),
        }
    }
}

impl Add for Won {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Won {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Neg for Won {
    type Output = Self;
    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

impl Mul<i64> for Won {
    type Output = Self;
    fn mul(self, factor: i64) -> Self {
        Self(self.0.saturating_mul(factor))
    }
}

impl Div<i64> for Won {
    type Output = Self;
    fn div(self, divisor: i64) -> Self {
        Self(self.0.saturating_div(divisor))
    }
}

impl AddAssign for Won {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Won {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Sum for Won {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

/// What a stake is multiplied by, exact to a hundredth. It may be negative.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Multiple {
    hundredths: i64,
}

impl Multiple {
    pub const fn whole(times: i64) -> Self {
        Self::percent(times * 100)
    }

    pub const fn percent(hundredths: i64) -> Self {
        Self { hundredths }
    }
}

/// The amounts allowed for a move, both ends included.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limits {
    pub least: Won,
    pub most: Won,
}

impl Limits {
    /// `None` when no amount would do.
    pub fn new(least: Won, most: Won) -> Option<Self> {
        (least <= most).then_some(Self { least, most })
    }

    pub fn clamp(self, amount: Won) -> Won {
        amount.clamp(self.least, self.most)
    }
}
