//! Three days: two working nights, and a showdown.

use serde::{Deserialize, Serialize};

use crate::rules::modes::hustle::content::{Boss, Id, Upgrade};
use crate::rules::modes::hustle::venue::{ByVenue, Venue};
use crate::rules::{Day, Won};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stretch {
    /// From 0.
    pub index: usize,
    pub showdown: Showdown,
    /// It goes by the record at the boss's table, as that stood when the stretch began.
    pub least_target: Won,
    /// What the collector has been promised, in place of the instalment. The dearest charm is
    /// the pledge.
    pub raised_to: Option<Won>,
    /// What each table has paid since it began. The next boss goes by this.
    pub takes: ByVenue<Won>,
    /// The favour that the pawnshop has, until it is bought.
    pub favour: Option<Id<Upgrade>>,
}

impl Stretch {
    pub const DAYS: u8 = 3;

    pub fn new(index: usize, showdown: Showdown) -> Self {
        Self {
            index,
            showdown,
            least_target: Won::ZERO,
            raised_to: None,
            takes: ByVenue::default(),
            favour: None,
        }
    }

    /// The day of its showdown and its collection.
    pub fn last_day(&self) -> Day {
        Self::last_day_of(self.index)
    }

    pub fn last_day_of(index: usize) -> Day {
        Day((index as u8 + 1) * Self::DAYS)
    }

    pub fn index_of(day: Day) -> usize {
        usize::from(Day::FIRST.until(day) / Self::DAYS)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Showdown {
    Boss {
        boss: Id<Boss>,
        venue: Venue,
    },
    /// The last night.
    Baek {
        /// Whose twist he has borrowed for each table.
        twists: ByVenue<Id<Boss>>,
        /// What has counted toward his share, so far.
        won: Won,
        /// All that has been won from him, whether or not it counted.
        taken: Won,
    },
}

impl Showdown {
    /// Whose twist holds at `venue` on the night of the showdown.
    pub fn twist_at(&self, at: Venue) -> Option<Id<Boss>> {
        match self {
            Self::Boss { boss, venue } => (*venue == at).then_some(*boss),
            Self::Baek { twists, .. } => Some(twists[at]),
        }
    }
}
