//! What being caught costs.

use crate::rules::Won;
use crate::rules::modes::campaign::active_rule::RuleSource;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Penalty {
    /// The round's net, which is the table's worst result. Negative.
    pub net: Won,
    /// On top of that. Positive.
    pub fine: Won,
    /// The day of being caught is the first of them.
    pub barred_days: u8,
    /// The charm that would be spent to cancel all this.
    pub pardon: Option<RuleSource>,
}

impl Penalty {
    /// The round's net and the fine together. Negative.
    pub fn total(self) -> Won {
        self.net - self.fine
    }
}
