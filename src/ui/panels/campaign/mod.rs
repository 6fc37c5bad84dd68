//! The campaign's own panels. Each is `None` in any other mode.

mod charms;
mod terms;

pub use charms::CharmList;
pub use terms::{PeriodList, RulesInForce, reputation};
