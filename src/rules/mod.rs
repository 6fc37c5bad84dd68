//! The game itself. It knows no terminal, clock, file or language.
//!
//! Everything goes through [`Run`]: [`Run::seen`] is what the player can see, [`Run::offer`] and
//! [`Run::moves`] are what they may do, and [`Run::apply`] plays one [`Action`].

pub mod action;
pub mod bank;
pub mod books;
pub mod calendar;
pub mod cards;
pub mod chance;
pub mod event;
pub mod generator;
pub mod lottery;
pub mod modes;
pub mod money;
pub mod nudge;
pub mod odds;
pub mod purse;
pub mod refusal;
pub mod run;
pub mod seen;
pub mod setup;
pub mod tables;
#[cfg(test)]
pub mod tests;
pub mod town;
mod turn;

pub use action::{Action, Move, Verb};
pub use calendar::Day;
pub use chance::Seed;
pub use event::{Ending, Event, Settlement, ShownPieces};
pub use modes::campaign::Percent;
pub use money::{Limits, Won};
pub use refusal::Refusal;
pub use run::Run;
pub use seen::Seen;
pub use setup::{Mode, Setup};
pub use tables::marble::Opponent;
pub use tables::{Table, TableView};
