//! What the story modes share: the loan, the calendar, the lottery shop and the bank.

use serde::{Deserialize, Serialize};

use super::lottery::Lottery;
use super::purse::Purse;
use super::turn::Turn;
use super::{Action, Day, Ending, Event, Limits, Refusal, Verb, Won, bank};

pub const OPENING_CASH: Won = Won(100_000);
pub const OPENING_DEBT: Won = Won(50_000_000);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Town {
    /// False until the opening question is answered with yes.
    pub signed: bool,
    pub day: Day,
    pub lottery: Lottery,
}

impl Default for Town {
    fn default() -> Self {
        Self {
            signed: false,
            day: Day::FIRST,
            lottery: Lottery::default(),
        }
    }
}

impl Town {
    /// Answers for the town's own verbs, and refuses all others. Loans stop at `ceiling`.
    pub(super) fn offer(
        &self,
        purse: Purse,
        ceiling: Won,
        verb: Verb,
    ) -> Result<Option<Limits>, Refusal> {
        match verb {
            Verb::Yes | Verb::No if self.signed => Err(Refusal::NotHere),
            Verb::Yes | Verb::No => Ok(None),
            _ if !self.signed => Err(Refusal::AnswerFirst),
            Verb::Ticket => self.lottery.may_buy(self.day, purse).map(|_| None),
            Verb::Claim => self.lottery.may_claim().map(|()| None),
            Verb::Borrow => bank::loans(purse, ceiling).map(Some),
            Verb::Repay => bank::repayments(purse).map(Some),
            Verb::Sleep => Ok(None),
            _ => Err(Refusal::NotHere),
        }
    }

    /// Plays one of the town's own actions, which [`Self::offer`] has allowed.
    pub(super) fn apply(&mut self, turn: &mut Turn, action: &Action) -> Result<(), Refusal> {
        match *action {
            Action::Yes => self.sign(turn, OPENING_CASH, OPENING_DEBT),
            Action::No => turn.end(Ending::Declined),
            Action::Ticket(picked) => self.lottery.buy(turn, self.day, picked)?,
            Action::Claim => self.lottery.claim(turn),
            Action::Borrow(amount) => bank::borrow(turn, amount),
            Action::Repay(amount) => bank::repay(turn, amount),
            Action::Sleep if self.day < Day::LAST => self.next_day(turn),
            Action::Sleep => self.last_night(turn),
            _ => return Err(Refusal::NotHere),
        }
        Ok(())
    }

    pub(super) fn sign(&mut self, turn: &mut Turn, cash: Won, debt: Won) {
        self.signed = true;
        turn.purse.cash += cash;
        turn.purse.debt += debt;
        turn.tell(Event::Signed { cash, debt });
        turn.tell(Event::Morning(self.day));
    }

    pub(super) fn next_day(&mut self, turn: &mut Turn) {
        self.day = self.day.plus(1);
        turn.tell(Event::Morning(self.day));
        self.lottery.open_day(turn, self.day);
    }

    /// Claims what prizes are left, hands the lender all he can take, and ends the run.
    pub(super) fn last_night(&mut self, turn: &mut Turn) {
        if self.lottery.prizes() > Won::ZERO {
            self.lottery.claim(turn);
        }
        let amount = turn.purse.repay(turn.purse.debt);
        turn.tell(Event::Collected { amount });
        turn.end(if turn.purse.debt == Won::ZERO {
            Ending::Free
        } else {
            Ending::Collected
        });
    }

    /// The ending reached between rounds, if any. Under `least_stake` the cash is no use.
    pub(super) fn verdict(&self, purse: Purse, ceiling: Won, least_stake: Won) -> Option<Ending> {
        if !self.signed {
            return None;
        }
        if purse.debt == Won::ZERO {
            return Some(Ending::Free);
        }
        let stuck = purse.cash < least_stake
            && bank::loans(purse, ceiling).is_err()
            && !self.lottery.has_hope();
        stuck.then_some(Ending::Ruined)
    }

    pub(super) fn is_possible(&self) -> bool {
        let last = if self.signed { Day::LAST } else { Day::FIRST };
        (Day::FIRST..=last).contains(&self.day) && self.lottery.is_possible(self.day)
    }
}
