//! Pictures. Each takes an area and fills it as well as its size allows.

mod balls;
pub mod card;
pub mod card_buttons;
pub mod card_table;
pub mod caught;
mod dice;
pub mod emblem;
pub mod figures;
pub mod font;
pub mod glow;
pub mod picture;
mod reels;
mod roll;

pub use balls::Balls;
pub use dice::{Dice, Die, DieView};
pub use reels::{Reels, face_ink};
pub use roll::Roll;
