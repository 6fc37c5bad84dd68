//! The game itself. It knows no terminal, clock, file or language.
//!
//! Everything goes through [`Run`]: [`Run::seen`] is what the player can see, [`Run::offer`] and
//! [`Run::moves`] are what they may do, and [`Run::apply`] plays one [`Action`].
//!
//! | where | what |
//! |---|---|
//! | [`run`], [`event`], [`setup`] | the door: the only files that know every mode |
//! | [`modes`] | each way to play. None imports another |
//! | `host` | deals and plays a round at any table, on the terms that a mode sets |
//! | [`tables`] | each table's own rules |
//! | [`scoring`] | chips × mult, and the abilities that bend it |
//! | the rest | what the modes share |

// With a wildcard arm, a new table, verb or effect would compile and do the wrong thing.
#![cfg_attr(
    not(test),
    deny(
        clippy::wildcard_enum_match_arm,
        clippy::match_wildcard_for_single_variants
    )
)]

pub mod action;
pub mod bank;
pub mod books;
pub mod calendar;
pub mod cards;
pub mod chance;
mod ending;
pub mod event;
pub mod generator;
mod host;
pub mod lottery;
mod mode;
pub mod modes;
pub mod money;
pub mod nudge;
pub mod odds;
mod percent;
mod places;
pub mod purse;
pub mod refusal;
pub mod run;
pub mod scoring;
pub mod seen;
mod settlement;
pub mod setup;
pub mod tables;
#[cfg(test)]
pub mod tests;
pub mod town;
mod turn;

pub use action::{Action, Move, Verb};
pub use calendar::Day;
pub use chance::Seed;
pub use ending::Ending;
pub use event::Event;
pub use mode::Mode;
pub use money::{Limits, Won};
pub use nudge::{NudgeTarget, Nudges};
pub use percent::Percent;
pub use places::Places;
pub use refusal::Refusal;
pub use run::Run;
pub use seen::Seen;
pub use settlement::{Settlement, ShownPieces};
pub use setup::Setup;
pub use tables::marble::Opponent;
pub use tables::{Table, TableView};
