//! A window on more lines than there is room for.

use std::cell::Cell;

use super::{Line, lines};
use crate::text::say;
use crate::ui::draw::{Area, Canvas, Ink, Rect};
use crate::ui::keys::{Key, Keys};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Scrolling(isize);

#[derive(Debug, Clone, Default)]
pub struct Scroll {
    top: usize,
    /// The last line that can be at the top, as of the latest frame: only drawing knows how the
    /// text wrapped.
    lowest: Cell<Option<usize>>,
}

impl Scroll {
    /// The columns that the scroll bar takes from the right of the area.
    pub const BAR: u16 = 2;

    pub fn keys(&self) -> Keys<Scrolling> {
        Keys::new().when(self.lowest.get() != Some(0), |keys| {
            keys.group(
                say!("hint-scroll"),
                [(Key::Up, Scrolling(-1)), (Key::Down, Scrolling(1))],
            )
            .also(Key::PageUp, Scrolling(-8))
            .also(Key::PageDown, Scrolling(8))
            .also(Key::Home, Scrolling(isize::MIN))
            .also(Key::End, Scrolling(isize::MAX))
        })
    }

    pub fn update(&mut self, Scrolling(by): Scrolling) {
        let lowest = self.lowest.get().unwrap_or(usize::MAX);
        self.top = self.top.min(lowest).saturating_add_signed(by).min(lowest);
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, all: &[Line]) {
        self.draw_with(canvas, area, all.len(), |top| {
            all.iter()
                .skip(top)
                .take(area.height.into())
                .cloned()
                .collect()
        });
    }

    /// Draws `count` lines, of which `from` need only make those that fit, starting at the one it
    /// is given.
    pub fn draw_with(
        &self,
        canvas: &mut Canvas,
        mut area: Rect,
        count: usize,
        from: impl FnOnce(usize) -> Vec<Line>,
    ) {
        let lowest = count.saturating_sub(area.height.into());
        self.lowest.set(Some(lowest));
        let (top, bar) = (self.top.min(lowest), area.cut_right(Self::BAR).cut_right(1));
        lines::draw(canvas, area, &from(top));
        if let Some(thumb) = (top * usize::from(bar.height.saturating_sub(1))).checked_div(lowest) {
            canvas.repeat(bar, '┊', Ink::Border);
            canvas.repeat(bar.row(thumb as u16), '┃', Ink::Accent);
        }
    }
}
