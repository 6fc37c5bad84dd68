//! The campaign: the house cheats, so cheat back.
//!
//! It is played through [`Run`](crate::rules::Run) like any other mode.
//!
//! | table | after a bet |
//! |---|---|
//! | chinchiro, slots, Wolnam-ppong | `Confirm` settles, with or without nudges |
//! | blackjack | `Confirm` lets the card just dealt stand, nudged or not; so does the next move |
//! | poker | plays and discards as in free play, with a `Confirm` at any time to nudge the hand |
//! | Marble | `Move` until the match ends, or `Leave` to give it up |
//!
//! Each part uses only those above it:
//!
//! | where | what |
//! |---|---|
//! | `effect`, `charm`, `incident`, `start`, `numbers` | what the data files hold |
//! | `state` | the parts of a run: the day, the seats, the charms, the shop, the mornings |
//! | `terms` | what the rules in force make of limits, risks, prices, payouts and odds |
//! | `standing` | [`Standing`], which puts the state together and gives its terms |
//! | `event`, `view`, `shared_view` | what the player is told and shown |
//! | `play` | what each action does |
//! | `game` | which actions are legal, and where each goes |

mod active_rule;
mod charm;
mod effect;
mod event;
mod game;
mod incident;
mod listed;
mod numbers;
mod play;
mod possible;
mod saved;
mod shared_view;
mod standing;
mod start;
mod state;
mod terms;
#[cfg(test)]
pub mod tests;
mod view;

pub use active_rule::{FiredRule, RuleSource};
#[cfg(test)]
pub use charm::Trinket;
pub use charm::{Charm, Family, HeldCharm, HouseRule};
pub use effect::{Rule, RuleCondition, RuleEffect, Scope};
pub(in crate::rules) use event::FromCampaignEvents;
pub use event::{CampaignEvent, Collection};
pub(in crate::rules) use game::Campaign;
pub use incident::{Answer, Consequence, Incident, IncidentChoice};
pub use numbers::{Period, PokerPrize, TABLES, has_nudge, numbers};
pub use standing::Standing;
pub use start::{Background, Tier};
pub use state::{ShelfOffer, Wager};
pub use terms::{HandFacts, PayoutRules, Preview, RoundDetail, RoundOutcome};
pub use view::CampaignView;
