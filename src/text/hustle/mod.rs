//! The Hustle in words, for the screen and line mode alike.

pub mod content;
pub mod events;
pub mod help;
mod mode_text;
#[cfg(test)]
mod tests;
