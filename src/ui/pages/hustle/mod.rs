//! The Hustle's own pages.

mod belongings;
mod start;
mod tricks;

pub use belongings::Belongings;
pub use start::{Backgrounds, tiers};
pub use tricks::tricks;
