//! The review of a Hustle: the decisions at the tables that cost most, and how much was luck.
//!
//! | where | what |
//! |---|---|
//! | `nights` | the run, replayed and cut into nights |
//! | `solver` | what each move is worth |
//! | `fairness` | which richer moves count as better |
//! | `first_look`, `second_look` | every decision cheaply, and then the dearest with care |
//! | `reviewing`, `findings` | those put together, and what comes of it |
//! | [`words`] | the same in words |

mod fairness;
mod findings;
mod first_look;
mod nights;
mod reviewing;
mod second_look;
mod solver;
#[cfg(test)]
mod tests;
pub mod words;

pub use findings::{Certainty, Mistake, Progress, Review};
pub use reviewing::review;
