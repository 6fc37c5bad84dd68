//! When things were saved, and the seed of the day.

use std::fmt;
use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use crate::rules::Seed;

const MILLIS_A_DAY: u64 = 24 * 60 * 60 * 1000;

/// Milliseconds since 1970 began, in UTC. It is written as its date.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Moment(pub u64);

impl From<SystemTime> for Moment {
    fn from(time: SystemTime) -> Self {
        Self(time.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis().try_into().unwrap_or(u64::MAX)))
    }
}

impl Moment {
    pub(super) fn now() -> Self {
        SystemTime::now().into()
    }

    /// The year, month and day.
    fn date(self) -> (u64, u64, u64) {
        // Counted from 1 March of year 0, a leap day is the last of its year, and the calendar repeats every 400 years.
        let days = self.0 / MILLIS_A_DAY + 719_468;
        let (era, day) = (days / 146_097, days % 146_097);
        let year = (day - day / 1_460 + day / 36_524 - day / 146_096) / 365;
        let day = day - (365 * year + year / 4 - year / 100);
        let month = (5 * day + 2) / 153;
        (era * 400 + year + month / 10, (month + 2) % 12 + 1, day - (153 * month + 2) / 5 + 1)
    }

    /// The date read as a number, such as 20270301, so that a past day's run can be played with `--seed`.
    pub(super) fn seed(self) -> Seed {
        let (year, month, day) = self.date();
        Seed(year * 10_000 + month * 100 + day)
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.date();
        write!(out, "{year}-{month:02}-{day:02}")
    }
}

/// The seed that everyone gets on today's date in UTC.
pub fn daily_seed() -> Seed {
    Moment::now().seed()
}
