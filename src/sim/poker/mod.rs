//! How the bots play joker poker, on the ladder and in the campaign alike.

mod draws;
mod jokers;
mod masks;
mod plays;

pub use draws::{could_help, next_action};
pub use jokers::{next_reorder, round_score, scoring_order};
pub use plays::{best_play, best_with};
