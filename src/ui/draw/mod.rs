//! Drawing: a canvas that knows the theme and the language, and never draws outside the area it is
//! given.

mod area;
mod ascii;
mod canvas;
mod drawn;
mod pen;
mod pixels;
mod text;
mod theme;
mod wrap;

pub use area::Area;
pub use ascii::in_ascii;
pub use canvas::{Canvas, Look, is_wide};
pub use drawn::{Drawn, Edition};
pub use pen::{Ink, Pen};
pub use pixels::{Pixels, Sprite};
pub use ratatui::layout::{Alignment as Align, Rect, Size};
pub use text::columns;
pub use theme::Palette;
pub use wrap::wrap;

pub use crate::store::Depth;
