//! Pictures. Each takes an area and fills it as well as its size allows.

pub mod balls;
pub mod card;
pub mod card_table;
pub mod caught;
pub mod dice;
pub mod font;
pub mod glow;
pub mod picture;
pub mod reels;
mod three;

pub use three::Showing;

/// The strokes of a border that picks something out.
pub const DOUBLE_LINE: [char; 6] = ['╔', '╗', '╚', '╝', '═', '║'];
