//! A pack adds to an edition's content, or replaces some of it. It is a stranger's data, so nothing
//! gets in that the rules could not be played with.
//!
//! Saves hold their packs and check them again as they open. So a limit here may be raised, but
//! never lowered.
//!
//! | where | what |
//! |---|---|
//! | `stored` | a pack as a run keeps it |
//! | `laying` | lays it over some content |
//! | `document` | one TOML file, and the line of each value in it |
//! | `limits` | how large a number may be, and how long a list |
//! | `checks`, `abilities` | what else must be true of each kind of entry |
//! | `numbers` | lays a pack's figures over the edition's |
//! | `mistake`, `messages` | what can be wrong, and serde's errors in those terms |

mod abilities;
mod checks;
mod document;
mod laying;
mod limits;
mod messages;
mod mistake;
mod numbers;
mod stored;

pub use limits::MOST_BYTES;
pub use mistake::{Mistake, Problem};
pub use stored::{FILES, FIXED_FILES, Pack, respelt};
