//! The Hustle's own pages.

mod belongings;
mod coach;
mod codex;
mod feat_news;
mod packs;
mod records;
mod start;
mod tricks;

pub use belongings::Belongings;
pub use coach::CoachPage;
pub use codex::Codex;
pub use feat_news::FeatNewsPage;
pub use packs::Packs;
pub use records::{bests, kind_of};
pub use start::{Backgrounds, briefing, challenges, tiers};
pub use tricks::tricks;
