//! Why a line changed nothing.

use crate::rules::Refusal;
use crate::text::Phrase;

#[derive(Debug, PartialEq)]
pub struct Refused {
    /// Scripts depend on the codes, so they are never renamed.
    pub code: &'static str,
    pub why: Phrase,
}

impl Refused {
    pub fn new(code: &'static str, why: impl Into<Phrase>) -> Self {
        Self {
            code,
            why: why.into(),
        }
    }
}

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal.code(), refusal)
    }
}
