//! The expert in the street and at the pawnshop.

mod bids;
mod comparing;
mod doctoring;
mod lottery;
mod mornings;
mod pockets;
mod savings;
mod shopping;
mod street;

pub use mornings::{answer, puzzle_move};
pub use shopping::Shopper;
pub use street::{next_reorder, street_move};
