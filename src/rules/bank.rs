//! The debt: borrowing, repaying and being collected.

use super::books::{Account, Payment};
use super::purse::Purse;
use super::turn::Turn;
use super::{Limits, Refusal, Won};

pub const LEAST_LOAN: Won = Won(10_000);
const LEAST_REPAYMENT: Won = Won(1);

/// A change to the debt.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BankEvent {
    /// The opening loan was taken, and all of it but `cash` was lost on the stock market.
    Signed {
        cash: Won,
        debt: Won,
    },
    Borrowed {
        amount: Won,
    },
    /// `amount` is less than `asked` when the cash or the debt was.
    Repaid {
        amount: Won,
        asked: Won,
    },
    /// The lender took this from the cash and off the debt.
    Collected {
        amount: Won,
    },
    /// Part of a loss that the cash could not cover, and that is now debt.
    Owed {
        amount: Won,
    },
}

impl BankEvent {
    pub(super) fn payment(self) -> Option<Payment> {
        match self {
            Self::Signed { cash, debt } => Some(Payment::certain(Account::Stock, cash - debt)),
            Self::Borrowed { amount } => Some(Payment::certain(Account::Loan, amount)),
            Self::Repaid { amount, .. } => Some(Payment::certain(Account::Repayment, -amount)),
            Self::Collected { amount } if amount > Won::ZERO => {
                Some(Payment::certain(Account::Collection, -amount))
            }
            // What is owed was counted as part of the loss that caused it.
            Self::Collected { .. } | Self::Owed { .. } => None,
        }
    }
}

/// The loans on offer, when no loan may take the debt above `ceiling`.
pub(super) fn loans(purse: Purse, ceiling: Won) -> Result<Limits, Refusal> {
    Limits::new(LEAST_LOAN, ceiling - purse.debt).ok_or(Refusal::NoCredit { ceiling })
}

pub(super) fn repayments(purse: Purse) -> Result<Limits, Refusal> {
    Limits::new(LEAST_REPAYMENT, purse.cash.min(purse.debt)).ok_or(Refusal::NoCash {
        needed: LEAST_REPAYMENT,
    })
}

pub(super) fn borrow(turn: &mut Turn<impl From<BankEvent>>, amount: Won) {
    turn.purse.cash += amount;
    turn.purse.debt += amount;
    turn.tell(BankEvent::Borrowed { amount });
}

pub(super) fn repay(turn: &mut Turn<impl From<BankEvent>>, asked: Won) {
    let amount = turn.purse.repay(asked);
    turn.tell(BankEvent::Repaid { amount, asked });
}

/// The lender takes as much of what is `due` as there is cash for.
pub(super) fn collect(turn: &mut Turn<impl From<BankEvent>>, due: Won) {
    let amount = turn.purse.repay(due);
    turn.tell(BankEvent::Collected { amount });
}

/// Adds a gain or takes a loss. What the cash cannot cover becomes debt.
pub(super) fn pay(turn: &mut Turn<impl From<BankEvent>>, change: Won) {
    let amount = turn.purse.add(change);
    if amount > Won::ZERO {
        turn.tell(BankEvent::Owed { amount });
    }
}
