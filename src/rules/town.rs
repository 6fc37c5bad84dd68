//! What the story modes share: the loan, the calendar, the lottery shop and the bank.

use serde::{Deserialize, Serialize};

use super::action::{TownAction, TownVerb};
use super::bank::{self, BankEvent};
use super::lottery::{Lottery, LotteryEvent};
use super::purse::Purse;
use super::turn::Turn;
use super::{Day, Ending, Limits, Refusal, Won};

pub const OPENING_CASH: Won = Won(100_000);
pub const OPENING_DEBT: Won = Won(50_000_000);

/// The event of a day beginning.
pub struct Morning(pub Day);

/// An event type that can hold all that happens in town.
pub trait FromTownEvents: From<Morning> + From<BankEvent> + From<LotteryEvent> {}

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
    /// Whether `verb` is legal, and for what amounts. Loans stop at `ceiling`.
    pub(super) fn offer(
        &self,
        purse: Purse,
        ceiling: Won,
        verb: TownVerb,
    ) -> Result<Option<Limits>, Refusal> {
        if !matches!(verb, TownVerb::Yes | TownVerb::No) {
            self.check_signed()?;
        }
        match verb {
            TownVerb::Yes | TownVerb::No if self.signed => Err(Refusal::NotHere),
            TownVerb::Yes | TownVerb::No | TownVerb::Sleep => Ok(None),
            TownVerb::Ticket => self.lottery.may_buy(self.day, purse).and(Ok(None)),
            TownVerb::Claim => self.lottery.may_claim().and(Ok(None)),
            TownVerb::Borrow => bank::loans(purse, ceiling).map(Some),
            TownVerb::Repay => bank::repayments(purse).map(Some),
        }
    }

    /// Nothing but yes or no is legal until the loan is signed.
    pub(super) fn check_signed(&self) -> Result<(), Refusal> {
        if !self.signed {
            return Err(Refusal::AnswerFirst);
        }
        Ok(())
    }

    /// Plays one of the town's own actions, which [`Self::offer`] has allowed.
    pub(super) fn apply(
        &mut self,
        turn: &mut Turn<impl FromTownEvents>,
        action: TownAction,
    ) -> Result<(), Refusal> {
        match action {
            TownAction::Yes => self.sign(turn, OPENING_CASH),
            TownAction::No => turn.end(Ending::Declined),
            TownAction::Ticket(picked) => self.lottery.buy(turn, self.day, picked)?,
            TownAction::Claim => self.lottery.claim(turn),
            TownAction::Borrow(amount) => bank::borrow(turn, amount),
            TownAction::Repay(amount) => bank::repay(turn, amount),
            TownAction::Sleep if self.day < Day::LAST => self.next_day(turn),
            TownAction::Sleep => self.last_night(turn),
        }
        Ok(())
    }

    /// Takes the opening loan, of which only `cash` is left by the first morning.
    pub(super) fn sign(&mut self, turn: &mut Turn<impl FromTownEvents>, cash: Won) {
        let debt = OPENING_DEBT;
        self.signed = true;
        turn.purse.cash += cash;
        turn.purse.debt += debt;
        turn.tell(BankEvent::Signed { cash, debt });
        turn.tell(Morning(self.day));
    }

    pub(super) fn next_day(&mut self, turn: &mut Turn<impl FromTownEvents>) {
        self.day = self.day.plus(1);
        turn.tell(Morning(self.day));
        self.lottery.open_day(turn, self.day);
    }

    /// Claims what prizes are left, hands the lender all he can take, and ends the run.
    fn last_night(&mut self, turn: &mut Turn<impl FromTownEvents>) {
        self.lottery.claim_any_prizes(turn);
        bank::collect(turn, turn.purse.debt);
        if turn.purse.debt == Won::ZERO {
            turn.end(Ending::Free);
        } else {
            turn.end(Ending::Collected);
        }
    }

    /// The ending reached between rounds, if any. Cash under `least_stake` is of no use.
    pub(super) fn ending(&self, purse: Purse, ceiling: Won, least_stake: Won) -> Option<Ending> {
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
