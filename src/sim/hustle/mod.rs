//! The Hustle's bots. None names an item: each is valued by scoring sample rounds with it.
//!
//! | where | what |
//! |---|---|
//! | `rounds` | the plays and draws that a round offers |
//! | `valuing` | what a build earns, and what money and tips are worth to the run |
//! | `nights` | the expert at a table |
//! | `days` | the expert in the street and at the pawnshop |
//! | `plan`, `hunter` | what sets the other bots apart from the expert, and a search for better |

mod days;
mod expert;
mod hunter;
mod nights;
mod novice;
mod plan;
mod report;
pub mod rounds;
#[cfg(test)]
mod tests;
mod valuing;

pub use expert::HustleExpert;
pub use hunter::hunt;
pub use novice::Novice;
pub use plan::{Plan, Seating};
pub use report::{EARLY, HustleRecorder, HustleReport, LATE, Record};
