//! Why a line changed nothing.

use crate::rules::Refusal;
use crate::text::Phrase;

#[derive(Debug, PartialEq)]
pub struct Refused {
    /// Scripts depend on the codes, so they are never renamed.
    pub code: &'static str,
    pub why: Phrase,
}

/// Why a line could not be read. A variant's name is its code.
#[derive(Debug, Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum LineError {
    LineTooLong,
    NotUtf8,
    UnknownCommand,
    ExtraWords,
    BadAmount,
    BadCards,
    BadNudge,
    BadNumber,
    BadTable,
    BadTarget,
    BadTicket,
}

impl Refused {
    pub fn new(error: LineError, why: impl Into<Phrase>) -> Self {
        Self {
            code: error.into(),
            why: why.into(),
        }
    }
}

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Self {
            code: refusal.code(),
            why: refusal.into(),
        }
    }
}
