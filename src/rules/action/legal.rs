//! A verb that may be played now, and the amounts that it accepts.

use super::Verb;
use crate::rules::{Limits, Refusal, Won};

/// A verb that is legal now.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Move {
    pub verb: Verb,
    /// The amounts it accepts, if it takes one.
    pub limits: Option<Limits>,
}

impl Move {
    /// Whether this move accepts `amount`. Too large a repayment is cut down, not refused.
    pub fn admit(self, amount: Won) -> Result<(), Refusal> {
        let verb = self.verb;
        let Some(limits) = self.limits else {
            return Ok(());
        };
        if amount < limits.least {
            return Err(Refusal::TooLittle { verb, limits });
        }
        if amount > limits.most && verb != Verb::Repay {
            return Err(Refusal::TooMuch { verb, limits });
        }
        Ok(())
    }
}
