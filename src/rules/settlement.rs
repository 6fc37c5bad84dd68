//! How a staked round came out.

use super::cards::Card;
use super::odds::Forecast;
use super::tables::rolled::Faces;
use super::{Table, Won};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Settlement {
    pub table: Table,
    /// All that was staked, doubles and splits included.
    pub stake: Won,
    pub net: Won,
    pub shown: ShownPieces,
    pub forecast: Forecast,
}

/// What lay on the table when a round was settled.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ShownPieces {
    Faces(Faces),
    /// Wolnam-ppong's three, the turned one last; or blackjack's hands, then the dealer's. Poker
    /// and Marble have none.
    Cards(Vec<Card>),
}
