//! A [`Menu`] on the screen: as a list, or as a row of buttons.

use ratatui::prelude::*;
use ratatui::widgets::List;

use super::{Clicks, Label, LateMenu, Menu, MenuItem, fit, justify, last_row, middle};
use crate::ui::keys::Key;
use crate::ui::look::{Ink, Look, columns};

/// In a list narrower than this every detail is brief, so that all are told in one way.
const NARROW: u16 = 24;

impl MenuItem {
    /// The cursor, the hotkey and the label. With `indents`, an item with no hotkey leaves room for
    /// one.
    pub fn line(&self, look: &Look, is_chosen: bool, indents: bool) -> Line<'static> {
        let style = match (is_chosen, self.command.is_ok()) {
            (true, true) => Ink::Gold.highlighted(),
            (true, false) => Ink::Dim.highlighted(),
            (false, true) => Ink::Text.into(),
            (false, false) => Ink::Dim.into(),
        };
        let hotkey = match self.hotkey {
            Some(key) => key.label(look) + " ",
            None => " ".repeat(if indents { 2 } else { 0 }),
        };
        Line::from(vec![
            Span::styled(if is_chosen { "▸" } else { " " }, style),
            Span::styled(hotkey, if is_chosen { style } else { Ink::Accent.into() }),
            Span::styled(look.words(&self.label) + " ", style),
        ])
    }
}

/// A column of items that scrolls to keep the cursor in view. A click on one is its `Key::Item`.
pub struct MenuList<'a> {
    items: &'a [MenuItem],
    chosen: Option<usize>,
    look: &'a Look,
    first: Option<usize>,
}

impl<'a> MenuList<'a> {
    pub fn new(menu: Menu, items: &'a [MenuItem], look: &'a Look) -> Self {
        Self::late(LateMenu(Some(menu)), items, look)
    }

    pub fn late(menu: LateMenu, items: &'a [MenuItem], look: &'a Look) -> Self {
        Self {
            items,
            chosen: menu.index(items),
            look,
            first: None,
        }
    }

    /// For one column of several: it begins at item `first`, and does not scroll.
    pub fn starting_at(mut self, first: usize) -> Self {
        self.first = Some(first);
        self
    }

    /// The width that shows every label and detail.
    pub fn width(&self) -> u16 {
        let indents = self.has_hotkeys();
        let width = |item: &MenuItem| {
            let detail = item
                .detail
                .as_ref()
                .map(|(detail, _)| self.look.words(detail));
            let label = item.line(self.look, false, indents);
            label.width() as u16 + detail.map_or(0, |detail| columns(&detail) + 3)
        };
        self.items.iter().map(width).max().unwrap_or(0)
    }

    fn has_hotkeys(&self) -> bool {
        self.items.iter().any(|item| item.hotkey.is_some())
    }

    fn line(&self, index: usize, width: u16) -> Line<'static> {
        let item = &self.items[index];
        let label = item.line(self.look, Some(index) == self.chosen, self.has_hotkeys());
        let Some((detail, ink)) = &item.detail else {
            return label;
        };
        // The last column is for the marks that say there is more.
        let end = width.saturating_sub(1);
        let room = end.saturating_sub(label.width() as u16);
        let full = (item.brief.is_none() || width >= NARROW).then_some(detail);
        let mut forms = full.into_iter().chain(&item.brief);
        let fitting = forms.find_map(|form| {
            let words = self.look.fitted(form, room);
            (columns(&words) <= room).then_some(words)
        });
        justify(label, fitting.unwrap_or_default().fg(*ink), end)
    }
}

impl StatefulWidget for MenuList<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let count = self.items.len();
        let rows = usize::from(area.height);
        let centred = self
            .chosen
            .unwrap_or(0)
            .saturating_sub(rows / 2)
            .min(count.saturating_sub(rows));
        let first = self.first.unwrap_or(centred);
        // Only the items in view are put into words, so a long list costs no more than a short one.
        let mut lines = Vec::new();
        for (row, index) in area.rows().zip(first..count) {
            lines.push(fit(self.line(index, row.width), row.as_size()));
            clicks.add(row, Key::Item(index));
        }
        Widget::render(List::new(lines), area, buf);
        if self.first.is_none() && first > 0 {
            Label::right(Span::styled("▲", Ink::Accent)).render(area, buf);
        }
        if self.first.is_none() && first + rows < count {
            Label::right(Span::styled("▼", Ink::Accent)).render(last_row(area), buf);
        }
    }
}

/// Items side by side in the middle of a row. A click on one is its `Key::Item`.
pub struct ButtonRow {
    buttons: Vec<Line<'static>>,
    first_item: usize,
}

impl ButtonRow {
    pub fn new(menu: Menu, items: &[MenuItem], look: &Look) -> Self {
        let chosen = menu.index(items);
        let button = |(index, item): (usize, &MenuItem)| item.line(look, index == chosen, false);
        Self::of_lines(items.iter().enumerate().map(button).collect(), 0)
    }

    /// For the end of a longer menu: the first of `buttons` is its item `first_item`.
    pub fn of_lines(buttons: Vec<Line<'static>>, first_item: usize) -> Self {
        Self {
            buttons,
            first_item,
        }
    }
}

impl StatefulWidget for ButtonRow {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let widths: Vec<u16> = self
            .buttons
            .iter()
            .map(|line| line.width() as u16)
            .collect();
        let spare = area.width.saturating_sub(widths.iter().sum());
        let gaps = widths.len().saturating_sub(1) as u16;
        let gap = (spare / gaps.max(1)).min(2);
        let area = middle(area, area.width - spare + gap * gaps, 1);
        let layout = Layout::horizontal(widths).spacing(gap);
        let placed = self.buttons.into_iter().zip(area.layout_vec(&layout));
        for (index, (line, place)) in (self.first_item..).zip(placed) {
            Label::new(line).render(place, buf);
            clicks.add(place, Key::Item(index));
        }
    }
}
