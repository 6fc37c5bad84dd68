//! A review in words, for the screen and line mode alike.

mod figures;
mod moves;
mod position;
mod summary;

pub use figures::{better, cost, means, played, short_cost};
pub use position::{beside_picture, heading, numbered, position};
pub use summary::{account, lucky_nights, scope, summary, tally};
