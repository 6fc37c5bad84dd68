//! Which poker hand some cards make.

mod kind;
mod reading;

pub use kind::{ChipsAndMult, HandKind, chips};
pub use reading::{read, run_length};
