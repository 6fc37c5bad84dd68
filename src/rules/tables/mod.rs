//! The games that are played at a table. None of them knows a mode, or moves any money but a stake.

pub mod blackjack;
mod chinchiro;
pub mod marble;
pub mod poker;
mod progress;
pub mod rolled;
mod slots;
mod table;
mod view;
pub mod wolnam;

pub use progress::Progress;
pub use table::{LEAST_STAKE, TOP_STAKE, Table};
pub use view::TableView;
