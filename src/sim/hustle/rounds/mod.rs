//! The plays and draws that a round offers.

mod drawing;
mod habits;
mod hands;
mod luck;
mod plays;

pub use drawing::{after_draw, leftovers};
pub use habits::{best_paying, habit, likely_keeps};
pub use hands::variations;
pub use luck::Luck;
pub use plays::plays;
