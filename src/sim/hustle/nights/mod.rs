//! The expert at a table.

mod blackjack;
mod dice;
mod discards;
mod moves;
mod outlook;
mod posts;
mod seat;
mod sitting;
mod tricks;

pub use sitting::{Sitting, look_ahead};
