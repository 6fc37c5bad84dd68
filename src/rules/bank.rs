//! Borrowing and repaying.

use super::purse::Purse;
use super::turn::Turn;
use super::{Event, Limits, Refusal, Won};

pub const LEAST_LOAN: Won = Won(10_000);
const LEAST_REPAYMENT: Won = Won(1);

/// The loans on offer, when no loan may take the debt above `ceiling`.
pub(super) fn loans(purse: Purse, ceiling: Won) -> Result<Limits, Refusal> {
    Limits::new(LEAST_LOAN, ceiling - purse.debt).ok_or(Refusal::NoCredit { ceiling })
}

pub(super) fn repayments(purse: Purse) -> Result<Limits, Refusal> {
    Limits::new(LEAST_REPAYMENT, purse.cash.min(purse.debt)).ok_or(Refusal::NoCash {
        needed: LEAST_REPAYMENT,
    })
}

pub(super) fn borrow(turn: &mut Turn, amount: Won) {
    turn.purse.cash += amount;
    turn.purse.debt += amount;
    turn.tell(Event::Borrowed { amount });
}

pub(super) fn repay(turn: &mut Turn, asked: Won) {
    let amount = turn.purse.repay(asked);
    turn.tell(Event::Repaid { amount, asked });
}
