//! Free play: one table, with no story and no debt.

mod game;
pub mod ladder;
mod saved;
mod stakes;

pub(in crate::rules) use game::Free;
pub use stakes::opening_cash;
