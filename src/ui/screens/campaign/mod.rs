//! The places that only the campaign has.

mod incident;
mod pawnshop;
mod price_tag;

pub use incident::IncidentScreen;
pub use pawnshop::PawnshopScreen;
