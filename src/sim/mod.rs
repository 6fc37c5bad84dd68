//! The simulator: bots play whole runs through the same calls as a player, and their results are
//! added up.

mod all_in;
mod best;
mod bot;
mod expert;
pub mod hustle;
mod ladder;
mod poker;
mod random;
mod report;
mod simulation;
mod strategy;
mod sums;
#[cfg(test)]
mod tests;

pub use bot::Bot;
#[cfg(test)]
pub use random::Random;
pub use report::{BUILD, Find, SimReport};
pub use simulation::{Simulation, Stall};
#[cfg(any(test, feature = "bench"))]
pub use strategy::{BotView, Strategy};
