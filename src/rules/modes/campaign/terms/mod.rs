//! The numbers in force now: the campaign's own, as changed by every rule that holds.
//!
//! Nothing here changes the state, so screens and bots may ask as often as they like.

mod blackjack;
mod odds;
mod outcome;
mod payout;
mod penalty;
mod preview;
mod rulebook;
mod shop;
mod table;

pub use odds::TableOdds;
pub use outcome::{HandFacts, RoundDetail, RoundOutcome};
pub use payout::{Payout, PayoutRules};
pub use penalty::Penalty;
pub use preview::Preview;
pub use rulebook::Rulebook;
pub use shop::ShopTerms;
pub use table::TableTerms;
