//! A window on more rows than there is room for.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState};

use super::blank;
use crate::text::say;
use crate::ui::keys::{Key, Keys};
use crate::ui::look::Ink;

/// How many rows have gone off the top. It is its own message: each key sends where it leads.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Scroll(usize);

impl Scroll {
    /// The columns that the scroll bar takes from the right of an area.
    pub const BAR: u16 = 2;
    const PAGE: usize = 8;

    /// The first of `rows` that shows in `area`. The window may have grown since the last key.
    pub fn top(self, rows: usize, area: Rect) -> usize {
        self.0.min(rows.saturating_sub(area.height.into()))
    }

    /// There are none if all the `rows` fit in `area`.
    pub fn keys(self, rows: usize, area: Rect) -> Keys<Self> {
        let top = self.top(rows, area);
        let up = |by| Self(top.saturating_sub(by));
        let down = |by| Self(top + by);
        Keys::new().when(rows > area.height.into(), |keys| {
            keys.group(
                say!("hint-scroll"),
                [(Key::Up, up(1)), (Key::Down, down(1))],
            )
            .also(Key::PageUp, up(Self::PAGE))
            .also(Key::PageDown, down(Self::PAGE))
            .also(Key::Home, up(rows))
            .also(Key::End, down(rows))
        })
    }
}

/// The part of a tall widget that is scrolled into view, with a scroll bar if that is not all of
/// it.
pub struct ScrollView<W> {
    pub content: W,
    /// The height of all that there is to scroll through.
    pub rows: usize,
    pub scroll: Scroll,
    /// How many of those rows come before `content`, for a list too long to lay out whole.
    pub skipped: usize,
}

impl<W> ScrollView<W> {
    pub fn new(rows: impl Into<usize>, content: W, scroll: Scroll) -> Self {
        Self {
            content,
            rows: rows.into(),
            scroll,
            skipped: 0,
        }
    }
}

impl<W: Widget> Widget for ScrollView<W> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [window, bar] = Layout::horizontal([Fill(1), Length(Scroll::BAR)]).areas(area);
        let top = self.scroll.top(self.rows, area);
        let hidden = (top - self.skipped) as u16;

        let mut whole = Buffer::empty(Rect::new(0, 0, window.width, hidden + window.height));
        blank(Ink::Paper).render(whole.area, &mut whole);
        self.content.render(whole.area, &mut whole);
        for at in window.positions() {
            buf[at] = whole[(at.x - window.x, at.y - window.y + hidden)].clone();
        }

        let spare = self.rows.saturating_sub(area.height.into());
        if spare > 0 && !bar.is_empty() {
            // At most four fifths of the track, so that some shows with one row out of view.
            let thumb = usize::from(area.height).min(4 * spare);
            let mut state = ScrollbarState::new(spare + 1)
                .position(top)
                .viewport_content_length(thumb);
            Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .begin_symbol(None)
                .end_symbol(None)
                .track_symbol(Some("┊"))
                .track_style(Ink::Border)
                .thumb_symbol("┃")
                .thumb_style(Ink::Accent)
                .render(bar, buf, &mut state);
        }
    }
}
