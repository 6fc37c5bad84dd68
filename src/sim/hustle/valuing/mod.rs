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
mod skill;
mod stakes;
mod strength;
mod worth;

pub use appraiser::{Appraiser, ordinary};
pub use forecaster::Forecaster;
pub use prospects::{Forecast, Prospects, nights_left, tip_gain};
pub use rehearsal::ordinary_pay;
pub use sample::Sample;
pub use side_effects::{Reacting, SideEffects, gift_worth, side_gains};
pub use skill::ROUND_SKILL;
pub use stakes::Stakes;
pub use strength::Strength;
pub use worth::Worth;
