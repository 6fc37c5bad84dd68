//! The collector's visit.

use crate::rules::Won;
use crate::rules::modes::hustle::event::{FromHustleEvents, HustleEvent, TipReason};
use crate::rules::modes::hustle::state::{Hustle, PrizeReason};
use crate::rules::purse::Purse;
use crate::rules::scoring::{Moment, Setting};
use crate::rules::turn::Turn;

impl Hustle {
    pub fn can_pay(&self, purse: Purse) -> bool {
        purse.cash >= self.instalment() && self.owed_to_baek().unwrap_or_default() == Won::ZERO
    }

    /// The most that the collector leaves. After the last instalment he takes nothing more.
    pub fn change_left(&self, purse: Purse) -> Option<Won> {
        let next = self.instalments().get(self.stretch.index + 1)?;
        Some(next.times(self.rulebook(purse).percent(Setting::Change).into()))
    }

    /// The tips that he hands back to a player who has `cash`: one for each whole instalment over.
    pub fn surplus_tips(&self, cash: Won) -> u32 {
        let over = (cash - self.instalment()).0 / self.instalment().0;
        over.clamp(0, self.content.numbers.month.surplus_tips.into()) as u32
    }

    pub(super) fn collect(&mut self, turn: &mut Turn<impl FromHustleEvents>) {
        if !self.can_pay(*turn.purse) {
            self.prizes.clear();
            return turn.end(self.losing_ending());
        }
        let cash = turn.purse.cash;
        let paid = turn.purse.repay(self.instalment());
        turn.tell(HustleEvent::Collected(paid));
        let Some(change) = self.change_left(*turn.purse) else {
            self.prizes.clear();
            return turn.end(self.winning_ending());
        };
        let interest = turn.purse.cash - change;
        if interest > Won::ZERO {
            turn.purse.cash -= interest;
            turn.tell(HustleEvent::Interest(interest));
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

    fn forfeit(&mut self, turn: &mut Turn<impl FromHustleEvents>) {
        if let Some(slot) = self.build.dearest(&self.content) {
            turn.tell(HustleEvent::Forfeited(self.build.charms.remove(slot).id));
        }
    }
}
