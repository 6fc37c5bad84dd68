//! What a save of the Hustle holds.
//!
//! None of it is hidden from the player: a card is picked from the pile at the moment that it is
//! dealt, so only the run's random streams know what comes next.

mod build;
mod chronicle;
mod endings;
mod game;
mod item;
mod kit;
mod last_night;
mod night;
mod stretch;
mod tabletop;

pub use build::{Build, HeldCharm};
pub use chronicle::{Chronicle, StretchResult};
pub use game::{Hustle, Puzzle, Stage, Standing};
pub use item::{Doctoring, Item, Prize, PrizeReason, Shelf};
pub use kit::Kit;
pub use night::{JobProgress, Night, UsedTrick};
pub use stretch::{Showdown, Stretch};
pub use tabletop::{Dealt, ROWS, TableState, Tabletop};
