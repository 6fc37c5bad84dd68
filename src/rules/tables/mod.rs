//! The games that are played at a table. None of them knows a mode, or moves any money but a stake.

pub mod blackjack;
mod chinchiro;
pub mod marble;
pub mod poker;
pub mod rolled;
mod slots;
mod stop;
mod table;
mod view;
pub mod wolnam;

pub use stop::RoundStop;
pub use table::{LEAST_STAKE, TOP_STAKE, Table};
pub use view::TableView;
