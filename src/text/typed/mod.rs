//! How what people type is read. One reader for each kind of value serves the screen, line mode and
//! flags.

pub mod amount;
pub mod cards;
pub mod choice;
mod cleaning;
mod lexicon;
mod number;
#[cfg(test)]
mod tests;
pub mod ticket;

pub use cleaning::{clean, clean_os, excerpt, fold};
pub use lexicon::Lexicon;

/// The most bytes that a typed line may have.
pub const LONGEST_LINE: usize = 4096;

/// A whole number that is not money, such as a seed or a slot.
pub fn whole(text: &str) -> Option<u64> {
    if text.len() > LONGEST_LINE {
        return None;
    }
    number::read(&fold(text)).ok()
}
