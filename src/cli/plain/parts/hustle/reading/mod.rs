//! Reads what follows a command. The rules judge the action afterwards.

mod lists;
mod moment;
pub mod mornings;
mod pieces;
pub mod rounds;
mod target;
pub mod trials;
pub mod wares;

pub use moment::{in_play, usage};
