//! Small parts that screens and pages are made of.

mod amount;
mod field;
pub mod lines;
pub mod menu;
pub mod nudge;
mod scroll;
mod sheet;
pub mod tabs;

pub use amount::{AmountField, Step};
pub use field::Field;
pub use lines::Line;
pub use menu::{Entry, Menu};
pub use nudge::Nudger;
pub use scroll::{Scroll, Scrolling};
pub use sheet::{Row, Sheet, Value};
