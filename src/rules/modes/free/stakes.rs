//! The money of free play.

use crate::rules::tables::rolled::worst_loss;
use crate::rules::tables::{LEAST_STAKE, TOP_STAKE, wolnam};
use crate::rules::{Limits, Refusal, Table, Won};

/// The cash that free play starts with, at a table that is played for money.
pub fn opening_cash(table: Table) -> Option<Won> {
    match table {
        Table::Chinchiro | Table::Slots | Table::Blackjack | Table::Duel => Some(Won(100_000)),
        Table::Wolnam => Some(Won(10_000)),
        Table::Poker | Table::Marble => None,
    }
}

/// The stakes whose worst case `cash` covers.
pub(super) fn stakes(table: Table, cash: Won) -> Result<Limits, Refusal> {
    let least = if table == Table::Wolnam {
        wolnam::LEAST_STAKE
    } else {
        LEAST_STAKE
    };
    let needed = worst_loss(table, least);
    let most = Won::from_wide(i128::from(cash.0) * i128::from(least.0) / i128::from(needed.0));
    Limits::new(least, most.min(TOP_STAKE)).ok_or(Refusal::NoCash { needed })
}
