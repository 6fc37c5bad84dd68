//! The Hustle's own pages.

mod belongings;
mod codex;
mod feat_news;
mod packs;
mod records;
mod start;
mod tricks;

pub use belongings::Belongings;
pub use codex::Codex;
pub use feat_news::FeatNewsPage;
pub use packs::Packs;
pub use records::{bests, kind_of};
pub use start::{Backgrounds, challenges, tiers};
pub use tricks::tricks;
