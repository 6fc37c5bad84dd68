//! What the tests of the screen and of line mode share, to find out how often a line is heard.

mod hearings;
mod usual_runs;

pub use hearings::Hearings;
pub use usual_runs::UsualRun;
