//! What is due and when, and how much of the day is left.

use crate::rules::purse::Purse;
use crate::rules::{Day, Won};

/// The month's collections.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Schedule {
    pub today: Day,
    /// In order, past ones included.
    pub instalments: Vec<Instalment>,
}

impl Schedule {
    /// The next collection, if the player had `purse`.
    pub fn due(&self, purse: Purse) -> Option<Due> {
        let next = self
            .instalments
            .iter()
            .find(|next| next.day >= self.today)?;
        Some(next.due(purse))
    }

    /// Whether the collector comes on the night of `day`.
    pub fn collects_on(&self, day: Day) -> bool {
        self.instalments.iter().any(|each| each.day == day)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Instalment {
    /// It is collected on this day's night.
    pub day: Day,
    /// What the debt must then be down to.
    pub mark: Won,
}

impl Instalment {
    pub fn due(self, purse: Purse) -> Due {
        let amount = (purse.debt - self.mark).max(Won::ZERO);
        Due {
            day: self.day,
            mark: self.mark,
            amount,
            short: (amount - purse.cash - purse.staked).max(Won::ZERO),
        }
    }
}

/// The next collection, as things stand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Due {
    /// It is on this day's night.
    pub day: Day,
    /// What the debt must be down to.
    pub mark: Won,
    /// How far the debt is above that.
    pub amount: Won,
    /// How much of `amount` the cash would not cover.
    pub short: Won,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Hours {
    pub left: u8,
    /// What the day began with.
    pub total: u8,
}
