//! All that the Hustle is made of, as a value that is read from TOML files.

mod edition;
mod entries;
mod feat;
mod fit;
mod list;
mod numbers;
mod openers;
pub mod pack;
mod reading;

pub use edition::{Edition, EditionNumber};
pub use entries::{
    Answer, Background, Boss, Challenge, Charm, Incident, Job, Lasting, Tier, Trick, Upgrade,
    piece_change,
};
pub use feat::{Beat, Circumstance, Cue, Feat, Feats, Unlock};
pub use fit::{acts_at, acts_wholly_at, can_be_met_at};
pub use list::{Id, List, Named};
pub use numbers::{Bonuses, Chapter, DoctoringLimits, Lot, Numbers, StartingKit};
pub use reading::Content;
