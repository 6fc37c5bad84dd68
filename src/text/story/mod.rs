//! What the cast says. The dialogue box and line mode both read from here.
//!
//! [`lines`] finds what there is to say about an event, [`habits`] what is worth noticing of the
//! player, and the [`Cast`] decides what is said, and in which of its [`wordings`].

mod campaign;
mod cards;
mod cast;
mod duel;
mod endings;
mod free;
mod habits;
mod hustle;
mod lines;
mod marble;
mod poker;
mod scenes;
mod speech;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod town;
mod wordings;

pub use cast::{Cast, RecalledMove, Recollection};
pub use lines::{opening, prologue, warnings};
pub use speech::{Speaker, Speech};
