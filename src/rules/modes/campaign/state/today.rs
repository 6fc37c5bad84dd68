//! The day: where it falls in the month, what is due, and what has been used up since the morning.

use serde::{Deserialize, Serialize};

use crate::rules::modes::campaign::active_rule::{ActiveRule, RuleSource};
use crate::rules::modes::campaign::numbers::{Period, Units, numbers};
use crate::rules::purse::Purse;
use crate::rules::seen::{Due, Instalment};
use crate::rules::town::OPENING_DEBT;
use crate::rules::{Day, Table, Won};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Today {
    pub day: Day,
    /// Those that are left. A round takes its hours as it is staked.
    pub hours: u8,
    pub last_round: Option<LastRound>,
    /// Whether the day began with the player [behind](Self::is_behind).
    pub behind: bool,
    /// An entry for each time that a rule with a daily limit has acted.
    pub used: Vec<RuleSource>,
}

/// The latest round to be settled today.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastRound {
    pub table: Table,
    pub lost: bool,
}

impl Today {
    /// A day on which nothing has happened, and that has yet to be given its hours.
    pub fn new(day: Day) -> Self {
        Self {
            day,
            hours: 0,
            last_round: None,
            behind: false,
            used: Vec::new(),
        }
    }

    pub fn period(&self) -> Period {
        numbers().period(self.day)
    }

    /// What `units` come to today.
    pub fn won(&self, units: Units) -> Won {
        self.period().won(units)
    }

    /// The mark of the last collection passed; at first, the opening debt.
    pub fn last_mark(&self) -> Won {
        let passed = numbers()
            .periods
            .iter()
            .take_while(|period| period.last_day < self.day);
        passed.last().map_or(OPENING_DEBT, |period| period.mark)
    }

    /// No loan takes the debt above this.
    pub fn ceiling(&self) -> Won {
        self.last_mark() + self.won(numbers().credit)
    }

    /// What the cash does not cover, the collector takes in charms at their resale price.
    pub fn due(&self, purse: Purse) -> Due {
        let period = self.period();
        let next = Instalment {
            day: period.last_day,
            mark: period.mark,
        };
        next.due(purse)
    }

    /// Whether `purse` is less than halfway from the last collection's mark to the next.
    pub fn is_behind(&self, purse: Purse) -> bool {
        let net_debt = -purse.worth();
        net_debt * 2 > self.last_mark() + self.period().mark
    }

    /// How many more times a rule may act today. `None` if it has no limit.
    pub fn uses_left(&self, active: ActiveRule) -> Option<u8> {
        let daily = active.rule.daily?;
        let uses = self.used.iter().filter(|source| **source == active.source);
        Some(usize::from(daily).saturating_sub(uses.count()) as u8)
    }
}
