//! All that the Hustle is made of, as a value that is read from TOML files.

mod edition;
mod entries;
mod fit;
mod list;
mod numbers;
mod reading;

pub use edition::{Edition, EditionNumber};
pub use entries::{
    Answer, Background, Boss, Charm, Incident, Job, Lasting, Tier, Trick, Upgrade, piece_change,
};
pub use fit::{acts_at, acts_wholly_at, can_be_met_at};
pub use list::Id;
pub use numbers::{Bonuses, Chapter, DoctoringLimits, Lot, Numbers};
pub use reading::Content;
