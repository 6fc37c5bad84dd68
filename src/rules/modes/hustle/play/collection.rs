//! The collector's visit.

use crate::rules::Won;
use crate::rules::modes::hustle::event::{HustleEvent, HustleTurn, TipReason};
use crate::rules::modes::hustle::state::{Hustle, PrizeReason};
use crate::rules::purse::Purse;
use crate::rules::scoring::{Moment, Setting};

impl Hustle {
    pub fn can_pay(&self, purse: Purse) -> bool {
        purse.cash >= self.instalment() && self.owed_to_baek().unwrap_or_default() == Won::ZERO
    }

    /// The most that the collector leaves. After the last instalment he takes nothing more.
    pub fn change_left(&self, purse: Purse) -> Option<Won> {
        Some(self.change_before(self.next_instalment()?, purse))
    }

    fn change_before(&self, next: Won, purse: Purse) -> Won {
        next.times(self.rulebook(purse).percent(Setting::Change).into())
    }

    /// What the first stretch would cost a player who borrowed again, once the month is won.
    pub fn first_bill(&self, purse: Purse) -> Option<Won> {
        let is_won = self.is_last_night() && purse.debt == Won::ZERO;
        let bills = &self.content.numbers.endless.bills;
        bills.first().copied().filter(|_| is_won)
    }

    /// The tips that he hands back to a player who has `cash`: one for each whole instalment over.
    pub fn surplus_tips(&self, cash: Won) -> u32 {
        let over = (cash - self.instalment()).0 / self.instalment().0;
        over.clamp(0, self.content.numbers.month.surplus_tips.into()) as u32
    }

    pub(super) fn collect(&mut self, turn: &mut HustleTurn) {
        if !self.can_pay(*turn.purse) {
            self.prizes.clear();
            return turn.end(self.losing_ending());
        }
        let cash = turn.purse.cash;
        let paid = turn.purse.repay(self.instalment());
        turn.tell(HustleEvent::Collected(paid));
        let Some(next) = self.next_instalment() else {
            self.prizes.clear();
            return turn.end(self.winning_ending());
        };
        self.take_interest(turn, next);
        if self.is_endless() {
            send_bill(turn, next);
        }
        self.tip(turn, TipReason::Surplus, self.surplus_tips(cash));
        match self.stretch.raised_to {
            Some(promised) if cash >= promised => {
                turn.tell(HustleEvent::PromiseKept(promised));
                self.award(turn, PrizeReason::Raise);
            }
            Some(_) => self.forfeit(turn),
            None => {}
        }
        self.react_to(turn, Moment::Collection);
    }

    /// The new lender starts as she means to go on, with the interest.
    pub(super) fn borrow_again(&mut self, turn: &mut HustleTurn) {
        let bill = self.first_bill(*turn.purse).unwrap_or_default();
        turn.tell(HustleEvent::BorrowedAgain);
        self.take_interest(turn, bill);
        send_bill(turn, bill);
        self.sleep(turn);
    }

    fn take_interest(&self, turn: &mut HustleTurn, next: Won) {
        let interest = turn.purse.cash - self.change_before(next, *turn.purse);
        if interest > Won::ZERO {
            turn.purse.cash -= interest;
            turn.tell(HustleEvent::Interest(interest));
        }
    }

    fn forfeit(&mut self, turn: &mut HustleTurn) {
        if let Some(slot) = self.build.dearest(&self.content) {
            turn.tell(HustleEvent::Forfeited(self.build.charms.remove(slot).id));
        }
    }
}

/// Past the month, the debt is always the next bill and no more.
fn send_bill(turn: &mut HustleTurn, amount: Won) {
    turn.purse.debt += amount;
    turn.tell(HustleEvent::Billed(amount));
}
