//! A list of choices. Each is a label, a hotkey, a command, and a reason when it is disabled.

use super::Line;
use crate::text::{Phrase, say};
use crate::ui::Command;
use crate::ui::draw::{Align, Area, Canvas, Ink, Look, Pen, Rect, columns};
use crate::ui::keys::{Key, Keys};

/// In a column narrower than this every entry is brief, so that all are told in one way.
const NARROW: u16 = 24;

pub struct Entry {
    pub label: Phrase,
    pub hotkey: Option<Key>,
    /// Shown at the right, if there is room.
    pub detail: Option<(Phrase, Ink)>,
    /// Shown in place of a detail that there is no room for.
    pub brief: Option<Phrase>,
    /// What it is, for menus that explain the entry under the cursor.
    pub about: Option<Phrase>,
    pub command: Result<Command, Phrase>,
}

impl Entry {
    pub fn new(label: Phrase, command: Command) -> Self {
        Self {
            label,
            hotkey: None,
            detail: None,
            brief: None,
            about: None,
            command: Ok(command),
        }
    }

    pub fn key(self, letter: char) -> Self {
        Self {
            hotkey: Some(Key::Char(letter)),
            ..self
        }
    }

    pub fn detail(self, detail: Phrase, ink: Ink) -> Self {
        Self {
            detail: Some((detail, ink)),
            ..self
        }
    }

    pub fn brief(self, brief: Phrase) -> Self {
        Self {
            brief: Some(brief),
            ..self
        }
    }

    pub fn about(self, about: Phrase) -> Self {
        Self {
            about: Some(about),
            ..self
        }
    }

    /// Disables it if there is a reason to.
    pub fn unless(self, reason: Option<impl Into<Phrase>>) -> Self {
        Self {
            command: reason.map_or(self.command, |reason| Err(reason.into())),
            ..self
        }
    }

    /// Why it is disabled, or else what it is.
    pub fn note(&self) -> Option<(&Phrase, Ink)> {
        let reason = self
            .command
            .as_ref()
            .err()
            .map(|reason| (reason, Ink::Warn));
        reason.or(self.about.as_ref().map(|about| (about, Ink::Dim)))
    }

