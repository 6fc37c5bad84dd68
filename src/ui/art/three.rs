//! What dice and reels have in common: three faces in a row, in as large a size as fits.

use super::DOUBLE_LINE;
use crate::rules::tables::rolled::Faces;
use crate::ui::draw::{Align, Area, Canvas, Ink, Rect};
use crate::ui::motion::Timer;

#[derive(Debug, Clone, Copy)]
pub struct Showing {
    pub faces: Faces,
    /// While they are still coming to rest on `faces`.
    pub motion: Option<Timer>,
    /// Which of the three are picked out: a winning line, or the one being nudged.
    pub lit: [bool; 3],
}

/// Three areas side by side in the middle of `area`.
pub fn places(area: Rect, width: u16, height: u16, gap: u16) -> [Rect; 3] {
    let row = area.middle(3 * width + 2 * gap, height);
    [0, 1, 2].map(|at| row.part(at * (width + gap), 0, width, height))
}

/// A face as a digit in a box, for windows with no room for a picture.
pub fn tile(canvas: &mut Canvas, area: Rect, face: u8, lit: bool, moving: bool) {
    let inside = match (area.height, lit) {
        (..3, _) => {
            canvas.aligned(
                area,
                Align::Center,
                "[   ]",
                if lit { Ink::Gold } else { Ink::Dim },
            );
            area
        }
        (_, true) => canvas.border_of(area, DOUBLE_LINE, Ink::Gold),
        (_, false) => canvas.border(area, if moving { Ink::Dim } else { Ink::Text }),
    };
    let pen = if moving {
        Ink::Dim.into()
    } else {
        Ink::Text.bold()
    };
    canvas.aligned(
        inside.middle(inside.width, 1),
        Align::Center,
        &face.to_string(),
        pen,
    );
}

/// Where [`tile`]s go.
pub fn tiles(area: Rect) -> [Rect; 3] {
    places(area, 5, if area.height < 3 { 1 } else { 3 }, 1)
}
