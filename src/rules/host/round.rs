//! An open round, at whichever table.

use serde::{Deserialize, Serialize};

use crate::rules::bank::BankEvent;
use crate::rules::tables::blackjack::{BlackjackEvent, BlackjackRound};
use crate::rules::tables::marble::{MarbleEvent, Match, MatchOutcome};
use crate::rules::tables::poker::{PokerEvent, PokerRound};
use crate::rules::tables::rolled::{Faces, RolledGame};
use crate::rules::tables::wolnam::WolnamEvent;
use crate::rules::{Settlement, Table};

/// An event type that can hold all that happens at a table.
pub trait FromTableEvents:
    From<WolnamEvent>
    + From<BlackjackEvent>
    + From<PokerEvent>
    + From<MarbleEvent>
    + From<Settlement>
    + From<BankEvent>
{
}

/// What lies on the table. It is saved like everything else, so quitting dodges nothing.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Round {
    /// At chinchiro or the slots.
    Faces(Faces),
    /// Its cards are in [`TableHost::wolnam`](super::TableHost::wolnam).
    Wolnam,
    /// At blackjack or the duel.
    Blackjack(BlackjackRound),
    Poker(PokerRound),
    Marble(Match),
}

/// How a round came out at a table that has no pay table of its own.
#[derive(Debug, Clone, Copy)]
pub enum ContestResult {
    Poker { score: u64, target: u64 },
    Marble(MatchOutcome),
}

impl Round {
    pub fn blackjack(&self) -> Option<&BlackjackRound> {
        let Self::Blackjack(round) = self else {
            return None;
        };
        Some(round)
    }

    pub fn poker(&self) -> Option<&PokerRound> {
        let Self::Poker(round) = self else {
            return None;
        };
        Some(round)
    }

    /// Whether play at `table` could have led to this.
    pub(super) fn is_possible(&self, table: Table) -> bool {
        match self {
            Self::Faces(faces) => RolledGame::at(table)
                .is_some_and(|game| faces.iter().all(|face| game.has_face(*face))),
            Self::Wolnam => table == Table::Wolnam,
            Self::Blackjack(round) => table == round.view().game.table() && round.is_possible(),
            Self::Poker(round) => table == Table::Poker && round.is_possible(),
            Self::Marble(game) => table == Table::Marble && game.is_possible(),
        }
    }
}
