//! Free play as a save holds it: only the state that its one table needs.

use serde::{Deserialize, Serialize};

use super::ladder::Ladder;
use crate::rules::Table;
use crate::rules::host::{Round, TableHost};
use crate::rules::tables::blackjack::BlackjackRound;
use crate::rules::tables::marble::Match;
use crate::rules::tables::poker::{HeldJoker, Joker, PokerRound};
use crate::rules::tables::wolnam::Wolnam;

#[derive(Serialize, Deserialize)]
pub(super) struct SavedFree {
    pub table: Table,
    state: SavedState,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedState {
    /// Between rounds, at a table that remembers nothing.
    Clear,
    Wolnam(Wolnam),
    Blackjack(BlackjackRound),
    Poker {
        number: usize,
        round: PokerRound,
        jokers: Vec<HeldJoker>,
        offers: Vec<Joker>,
    },
    Marble(Match),
}

impl SavedFree {
    pub fn new(table: Table, host: TableHost, ladder: Ladder) -> Self {
        let state = match host.round {
            Some(Round::Blackjack(round)) => SavedState::Blackjack(round),
            Some(Round::Poker(round)) => SavedState::Poker {
                number: ladder.number,
                round,
                jokers: ladder.jokers,
                offers: ladder.offers,
            },
            Some(Round::Marble(game)) => SavedState::Marble(game),
            None if table == Table::Wolnam => SavedState::Wolnam(host.wolnam),
            // These two rounds are settled by the action that deals them.
            None | Some(Round::Faces(_) | Round::Wolnam) => SavedState::Clear,
        };
        Self { table, state }
    }

    pub fn ladder(&self) -> Ladder {
        let SavedState::Poker {
            number,
            jokers,
            offers,
            ..
        } = &self.state
        else {
            return Ladder::default();
        };
        Ladder {
            number: *number,
            jokers: jokers.clone(),
            offers: offers.clone(),
        }
    }

    pub fn into_host(self) -> TableHost {
        let mut host = TableHost::default();
        match self.state {
            SavedState::Clear => {}
            SavedState::Wolnam(wolnam) => host.wolnam = wolnam,
            SavedState::Blackjack(round) => host.round = Some(Round::Blackjack(round)),
            SavedState::Poker { round, .. } => host.round = Some(Round::Poker(round)),
            SavedState::Marble(game) => host.round = Some(Round::Marble(game)),
        }
        host
    }
}
