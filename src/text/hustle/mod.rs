//! The Hustle in words, for the screen and line mode alike.

pub mod codex;
pub mod content;
pub mod events;
pub mod feats;
pub mod help;
mod mode_text;
pub mod owners;
mod pack_fluent;
pub mod pack_mistakes;
pub mod pack_notes;
pub mod pack_words;
pub mod starts;
#[cfg(test)]
mod tests;
