//! The dashboard's panels. Those that go beside the stage are also the pages of the notebook.

mod alert;
mod calendar;
pub mod campaign;
mod chart;
mod dialogue_box;
mod dice_slot;
pub mod fired;
pub mod heat;
mod hint_bar;
pub mod hustle;
mod kind;
mod ledger;
mod log;
mod panel;
mod status;
mod summary;
#[cfg(test)]
mod tests;
pub mod ticket_list;
mod warning;

pub use alert::Alert;
pub use chart::WorthChart;
pub use dialogue_box::DialogueBox;
pub use dice_slot::{DiceSlotPanel, RollResult};
pub use hint_bar::HintBar;
pub use kind::PanelKind;
pub use ledger::Ledger;
pub use panel::{Panel, Room};
pub use status::StatusPanel;
pub use summary::Summary;
pub use warning::Warning;
