//! What a build earns, and what money and tips are worth to the run. Every worth is in tips.

mod appraiser;
mod forecaster;
mod order;
mod prospects;
mod rehearsal;
mod sample;
mod samples;
mod settings;
mod side_effects;
mod strength;

pub use appraiser::{Appraiser, ordinary};
pub use forecaster::Forecaster;
pub use prospects::{Forecast, Prospects, Stakes, Worth, tip_gain, working_nights};
pub use rehearsal::ordinary_pay;
pub use sample::Sample;
pub use side_effects::{Reacting, SideEffects, gift_worth, windfall};
pub use strength::Strength;
