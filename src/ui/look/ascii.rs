//! The last word on what is drawn under `--ascii`.

use ratatui::buffer::{Cell, CellWidth};
use ratatui::prelude::*;

use super::cells;
use crate::text::ascii::stand_in;

/// Swaps each symbol that has been drawn for its stand-in, or for `?`. A wide letter such as Hangul
/// is as wide in every terminal, and stays.
pub struct AsciiOnly;

impl Widget for AsciiOnly {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for row in area.rows() {
            cells(row, buf).iter_mut().for_each(make_plain);
        }
    }
}

fn make_plain(cell: &mut Cell) {
    if !cell.symbol().is_ascii() && cell.cell_width() < 2 {
        let plain = cell.symbol().chars().next().and_then(stand_in);
        #[cfg(test)]
        if plain.is_none() {
            super::faults::report(format!("no ASCII for {}", cell.symbol()));
        }
        cell.set_char(plain.unwrap_or('?'));
    }
}
