//! Small parts that panels, screens and pages are made of: what ratatui lacks, and ratatui's own
//! widgets set up in the game's style. One that can be clicked is a `StatefulWidget` whose state is
//! the frame's [`Clicks`].

mod amount;
mod blocks;
mod clicks;
mod field;
mod fit;
pub mod menu;
mod menu_list;
mod notation;
pub mod nudge;
mod overlap;
mod pixel_art;
mod pixels;
mod progress_bar;
mod scroll;
mod sheet;
mod sheet_table;
mod sprite;
pub mod stake;
mod tabs;
#[cfg(test)]
mod tests;
mod text;

pub use amount::{AmountField, AmountRow, Step};
pub use blocks::{Captioned, blank, caption, double, repeat, rounded, titled};
pub use clicks::Clicks;
pub use field::Field;
pub use fit::{fit, justify, last_row, middle, shortened};
pub use menu::{LateMenu, Menu, MenuItem, next_of, previous_of};
pub use menu_list::{ButtonRow, MenuList};
pub use notation::Notation;
pub use nudge::Nudger;
pub use overlap::{ClearWords, WholeLetters};
pub use pixel_art::PixelArt;
pub use pixels::Pixels;
pub use progress_bar::{Level, ProgressBar};
pub use scroll::{Scroll, ScrollView};
pub use sheet::{Sheet, SheetRow, Value};
pub use sheet_table::SheetTable;
pub use sprite::{Sprite, SpriteSheet};
pub use stake::StakeField;
pub use tabs::TabBar;
pub use text::{Clipped, Label, Lines, Words};
