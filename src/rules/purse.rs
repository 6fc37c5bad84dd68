//! The player's money.

use serde::{Deserialize, Serialize};

use super::money::Won;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Purse {
    pub cash: Won,
    pub debt: Won,
    /// On the table in a round that is not yet settled.
    pub staked: Won,
}

impl Purse {
    /// What the player would be left with if everything were paid back now.
    pub fn worth(self) -> Won {
        self.cash + self.staked - self.debt
    }

    pub fn clears_debt(self) -> bool {
        self.debt > Won::ZERO && self.cash >= self.debt
    }

    pub(super) fn stake(&mut self, amount: Won) {
        self.cash -= amount;
        self.staked += amount;
    }

    /// Adds a gain or takes a loss. What cash cannot cover becomes debt, and is returned.
    pub(super) fn add(&mut self, change: Won) -> Won {
        self.cash += change;
        let short = (-self.cash).max(Won::ZERO);
        self.cash += short;
        self.debt += short;
        short
    }

    /// Pays as much of `amount` as cash and debt allow, and returns what was paid.
    pub(super) fn repay(&mut self, amount: Won) -> Won {
        let paid = amount.min(self.cash).min(self.debt);
        self.cash -= paid;
        self.debt -= paid;
        paid
    }

    pub(super) fn is_possible(self) -> bool {
        [self.cash, self.debt, self.staked]
            .iter()
            .all(|amount| *amount >= Won::ZERO)
    }
}
