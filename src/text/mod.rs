//! Language: the catalogues, how figures are written, and how what people type is read.

pub mod abilities;
pub mod ascii;
pub mod campaign;
mod catalogue;
mod catalogue_files;
mod classic;
pub mod figures;
mod fluent_functions;
pub mod help;
pub mod hotkeys;
pub mod hustle;
pub mod jokers;
mod korean;
mod lang;
mod mode_text;
pub mod modes;
pub mod names;
mod phrase;
pub mod refusal;
pub mod story;
pub mod terms;
#[cfg(test)]
mod tests;
pub mod typed;
#[cfg(test)]
mod vocabulary_tests;

pub use lang::Lang;
pub(crate) use phrase::say;
pub use phrase::{Arg, Phrase};
