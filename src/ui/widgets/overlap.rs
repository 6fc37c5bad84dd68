//! Tidies up where one thing is drawn over another.

use ratatui::buffer::{Cell, CellWidth};
use ratatui::prelude::*;

use super::blank;
use crate::ui::look::Ink;

/// Blanks what is left of a wide letter, such as a Hangul syllable, that has been half drawn over.
///
/// ratatui resets the cell that a wide letter's right half covers, and never sends that cell to the
/// terminal. So whatever is drawn there later would be lost, a popup's border for instance.
pub struct WholeLetters;

impl Widget for WholeLetters {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for y in area.top()..area.bottom() {
            let mut x = area.left();
            while x < area.right() {
                x += mend(buf, x, y);
            }
        }
    }
}

/// Mends one cell, and returns how many columns it covers.
fn mend(buf: &mut Buffer, x: u16, y: u16) -> u16 {
    // This was a right half, so it has lost its background. A neighbour still has it.
    if buf[(x, y)].bg == Color::Reset {
        let paper = |x| Ink::from_color(buf.cell((x, y))?.bg);
        let paper = paper(x + 1).or(paper(x.saturating_sub(1)));
        buf[(x, y)].bg = paper.unwrap_or(Ink::Paper).into();
    }
    let cell = &buf[(x, y)];
    if cell.cell_width() < 2 {
        return 1;
    }
    let is_spare = |next: &Cell| next.symbol() == " " && [Color::Reset, cell.bg].contains(&next.bg);
    if buf.cell((x + 1, y)).is_some_and(is_spare) {
        return 2;
    }
    buf[(x, y)].set_symbol(" ");
    1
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
    let is_right_half = x > buf.area.left() && buf[(x - 1, y)].cell_width() > 1;
    // The range is Unicode's borders and blocks.
    let is_gap = |symbol| matches!(symbol, ' ' | '|' | '+' | '-' | '─'..='▟');
    is_right_half || !buf[(x, y)].symbol().starts_with(is_gap)
}
