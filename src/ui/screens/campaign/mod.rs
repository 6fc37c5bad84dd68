//! The places that only the campaign has.

mod charm_card;
mod counter;
mod incident;
mod pawnshop;

pub use incident::IncidentScreen;
pub use pawnshop::PawnshopScreen;
