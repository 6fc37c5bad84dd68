//! Morning events, from `assets/campaign/incidents.toml`.

use serde::{Deserialize, Serialize};

use super::effect::Rule;
use super::listed::{Id, listed};
use super::numbers::Units;
use crate::rules::scoring::Rarity;
use crate::rules::{Day, Percent, Table};

pub type Incident = Id<IncidentEntry>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct IncidentEntry {
    name: String,
    /// The first and the last day on which it can come.
    pub days: [Day; 2],
    /// The last one costs no cash.
    #[serde(rename = "choice")]
    pub choices: Vec<IncidentChoice>,
}
listed!(IncidentEntry, "incidents.toml");

impl IncidentEntry {
    pub fn may_come_on(&self, day: Day) -> bool {
        let [first, last] = self.days;
        (first..=last).contains(&day)
    }
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct IncidentChoice {
    /// Unique within its incident.
    pub name: String,
    /// What it brings for certain.
    #[serde(default)]
    pub brings: Vec<Consequence>,
    pub gamble: Option<Gamble>,
    /// These hold for `days` days, this one included.
    #[serde(default)]
    pub rules: Vec<Rule>,
    #[serde(default)]
    pub days: u8,
}

impl IncidentChoice {
    /// The cash that must be in hand to take it.
    pub fn cost(&self) -> Units {
        let mut cost = 0;
        for consequence in &self.brings {
            if let Consequence::Cash(units) = consequence {
                cost -= units.0.min(0);
            }
        }
        Units(cost)
    }
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gamble {
    /// Of `won`.
    pub chance: Percent,
    pub won: Vec<Consequence>,
    pub lost: Vec<Consequence>,
}

/// One consequence of a choice. Its units are those of the day.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[strum(serialize_all = "kebab-case")]
pub enum Consequence {
    /// Received, or paid if negative.
    Cash(Units),
    /// Added to the debt, or written off if negative. No cash changes hands.
    Debt(Units),
    /// Today's.
    Hours(i8),
    /// Pips at every table that has a nudge.
    Heat(i8),
    /// Every bar is lifted.
    Unbar,
    /// For this many days, this one included.
    Bar { table: Table, days: u8 },
    /// One that is not a joker, at random. With no slot free, it waits in the pawnshop until the
    /// night, for nothing.
    Charm(Rarity),
    /// See [`Tallies::goodwill`](super::state::Tallies::goodwill).
    Goodwill(i8),
    /// See [`Tallies::obligation`](super::state::Tallies::obligation).
    Obligation(i8),
}

/// A choice that was taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub incident: Incident,
    /// Counted from 0.
    pub choice: usize,
    pub day: Day,
}

impl Answer {
    pub fn choice(self) -> Option<&'static IncidentChoice> {
        self.incident.get().choices.get(self.choice)
    }

    /// For how many days its rules still hold, `today` included.
    pub fn days_left(self, today: Day) -> u8 {
        self.choice()
            .map_or(0, |choice| today.until(self.day.plus(choice.days)))
    }
}
