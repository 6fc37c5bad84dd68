//! The rules that a player is told before taking the loan.

use super::{Phrase, say};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Debt,
    Games,
    Losses,
    Loans,
}

#[derive(Debug, Clone)]
pub struct Clause {
    pub topic: Topic,
    /// One sentence, which is all that a small window shows.
    pub rule: Phrase,
    pub detail: Phrase,
}

impl Clause {
    /// The rule and its detail, as a paragraph.
    pub fn whole(self) -> Phrase {
        say!("terms-whole", rule = self.rule, detail = self.detail)
    }
}
