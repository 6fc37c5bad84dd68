//! The campaign's own panels. Each is `None` in any other mode.

mod charms;
mod terms;

pub use charms::{charms, rarity_ink};
pub use terms::{in_force, periods, reputation};
