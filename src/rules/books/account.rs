//! Where money comes from and goes to.

use serde::{Deserialize, Serialize};

use crate::rules::odds::Forecast;
use crate::rules::{Day, Table, Won};

/// Where money came from or went.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Account {
    /// The opening loss.
    Stock,
    Lottery,
    Loan,
    Repayment,
    Collection,
    Pawnshop,
    /// For being caught.
    Fine,
    /// Morning events and wages.
    Street,
    /// What the collector takes beyond an instalment.
    Interest,
    #[serde(untagged)]
    Table(Table),
}

impl Account {
    /// Whether it moves cash and debt together, leaving the player's worth as it was.
    pub fn is_transfer(self) -> bool {
        matches!(self, Self::Loan | Self::Repayment | Self::Collection)
    }
}

/// The money that one event moved.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Payment {
    pub account: Account,
    /// Into the player's hands if positive. Their worth changes by exactly this much, unless the
    /// account [only moves debt](Account::is_transfer).
    pub amount: Won,
    /// What the odds said of it, if chance had a part in it.
    pub forecast: Option<Forecast>,
}

impl Payment {
    /// One that chance had no part in.
    pub fn certain(account: Account, amount: Won) -> Self {
        Self {
            account,
            amount,
            forecast: None,
        }
    }

    pub fn entry(self, day: Option<Day>) -> LedgerEntry {
        LedgerEntry {
            day,
            account: self.account,
            amount: self.amount,
        }
    }
}

/// One line of the ledger.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct LedgerEntry {
    /// `None` in free play.
    pub day: Option<Day>,
    pub account: Account,
    pub amount: Won,
}

/// All the entries of one account.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct AccountTotal {
    pub account: Account,
    pub entries: u64,
    /// The sum of the gains alone.
    pub won: Won,
    pub net: Won,
}

impl AccountTotal {
    pub(super) fn empty(account: Account) -> Self {
        Self {
            account,
            entries: 0,
            won: Won::ZERO,
            net: Won::ZERO,
        }
    }

    pub(super) fn add(&mut self, amount: Won) {
        self.entries = self.entries.saturating_add(1);
        self.won += amount.max(Won::ZERO);
        self.net += amount;
    }
}
