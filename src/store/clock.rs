//! When things were saved, and the seed of the day.

use std::time::{SystemTime, UNIX_EPOCH};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::rules::Seed;

/// Milliseconds since 1970 began, in UTC.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct UnixTime(pub u64);

impl From<SystemTime> for UnixTime {
    fn from(time: SystemTime) -> Self {
        Self(
            time.duration_since(UNIX_EPOCH)
                .map_or(0, |since| since.as_millis().try_into().unwrap_or(u64::MAX)),
        )
    }
}

impl UnixTime {
    pub(super) fn now() -> Self {
        SystemTime::now().into()
    }

    /// A file may hold any number, so whatever is past the year 9999 is taken for its end.
    pub fn date_in(self, zone: &TimeZone) -> Date {
        let milliseconds = i64::try_from(self.0).unwrap_or(i64::MAX);
        let timestamp = Timestamp::from_millisecond(milliseconds).unwrap_or(Timestamp::MAX);
        zone.to_datetime(timestamp).date()
    }

    /// The date in UTC read as a number, such as 20270301, so that a past day's run can be played
    /// with `--seed`.
    pub(super) fn seed(self) -> Seed {
        let date = self.date_in(&TimeZone::UTC);
        let number =
            i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
        Seed(number.unsigned_abs())
    }
}

/// The seed that everyone gets on today's date in UTC.
pub fn daily_seed() -> Seed {
    UnixTime::now().seed()
}
