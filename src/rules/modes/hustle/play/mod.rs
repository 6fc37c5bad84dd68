//! What each move does.

mod collection;
mod days;
pub(super) mod dealing;
pub(super) mod mornings;
mod moves;
mod nights;
mod reactions;
mod rounds;
mod settling;
mod shopping;
mod stock;
mod tricks;
