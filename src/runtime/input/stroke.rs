//! One whole thing that the terminal sent, before its timing is looked at.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::layout::Position;

use super::{Input, StopTarget};
use crate::ui::keys::Key;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Stroke {
    Key(Key),
    /// Esc and then this key, or this key with Alt: most terminals send the same bytes for both.
    AfterEsc(Key),
    /// A key that is known to have had Alt or Ctrl with it.
    Chord(Key),
    /// Few terminals tell repeats from presses, or report releases.
    Repeat(Key),
    Release(Key),
    Click(Position),
    /// The wheel, as the arrow that it stands for.
    Wheel(Key),
    Paste(String),
    /// A paste whose end did not come in time. There may be more of it on the way.
    CutPaste(String),
    /// The end of a paste that was cut.
    PasteEnd,
    /// What means the same whenever it comes.
    Plain(Input),
}

impl Stroke {
    /// `None` for a key that the game has no use for.
    pub fn of(event: KeyEvent) -> Option<Self> {
        let control = event.modifiers.contains(KeyModifiers::CONTROL);
        let alt = event.modifiers.contains(KeyModifiers::ALT);
        let is_chord = !event.modifiers.difference(KeyModifiers::SHIFT).is_empty();
        let key = key(event.code)?;
        Some(match (event.kind, key) {
            (KeyEventKind::Release, _) => Self::Release(key),
            // Windows reports AltGr as Ctrl and Alt together.
            (_, Key::Char(_)) if control && alt => Self::Key(key),
            (_, Key::Char(_)) if control => Self::with_control(key),
            _ if is_chord => Self::Chord(key),
            (KeyEventKind::Repeat, _) => Self::Repeat(key),
            (KeyEventKind::Press, _) => Self::Key(key),
        })
    }

    fn with_control(key: Key) -> Self {
        match key.on_keyboard() {
            Key::Char('c') => Self::Plain(Input::Quit),
            Key::Char('z') => Self::Plain(Input::Suspend(StopTarget::Job)),
            Key::Char('l') => Self::Plain(Input::Redraw),
            Key::Char('h') => Self::Key(Key::Backspace),
            Key::Char('i') => Self::Key(Key::Tab),
            Key::Char('j' | 'm') => Self::Key(Key::Enter),
            Key::Char('u') => Self::Key(Key::Erase),
            _ => Self::Chord(key),
        }
    }
}

fn key(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Char(letter) if !letter.is_control() => Key::Char(letter),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::F(1) => Key::F1,
        _ => return None,
    })
}
