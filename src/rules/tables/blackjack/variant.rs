//! The two sets of rules.

use serde::{Deserialize, Serialize};

use super::hand::{DEALER_STANDS, HandTotal};
use crate::rules::Table;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BlackjackVariant {
    /// The dealer shows a card and draws to 17. The player may double and split.
    Casino,
    /// The dealer shows nothing, and draws until he has caught up. The player may hit or stand.
    Duel,
}

impl BlackjackVariant {
    pub fn at(table: Table) -> Option<Self> {
        match table {
            Table::Blackjack => Some(Self::Casino),
            Table::Duel => Some(Self::Duel),
            Table::Chinchiro | Table::Slots | Table::Wolnam | Table::Poker | Table::Marble => None,
        }
    }

    pub fn table(self) -> Table {
        match self {
            Self::Casino => Table::Blackjack,
            Self::Duel => Table::Duel,
        }
    }

    /// Whether a dealer on `dealer` takes another card against a player who stood on `player`.
    pub(super) fn dealer_draws(self, dealer: HandTotal, player: u8) -> bool {
        match self {
            Self::Casino => dealer.points() < DEALER_STANDS,
            Self::Duel => dealer.points() < player,
        }
    }
}
