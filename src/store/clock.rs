//! When things were saved, the order in which they were played, and the seed of the day.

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
        let since = time.duration_since(UNIX_EPOCH).unwrap_or_default();
        Self(since.as_millis().try_into().unwrap_or(u64::MAX))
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

/// A run's place in the order of play: the time, or one more than the highest place so far if the
/// clock has been put back. So it can be compared with the time of a save that has no sequence, and
/// with the sequences of another machine.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Sequence(u64);

impl From<UnixTime> for Sequence {
    fn from(moment: UnixTime) -> Self {
        Self(moment.0)
    }
}

impl Sequence {
    pub(super) fn next(self) -> Self {
        Self(self.0.saturating_add(1)).max(UnixTime::now().into())
    }
}
