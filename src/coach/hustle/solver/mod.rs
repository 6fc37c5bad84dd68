//! What each move at a table is worth, if the rest of the night is played as well as it can be.
//!
//! | where | what |
//! |---|---|
//! | `method`, `state` | how hard to look, and what has been worked out so far |
//! | `reads`, `firings`, `situations` | how a night can stand apart from its pieces, and which differences matter |
//! | `moves`, `chances`, `samples` | what can be played, what can fall, and imagined rounds |
//! | `tree`, `seat`, `endings`, `drawing`, `growing` | one round as choices and chances |
//! | `valuing` | the rounds put together |

mod chances;
mod drawing;
mod endings;
mod firings;
mod growing;
mod method;
mod moves;
mod reads;
mod samples;
mod seat;
mod situations;
mod state;
mod tree;
mod valuing;

pub use endings::after_winning;
pub use method::{Aim, Effort, Method};
pub use state::Solver;
pub use valuing::Alternatives;
