//! The places that only the campaign has.

pub mod incident;
pub mod pawnshop;
