//! Why an action was not played.

use super::modes::campaign;
use super::seen::Closed;
use super::tables::{blackjack, poker};
use super::{Limits, Verb, Won};

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    RunOver,
    /// The opening question is still unanswered.
    AnswerFirst,
    /// This mode, or this moment, has no such move.
    NotHere,
    TooLittle {
        verb: Verb,
        limits: Limits,
    },
    TooMuch {
        verb: Verb,
        limits: Limits,
    },
    NoCash {
        needed: Won,
    },
    /// Even the smallest loan would take the debt above the ceiling.
    NoCredit {
        ceiling: Won,
    },
    TicketsFull,
    NoMoreDraws,
    NothingToClaim,
    Blackjack(blackjack::BlackjackRefusal),
    Poker(poker::PokerRefusal),
    /// Not a number of squares that Marble allows.
    BadSteps,
    Campaign(campaign::Illegal),
}

impl Refusal {
    /// Why a table is closed, if that is what this refusal of a stake says.
    pub fn closed(self) -> Option<Closed> {
        match self {
            Self::NoCash { .. } => Some(Closed::NoCash),
            Self::Campaign(illegal) => Some(illegal.closed()),
            _ => None,
        }
    }

    /// The code that line mode prints. Scripts depend on it, so variants are never renamed.
    pub fn code(self) -> &'static str {
        match self {
            Self::Blackjack(illegal) => illegal.into(),
            Self::Poker(illegal) => illegal.into(),
            Self::Campaign(illegal) => illegal.into(),
            _ => self.into(),
        }
    }
}
