//! Which poker hand some cards make.

mod bends;
mod kind;
mod reading;

pub use bends::{Bend, Bends};
pub use kind::{ChipsAndMult, HandKind, chips};
pub use reading::{HandReading, read};
