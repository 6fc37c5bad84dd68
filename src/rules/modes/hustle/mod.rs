//! The Hustle: ten stretches of three nights, in which the build is all that grows.
//!
//! | where | what |
//! |---|---|
//! | [`content`] | charms, bosses and every number, read from an edition's files |
//! | [`state`] | what a save holds. None of it is hidden, so it is also what the player sees |
//! | `rulebook` | the abilities in play, and the settings that they come to |
//! | [`judge`] | what a round would pay and risk |
//! | `legal`, `choices` | which moves are open, and a list of them |
//! | `play` | what each move does |
//! | `view`, `shared_view`, `trial` | what the player is shown, and what a move would make of that |
//! | `chronicler` | follows the feats, and how each stretch went |

mod choices;
mod chronicler;
pub mod content;
mod event;
pub mod judge;
mod legal;
pub mod odds;
mod play;
mod possible;
mod rulebook;
mod shared_view;
mod start;
pub mod state;
#[cfg(test)]
pub mod tests;
mod trial;
mod venue;
mod view;

pub use choices::Choice;
pub use content::Edition;
#[cfg(test)]
pub use event::TipReason;
pub use event::{HustleEvent, Laying, TurnEvent};
pub use play::dealing::deal;
pub use play::mornings::nudged_balls;
pub use rulebook::{Owner, Rulebook};
pub use start::HustleStart;
pub use state::Hustle;
pub use venue::{ByVenue, Venue};
pub use view::HustleView;
