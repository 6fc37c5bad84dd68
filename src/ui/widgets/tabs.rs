//! A row of tabs. Where they do not all fit, only the open one is named.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::Tabs;

use super::{Clicks, Label, next_of, previous_of};
use crate::text::hotkeys::Hotkey;
use crate::text::{Phrase, say};
use crate::ui::keys::{Key, Keys};
use crate::ui::look::{Ink, Look, columns};

/// Tabs are numbered from here for clicks, clear of any list under them.
const FIRST: usize = usize::MAX / 2;

pub struct TabBar {
    names: Vec<String>,
    open: usize,
}

impl TabBar {
    pub fn new(names: impl Iterator<Item = Phrase>, open: usize, look: &Look) -> Self {
        let names = names.map(|name| look.words(&name)).collect();
        Self { names, open }
    }

    /// Each key sends the tab that it opens.
    pub fn keys(open: usize, count: usize) -> Keys<usize> {
        let before = previous_of(open, count);
        let after = next_of(open, count);
        Keys::new()
            .group(
                say!("hint-page"),
                [(Key::Left, before), (Key::Right, after)],
            )
            .also(Key::BackTab, before)
            .also(Hotkey::Notebook, after)
            .items(FIRST..FIRST + count, |item| item - FIRST)
    }

    /// The bar's row at the top of `area`, and the room for the open tab below it.
    pub fn split(area: Rect) -> [Rect; 2] {
        let gap = u16::from(area.height > 11);
        Layout::vertical([Length(1), Fill(1)])
            .spacing(gap)
            .areas(area)
    }
}

impl StatefulWidget for TabBar {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        // Each name has a space on both sides, or where that is too wide, one between it and the next.
        for (padding, gap) in [(" ", ""), ("", " ")] {
            let padded = |name| format!("{padding}{name}{padding}");
            let names: Vec<String> = self.names.iter().map(padded).collect();
            if columns(&names.join(gap)) > area.width {
                continue;
            }
            let widths = names.iter().map(|name| columns(name));
            let places = Layout::horizontal(widths).spacing(columns(gap)).split(area);
            for (tab, place) in places.iter().enumerate() {
                clicks.add(*place, Key::Item(FIRST + tab));
            }
            return Tabs::new(names)
                .select(self.open)
                .style(Ink::Dim)
                .highlight_style(Ink::Gold.highlighted())
                .padding("", "")
                .divider(gap)
                .render(area, buf);
        }
        let [left, middle, right] = Layout::horizontal([Length(2), Fill(1), Length(2)]).areas(area);
        for (arrow, key, place) in [("◂", Key::Left, left), (" ▸", Key::Right, right)] {
            arrow.fg(Ink::Accent).render(place, buf);
            clicks.add(place, key);
        }
        let name = Span::styled(
            format!(" {} ", self.names[self.open]),
            Ink::Gold.highlighted(),
        );
        let count = format!(" {}/{}", self.open + 1, self.names.len());
        Label::centered(name + count.fg(Ink::Dim)).render(middle, buf);
    }
}
