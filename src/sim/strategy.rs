//! What every bot implements, and all that one is allowed to know.

use crate::rules::{Action, Limits, Move, Run, Seen, Verb};

pub trait Strategy {
    /// `None` if it can think of nothing.
    fn act(&mut self, view: &BotView) -> Option<Action>;
}

/// What a player sees, and what they are offered. The run itself, with its decks, is out of a bot's
/// reach.
pub struct BotView<'a> {
    pub seen: Seen,
    run: &'a Run,
}

impl<'a> BotView<'a> {
    pub fn of(run: &'a Run) -> Self {
        Self {
            seen: run.seen(),
            run,
        }
    }

    pub fn moves(&self) -> Vec<Move> {
        self.run.moves()
    }

    pub fn may(&self, verb: Verb) -> bool {
        self.run.offer(verb).is_ok()
    }

    pub fn limits(&self, verb: Verb) -> Option<Limits> {
        self.run.offer(verb).ok()?.limits
    }

    /// Taking the loan, or paying all of it back: what every bot that means to win does as soon as
    /// it can.
    pub fn obvious_move(&self) -> Option<Action> {
        let purse = self.seen.purse;
        if self.may(Verb::Yes) {
            Some(Action::Yes)
        } else if purse.clears_debt() && self.may(Verb::Repay) {
            Some(Action::Repay(purse.debt))
        } else {
            None
        }
    }
}
