//! What is to be heard, and when. Nothing here makes a sound: `update` asks the runtime for it.

mod events;
mod patterns;
mod soundtrack;
mod tone;

pub use events::{cues, finale};
pub use patterns::{dice, heartbeats, reels};
pub use soundtrack::Soundtrack;
pub use tone::{Cue, Sound, Tone};
