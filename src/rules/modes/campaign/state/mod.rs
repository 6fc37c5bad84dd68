//! The parts of a campaign's state, one for each job. They know nothing of the rules in force.

mod charm_row;
mod house_rules;
mod mornings;
mod seats;
mod shop;
mod tallies;
mod today;
mod wager;

pub use charm_row::CharmRow;
pub use house_rules::HouseRules;
pub use mornings::MorningEvents;
pub use seats::{SeatState, Seats};
pub use shop::{ShelfOffer, ShopStock};
pub use tallies::Tallies;
pub use today::{LastRound, Today};
pub use wager::Wager;
