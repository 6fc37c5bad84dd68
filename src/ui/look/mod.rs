//! What the settings make of the screen: its language, its colours and its symbols.

mod ascii;
#[cfg(test)]
pub mod faults;
mod ink;
mod palette;
mod rows;
mod words;
mod wrap;

pub use ascii::AsciiOnly;
pub use ink::{Brightness, Ink};
pub use palette::Palette;
pub use rows::cells;
pub use words::Look;
pub use wrap::{columns, wrap};
