//! Any table, as the player sees it.

use super::blackjack::BlackjackView;
use super::marble::MarbleView;
use super::poker::PokerView;
use super::wolnam::WolnamView;

/// What lies on a table now, as the player sees it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum TableView {
    Wolnam(WolnamView),
    Blackjack(BlackjackView),
    Poker(PokerView),
    Marble(MarbleView),
}
