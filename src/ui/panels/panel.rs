//! What the panels beside the stage have in common.

use crate::ui::prelude::*;

/// What a panel is laid out for. With fewer rows it says less.
#[derive(Debug, Clone, Copy)]
pub struct Room {
    pub width: u16,
    pub rows: usize,
}

impl Room {
    pub fn new(width: u16, rows: u16) -> Self {
        Self {
            width,
            rows: rows.into(),
        }
    }

    /// In the notebook, which scrolls.
    pub fn endless(width: u16) -> Self {
        Self {
            width,
            rows: usize::MAX,
        }
    }

    pub fn is_endless(self) -> bool {
        self.rows == usize::MAX
    }
}

type Body = dyn FnOnce(Rect, &mut Buffer);

/// Any widget, with the title and the height that it takes to stack it or scroll it. It draws no
/// border.
pub struct Panel {
    pub title: Phrase,
    pub height: u16,
    body: Box<Body>,
}

impl Panel {
    pub fn new(title: Phrase, height: u16, body: impl Widget + 'static) -> Self {
        let body = Box::new(|area, buf: &mut Buffer| body.render(area, buf));
        Self {
            title,
            height,
            body,
        }
    }

    pub fn of_lines(title: Phrase, lines: Vec<Line<'static>>) -> Self {
        Self::new(title, lines.len() as u16, Lines(lines))
    }

    pub fn of_sheet(sheet: Sheet, look: &Look, width: u16) -> Self {
        let table = SheetTable::new(&sheet.rows, look, width);
        Self::new(sheet.title, table.height(), table)
    }

    /// Puts `below` under this one's body.
    pub fn above(self, below: Self) -> Self {
        let height = self.height;
        let body = move |area: Rect, buf: &mut Buffer| {
            let rows = [Constraint::Length(height), Constraint::Fill(1)];
            let [top, bottom] = Layout::vertical(rows).areas(area);
            (self.body)(top, buf);
            (below.body)(bottom, buf);
        };
        Self {
            title: self.title,
            height: height + below.height,
            body: Box::new(body),
        }
    }
}

impl Widget for Panel {
    fn render(self, area: Rect, buf: &mut Buffer) {
        (self.body)(area, buf);
    }
}
