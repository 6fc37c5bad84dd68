//! For the passes that go over every cell of a frame, where indexing each would be most of the work.

use ratatui::buffer::Cell;
use ratatui::prelude::*;

/// The cells of one of an area's [rows](Rect::rows).
pub fn cells(row: Rect, buf: &mut Buffer) -> &mut [Cell] {
    if row.is_empty() {
        return &mut [];
    }
    let start = buf.index_of(row.x, row.y);
    &mut buf.content[start..][..row.width.into()]
}
