//! The drawing calls of the screens that are not yet widgets.

mod area;
mod canvas;

pub use area::Area;
pub use canvas::Canvas;
pub use ratatui::layout::{Alignment as Align, Rect, Size};
pub use ratatui::style::Style as Pen;

pub use super::look::{Ink, Look, Palette, columns, wrap};
pub use super::widgets::{Pixels, Sprite};
pub use crate::store::Depth;
