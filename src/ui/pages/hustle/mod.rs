//! The Hustle's own pages.

mod belongings;
mod challenges;
mod coach;
mod codex;
mod feat_news;
mod means;
mod packs;
mod position;
mod records;
mod start;
mod tricks;

pub use belongings::Belongings;
pub use challenges::{Challenges, briefing};
pub use coach::CoachPage;
pub use codex::Codex;
pub use feat_news::FeatNewsPage;
pub use packs::Packs;
pub use records::{bests, kind_of};
pub use start::{Backgrounds, tiers};
pub use tricks::tricks;
