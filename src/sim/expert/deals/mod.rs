//! What each table may deal, and the best that a few nudges make of each deal.

mod deal;
mod estimates;
mod rolls;
mod wolnam;

pub use deal::Deal;
pub use rolls::{roll_candidates, rolled};
pub use wolnam::wolnam_now;

use crate::rules::Table;
use crate::rules::modes::campaign::Standing;
use crate::rules::tables::rolled::RolledGame;

/// The deals of a round not yet begun. `poker_score` is what a round of poker should score.
pub fn usual(standing: &Standing, table: Table, poker_score: f64) -> Vec<Deal> {
    match table {
        Table::Chinchiro => rolled(standing, RolledGame::Chinchiro),
        Table::Slots => rolled(standing, RolledGame::Slots),
        Table::Wolnam => wolnam::wolnam_later(standing),
        Table::Blackjack => estimates::blackjack(standing),
        Table::Poker => estimates::poker(standing, poker_score),
        // Marble has no deal, and the campaign has no duel.
        Table::Marble | Table::Duel => Vec::new(),
    }
}
