//! Tidies up where one thing is drawn over another.

use ratatui::buffer::{Cell, CellWidth};
use ratatui::prelude::*;

use super::blank;
use crate::ui::look::{Ink, cells};

/// Blanks what is left of a wide letter, such as a Hangul syllable, that has been half drawn over.
///
/// ratatui resets the cell that a wide letter's right half covers, and never sends that cell to the
/// terminal. So whatever is drawn there later would be lost, a popup's border for instance.
pub struct WholeLetters;

impl Widget for WholeLetters {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for row in area.rows() {
            mend(cells(row, buf));
        }
    }
}

fn mend(row: &mut [Cell]) {
    let mut x = 0;
    while x < row.len() {
        // This was a right half, so it has lost its background. A neighbour still has it.
        if matches!(row[x].bg, Color::Reset) {
            let paper = |x: usize| Ink::from_color(row.get(x)?.bg);
            let paper = paper(x + 1).or(paper(x.saturating_sub(1)));
            row[x].bg = paper.unwrap_or(Ink::Paper).into();
        }
        if is_wide(&row[x]) {
            let papers = [Color::Reset, row[x].bg];
            match row.get(x + 1) {
                Some(next) if next.symbol() == " " && papers.contains(&next.bg) => {
                    x += 1;
                    // Unlike any real blank, so that the cell is sent when a blank takes its place.
                    row[x].modifier = Modifier::HIDDEN;
                }
                _ => _ = row[x].set_symbol(" "),
            }
        }
        x += 1;
    }
}

/// Most cells are ASCII, borders or blocks, which need no looking up.
fn is_wide(cell: &Cell) -> bool {
    let symbol = cell.symbol();
    // From `─`, U+2500, to `▿`, U+25BF. Decoding them would be most of the work.
    let is_drawing = matches!(symbol.as_bytes(), [0xE2, 0x94..=0x96, _]);
    symbol.len() > 1 && !is_drawing && cell.cell_width() > 1
}

/// Empties its area, and with it the rest of any word or figure that it would cut in two.
pub struct ClearWords;

impl Widget for ClearWords {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for row in area.intersection(buf.area).rows() {
            let is_in_word = |x: &u16| is_in_word(buf, *x, row.y);
            let before = (buf.area.left()..=row.left()).rev().take_while(is_in_word);
            let after = (row.right().saturating_sub(1)..buf.area.right()).take_while(is_in_word);
            let cut: Vec<u16> = before.chain(after).collect();
            for x in cut {
                buf[(x, row.y)]
                    .set_symbol(" ")
                    .modifier
                    .remove(Modifier::REVERSED);
            }
        }
        blank(Ink::Paper).render(area, buf);
    }
}

fn is_in_word(buf: &Buffer, x: u16, y: u16) -> bool {
    let is_right_half = x > buf.area.left() && is_wide(&buf[(x - 1, y)]);
    // The range is Unicode's borders and blocks.
    let is_gap = |symbol| matches!(symbol, ' ' | '|' | '+' | '-' | '─'..='▟');
    is_right_half || !buf[(x, y)].symbol().starts_with(is_gap)
}
