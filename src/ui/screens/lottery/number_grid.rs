//! The numbers of the lottery slip, ten to a row.

use super::cursor::{COLUMNS, Cursor, ROWS};
use crate::ui::art::Balls;
use crate::ui::prelude::*;

/// Where its rows do not all fit, it scrolls to show the cursor's row and the one below.
pub struct NumberGrid<'a> {
    pub marked: &'a [u8],
    pub cursor: Cursor,
    pub shows_cursor: bool,
    /// How far it is from one number to the next.
    pub pitch: Size,
    pub look: &'a Look,
}

impl NumberGrid<'_> {
    fn style(&self, number: u8, has_cursor: bool) -> Style {
        let is_marked = self.marked.contains(&number);
        if is_marked && self.look.is_plain() {
            Ink::Gold.highlighted()
        } else if is_marked {
            Ink::Black.on(Balls::ink(number)).bold()
        } else if has_cursor {
            Ink::Gold.bold()
        } else {
            Ink::Text.into()
        }
    }
}

impl StatefulWidget for NumberGrid<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let lines = area.rows().step_by(self.pitch.height.into());
        let end = match self.cursor {
            Cursor::Number(_) => (self.cursor.row() + 2).min(ROWS),
            Cursor::Button(_) => 0,
        };
        let first = end.saturating_sub(area.height.div_ceil(self.pitch.height) as u8);
        for (line, row) in lines.zip(first..ROWS) {
            for column in 0..COLUMNS {
                let number = row * COLUMNS + column + 1;
                let here = Cursor::Number(number);
                let has_cursor = self.shows_cursor && self.cursor == here;
                let x = line.x + u16::from(column) * self.pitch.width;
                if has_cursor {
                    let brackets = Span::styled("[  ]", Ink::Gold.bold());
                    brackets.render(Rect::new(x, line.y, 4, 1), buf);
                }
                let place = Rect::new(x + 1, line.y, 3, 1);
                let style = self.style(number, has_cursor);
                Span::styled(format!("{number:02}"), style).render(place, buf);
                clicks.add(place, here.key());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::testing::{draw, look};

    #[test]
    fn it_scrolls_to_the_cursor_and_the_row_below() {
        let grid = NumberGrid {
            marked: &[],
            cursor: Cursor::Number(23),
            shows_cursor: true,
            pitch: Size::new(3, 1),
            look: &look(),
        };
        let mut clicks = Clicks::default();
        let rows = draw(31, 2, |area, buf| grid.render(area, buf, &mut clicks));
        let expected = [
            " 21 22[23]24 25 26 27 28 29 30",
            " 31 32 33 34 35 36 37 38 39 40",
        ];
        assert_eq!(rows, expected);
        let clicked = clicks.key_at(Position::new(4, 1));
        assert_eq!(clicked, Some(Cursor::Number(32).key()));
    }
}
