//! The nudge: moving a die, a reel or a card up or down by one. What that costs is up to the mode.

mod nudges;
mod target;

pub use nudges::Nudges;
pub use target::NudgeTarget;
