//! Pictures. Each takes an area and fills it as well as its size allows.

mod balls;
pub mod card;
pub mod card_table;
pub mod caught;
mod dice;
pub mod font;
pub mod glow;
pub mod picture;
mod reels;
mod roll;

pub use balls::Balls;
pub use dice::Dice;
pub use reels::Reels;
pub use roll::Roll;
