//! Mini Marble: a race round a ring, in which landing on the rival sends them back.

mod board;
mod game;
mod rival;
pub mod solution;

pub use board::{LAPS, Landing, MarblePosition, SQUARES, STEPS, Side, Token};
pub use game::{MarbleEvent, MarbleView, Match, MatchOutcome, REPEATS};
pub use rival::Opponent;
pub use solution::puzzles;
