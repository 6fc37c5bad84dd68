//! The thirty days. Day 1 is a Monday.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Day(pub u8);

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Weekday {
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
}

impl Day {
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(30);

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    pub fn plus(self, days: u8) -> Self {
        Self(self.0.saturating_add(days))
    }

    /// Nights between this day and a later one.
    pub fn until(self, later: Self) -> u8 {
        later.0.saturating_sub(self.0)
    }

    /// The days of the month that are left, this one included.
    pub fn days_left(self) -> u8 {
        self.until(Self::LAST) + 1
    }

    pub fn weekday(self) -> Weekday {
        let week = <Weekday as strum::VariantArray>::VARIANTS;
        week[usize::from(Self::FIRST.until(self)) % week.len()]
    }

    pub fn has_draw(self) -> bool {
        self.weekday() == Weekday::Saturday
    }

    /// The first lottery draw after this day, if the month still has one.
    pub fn next_draw(self) -> Option<Self> {
        Self::all().find(|day| *day > self && day.has_draw())
    }
}