    /// Draws it as a button of its own, which a click presses as item `index`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, index: usize, chosen: bool) {
        self.line(canvas.look, chosen, false)
            .draw(canvas, area, Align::Left);
        canvas.hot(area, Key::Item(index));
    }

    fn pen(&self, chosen: bool) -> Pen {
        match (chosen, self.command.is_ok()) {
            (true, true) => Ink::Gold.reversed(),
            (true, false) => Ink::Dim.reversed(),
            (false, true) => Ink::Text.into(),
            (false, false) => Ink::Dim.into(),
        }
    }

    fn line(&self, look: &Look, chosen: bool, keyed: bool) -> Line {
        let hotkey = self
            .hotkey
            .map(|key| key.label() + " ")
            .unwrap_or_else(|| if keyed { "  " } else { "" }.to_owned());
        let pen = self.pen(chosen);
        Line::of(if chosen { "▸" } else { " " }, pen)
            .and(hotkey, if chosen { pen } else { Ink::Accent.into() })
            .and(look.words(&self.label) + " ", pen)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Message {
    Point(usize),
    Choose(usize),
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Menu {
    pub at: usize,
}

impl Menu {
    /// The entry under the cursor, which stays on the list if the list shrinks.
    pub fn index(self, entries: &[Entry]) -> usize {
        self.at.min(entries.len().saturating_sub(1))
    }

    pub fn current(self, entries: &[Entry]) -> Option<&Entry> {
        entries.get(self.index(entries))
    }

    /// The keys of a menu drawn downward.
    pub fn keys(self, entries: &[Entry]) -> Keys<Message> {
        self.keys_along(entries, [Key::Up, Key::Down])
    }

    /// The keys of a menu drawn as a row of buttons.
    pub fn row_keys(self, entries: &[Entry]) -> Keys<Message> {
        self.keys_along(entries, [Key::Left, Key::Right])
    }

    fn keys_along(self, entries: &[Entry], [back, on]: [Key; 2]) -> Keys<Message> {
        let (at, count) = (self.index(entries), entries.len().max(1));
        let keys = Keys::new()
            .on(Key::Enter, say!("hint-choose"), Message::Choose(at))
            .group(
                say!("hint-move"),
                [
                    (back, Message::Point((at + count - 1) % count)),
                    (on, Message::Point((at + 1) % count)),
                ],
            )
            .also(Key::Home, Message::Point(0))
            .also(Key::End, Message::Point(count - 1))
            .items(0..entries.len(), Message::Choose);
        let hotkeys = entries
            .iter()
            .enumerate()
            .filter_map(|(index, entry)| Some((entry.hotkey?, index)));
        hotkeys.fold(keys, |keys, (key, index)| {
            keys.also(key, Message::Choose(index))
        })
    }

    pub fn update(&mut self, message: Message, entries: Vec<Entry>) -> Command {
        let (Message::Point(at) | Message::Choose(at)) = message;
        self.at = at;
        let chosen = entries
            .into_iter()
            .nth(at)
            .filter(|_| message == Message::Choose(at));
        chosen.map_or(Command::None, |entry| entry.command.into())
    }

    /// The width that shows every label and detail.
    pub fn width(look: &Look, entries: &[Entry]) -> u16 {
        let keyed = entries.iter().any(|entry| entry.hotkey.is_some());
        let detail = |entry: &Entry| {
            entry
                .detail
                .as_ref()
                .map_or(0, |(detail, _)| columns(&look.words(detail)) + 3)
        };
        entries
            .iter()
            .map(|entry| entry.line(look, false, keyed).width() + detail(entry))
            .max()
            .unwrap_or(0)
    }

    /// Draws one column, scrolled to keep the cursor in view.
    pub fn draw(self, canvas: &mut Canvas, area: Rect, entries: &[Entry]) {
        let rows = usize::from(area.height);
        let first = self
            .index(entries)
            .saturating_sub(rows / 2)
            .min(entries.len().saturating_sub(rows));
        self.draw_from(canvas, area, entries, first);
        let edge = area.part(area.width.saturating_sub(1), 0, 1, area.height);
        if first > 0 {
            canvas.repeat(edge.row(0), '▲', Ink::Accent);
        }
        if first + rows < entries.len() {
            canvas.repeat(edge.row(area.height.saturating_sub(1)), '▼', Ink::Accent);
        }
    }

    /// Draws the entries from `first` on, as many as fit.
    pub fn draw_from(self, canvas: &mut Canvas, area: Rect, entries: &[Entry], first: usize) {
        let keyed = entries.iter().any(|entry| entry.hotkey.is_some());
        for (row, (index, entry)) in area.rows().zip(entries.iter().enumerate().skip(first)) {
            let chosen = index == self.index(entries);
            let mut line = entry.line(canvas.look, chosen, keyed);
            let end = row.width.saturating_sub(1);
            if let Some((detail, ink)) = &entry.detail {
                let room = end.saturating_sub(line.width());
                let full = Some(detail).filter(|_| entry.brief.is_none() || row.width >= NARROW);
                let mut forms = full
                    .into_iter()
                    .chain(&entry.brief)
                    .map(|form| canvas.fitted(form, room));
                if let Some(detail) = forms.find(|form| columns(form) <= room) {
                    line = line.ending_at(end, detail, *ink);
                }
            }
            line.draw(canvas, row, Align::Left);
            canvas.hot(row, Key::Item(index));
        }
    }

    /// Draws the entries as buttons in the middle of one row.
    pub fn draw_row(self, canvas: &mut Canvas, area: Rect, entries: &[Entry]) {
        let widths: Vec<u16> = entries
            .iter()
            .map(|entry| entry.line(canvas.look, false, false).width())
            .collect();
        let (width, gaps) = (
            widths.iter().sum::<u16>(),
            widths.len().saturating_sub(1) as u16,
        );
        let gap = (area.width.saturating_sub(width) / gaps.max(1)).min(2);
        let mut row = area.row(0).middle(width + gap * gaps, 1);
        for (index, (entry, width)) in entries.iter().zip(widths).enumerate() {
            entry.draw(
                canvas,
                row.cut_left(width),
                index,
                index == self.index(entries),
            );
            row.cut_left(gap);
        }
    }
}
