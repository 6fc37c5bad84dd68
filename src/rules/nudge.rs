pub use super::modes::campaign::{NudgeTarget, Nudges};
