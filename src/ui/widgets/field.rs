//! A one-line text field, with the terminal's own cursor in it so that an IME composes in the right
//! place.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use tui_textarea::{CursorMove, TextArea};

use super::{Clicks, blank, repeat};
use crate::text::hotkeys::keyboards;
use crate::text::typed;
use crate::ui::keys::Key;
use crate::ui::look::Ink;

#[derive(Debug, Clone)]
pub struct Field {
    editor: TextArea<'static>,
    /// What it holds when nothing has been typed. The first letter typed replaces it.
    preset: String,
    typing: bool,
    words: bool,
}

impl Default for Field {
    fn default() -> Self {
        let mut editor = TextArea::default();
        editor.set_cursor_line_style(Style::new());
        editor.set_cursor_style(Style::new());
        editor.set_max_histories(0);
        Self {
            editor,
            preset: String::new(),
            typing: false,
            words: false,
        }
    }
}

impl Field {
    /// A field in which words such as "half" mean something.
    pub fn for_words() -> Self {
        Self {
            words: true,
            ..Self::default()
        }
    }

    pub fn takes_words(&self) -> bool {
        self.words
    }

    pub fn text(&self) -> &str {
        self.editor.lines().first().map_or("", String::as_str)
    }

    /// Once the player has begun typing, letters are text and not hotkeys.
    pub fn is_typing(&self) -> bool {
        self.typing
    }

    pub fn preset(&mut self, text: String) {
        self.preset = text;
        self.revert();
    }

    /// Drops what was typed.
    pub fn revert(&mut self) {
        self.editor = Self::default().editor;
        self.editor.insert_str(&self.preset);
        self.typing = false;
    }

    /// As [`Self::insert`], less any line break or blank that was copied with the text.
    pub fn paste(&mut self, text: &str) -> bool {
        let text = text.trim_matches(['\r', '\n', '\t']);
        self.insert(if self.typing { text } else { text.trim_start() })
    }

    /// Types `text`. False, and nothing changes, if the line would be too long.
    pub fn insert(&mut self, text: &str) -> bool {
        let kept = if self.typing { self.text() } else { "" };
        if kept.len() + text.len() > typed::LONGEST_LINE {
            return false;
        }
        let cursor = kept
            .char_indices()
            .nth(self.editor.cursor().1)
            .map_or(kept.len(), |(at, _)| at);
        // Cleaned together with what is before it, so that Hangul arriving a letter at a time
        // composes.
        let before = typed::clean(&format!("{}{text}", &kept[..cursor]));
        let after = kept[cursor..].to_owned();
        self.editor = Self::default().editor;
        self.editor.insert_str(after);
        self.editor.move_cursor(CursorMove::Head);
        self.editor.insert_str(before);
        self.typing = true;
        true
    }

    /// Whether `key` edits the text now, before any binding is asked.
    pub fn claims(&self, key: Key) -> bool {
        match key {
            Key::Backspace | Key::Erase => true,
            Key::Char(letter) => (self.typing && letter != '?') || keyboards::is_conjoining(letter),
            Key::Delete | Key::Left | Key::Right | Key::Home | Key::End => self.typing,
            _ => false,
        }
    }

    /// Whether `key`, straight after Esc, is taken for `key` with Alt. Option-Left on a Mac sends
    /// Esc and `b`.
    pub fn claims_chord(&self, key: Key) -> bool {
        match key {
            Key::Char('b' | 'f' | 'd') | Key::Backspace => true,
            // The beginning of another amount, after an Esc that dropped this one.
            Key::Char(letter) if !letter.is_ascii_alphabetic() => false,
            _ => self.typing,
        }
    }

    /// Edits what is being typed as `key` with Alt does in a shell.
    pub fn edit_word(&mut self, key: Key) {
        match key {
            _ if !self.typing => {}
            Key::Left | Key::Char('b') => self.editor.move_cursor(CursorMove::WordBack),
            Key::Right | Key::Char('f') => self.editor.move_cursor(CursorMove::WordForward),
            Key::Backspace => drop(self.editor.delete_word()),
            _ => {}
        }
    }

    pub fn edit(&mut self, key: Key) {
        if key == Key::Backspace && !self.typing {
            // The commas of a preset amount are the game's, and would be in the wrong places a
            // digit shorter.
            self.insert(&self.preset.replace(',', ""));
        }
        match key {
            Key::Erase => drop(self.editor.delete_line_by_head()),
            Key::Char(letter) => drop(self.insert(&letter.to_string())),
            Key::Backspace => drop(self.editor.delete_char()),
            Key::Delete => drop(self.editor.delete_next_char()),
            Key::Left => self.editor.move_cursor(CursorMove::Back),
            Key::Right => self.editor.move_cursor(CursorMove::Forward),
            Key::Home => self.editor.move_cursor(CursorMove::Head),
            Key::End => self.editor.move_cursor(CursorMove::End),
            _ => {}
        }
        self.typing = true;
    }
}

/// The text between brackets, on one row.
impl StatefulWidget for &Field {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let [open, text, close] = Layout::horizontal([Length(1), Fill(1), Length(1)]).areas(area);
        blank(Ink::Paper).render(area, buf);
        repeat("[", Ink::Accent).render(open, buf);
        repeat("]", Ink::Accent).render(close, buf);
        if text.is_empty() {
            return;
        }
        self.editor.render(text, buf);
        let (_, scrolled) = self.editor.scroll_offset();
        let column = (self.editor.screen_cursor().col as u16).saturating_sub(scrolled);
        clicks.cursor = Some(Position::new(text.x + column.min(text.width - 1), text.y));
    }
}
