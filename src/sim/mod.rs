//! The simulator: bots play whole runs through the same calls as a player, and their results are
//! added up.

mod all_in;
mod bot;
mod expert;
mod ladder;
mod poker;
mod random;
mod report;
mod simulation;
mod strategy;
#[cfg(test)]
mod tests;

pub use bot::Bot;
pub use report::{BUILD, SimReport};
pub use simulation::{Simulation, Stall};
