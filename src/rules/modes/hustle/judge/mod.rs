//! What a round would pay, and what it would risk. The payout, the preview, the show and the bots'
//! valuations all come from here.

mod appraising;
mod attempt;
mod cheating;
mod dealer;
mod options;
mod paying;
mod poker_options;
mod preview;
mod readings;
mod retrying;
mod shapes;

pub use appraising::Judge;
pub use attempt::Attempt;
pub use dealer::total;
pub use preview::{Appraisal, Bonus, Cause, Preview, ShowStep};
pub use shapes::read_shape;
