//! What chinchiro and the slots share: three faces come up, and a pay table reads them.

mod bias;
mod faces;
mod game;

pub use bias::Bias;
pub use faces::{Face, Faces, RollReading, RolledLine, is_run, sorted};
pub use game::{RolledGame, worst_loss};
