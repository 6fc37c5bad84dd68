//! Cutting rectangles up. Asking for more than there is gives what there is.

use ratatui::layout::Rect;

pub trait Area: Sized {
    /// Cuts rows off the top and returns them.
    fn cut_top(&mut self, rows: u16) -> Self;
    fn cut_bottom(&mut self, rows: u16) -> Self;
    fn cut_left(&mut self, columns: u16) -> Self;
    fn cut_right(&mut self, columns: u16) -> Self;
    /// One row, counted from the top; empty past the bottom.
    fn row(self, row: u16) -> Self;
    /// Less `columns` on each side and `rows` above and below.
    fn pad(self, columns: u16, rows: u16) -> Self;
    /// The middle `width` × `height`.
    fn middle(self, width: u16, height: u16) -> Self;
    /// The part at an offset from the top left corner.
    fn part(self, x: u16, y: u16, width: u16, height: u16) -> Self;
}

impl Area for Rect {
    fn cut_top(&mut self, rows: u16) -> Self {
        let cut = Self {
            height: rows.min(self.height),
            ..*self
        };
        (self.y, self.height) = (cut.bottom(), self.height - cut.height);
        cut
    }

    fn cut_bottom(&mut self, rows: u16) -> Self {
        let rest = self.cut_top(self.height.saturating_sub(rows));
        std::mem::replace(self, rest)
    }

    fn cut_left(&mut self, columns: u16) -> Self {
        let cut = Self {
            width: columns.min(self.width),
            ..*self
        };
        (self.x, self.width) = (cut.right(), self.width - cut.width);
        cut
    }

    fn cut_right(&mut self, columns: u16) -> Self {
        let rest = self.cut_left(self.width.saturating_sub(columns));
        std::mem::replace(self, rest)
    }

    fn row(self, row: u16) -> Self {
        self.part(0, row, self.width, 1)
    }

    fn pad(self, columns: u16, rows: u16) -> Self {
        self.middle(
            self.width.saturating_sub(2 * columns),
            self.height.saturating_sub(2 * rows),
        )
    }

    fn middle(self, width: u16, height: u16) -> Self {
        self.part(
            self.width.saturating_sub(width) / 2,
            self.height.saturating_sub(height) / 2,
            width,
            height,
        )
    }

    fn part(mut self, x: u16, y: u16, width: u16, height: u16) -> Self {
        self.cut_left(x);
        self.cut_top(y);
        self.cut_left(width).cut_top(height)
    }
}
