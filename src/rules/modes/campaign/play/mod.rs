//! What each action does to a campaign.

pub mod collection;
pub mod days;
mod firing;
pub mod mornings;
pub mod nudging;
pub mod rounds;
mod settling;
pub mod shopping;
