//! What the terminal sends, read on a thread of its own and turned into the game's keys.

use std::sync::mpsc::SyncSender;
use std::time::Instant;
use std::{io, thread};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use crate::ui::keys::Key;

/// Keys carry the time they came, since a slow save may keep them waiting.
#[derive(Debug)]
pub enum Input {
    Key(Key, Instant),
    Click(Position, Instant),
    Paste(String),
    /// The window has changed size, or the player has asked for it to be drawn afresh.
    Redraw,
    Suspend(Reach),
    #[cfg_attr(not(unix), expect(dead_code, reason = "only a signal brings it"))]
    Resume,
    Quit,
}

/// Who is to be stopped.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    #[cfg_attr(not(unix), expect(dead_code, reason = "only a signal brings it"))]
    Game,
    /// With any script that started the game, as Ctrl-Z does. Otherwise the shell would go on waiting for the script.
    Job,
}

pub fn forward(sender: SyncSender<Input>) -> io::Result<()> {
    let read = move || {
        while let Ok(event) = event::read() {
            if translate(event).into_iter().any(|input| sender.send(input).is_err()) {
                return;
            }
        }
        let _ = sender.send(Input::Quit);
    };
    thread::Builder::new().spawn(read).map(drop)
}

fn translate(event: Event) -> Vec<Input> {
    let now = Instant::now();
    match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => pressed(key, now),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => vec![Input::Click(Position::new(mouse.column, mouse.row), now)],
            MouseEventKind::ScrollUp => vec![Input::Key(Key::Up, now)],
            MouseEventKind::ScrollDown => vec![Input::Key(Key::Down, now)],
            _ => Vec::new(),
        },
        Event::Paste(text) => vec![Input::Paste(text)],
        Event::Resize(..) => vec![Input::Redraw],
        _ => Vec::new(),
    }
}

fn pressed(event: KeyEvent, now: Instant) -> Vec<Input> {
    let (control, alt) = (event.modifiers.contains(KeyModifiers::CONTROL), event.modifiers.contains(KeyModifiers::ALT));
    let key = match event.code {
        // Windows reports AltGr as Ctrl and Alt together.
        KeyCode::Char(letter) if control && !alt => match Key::Char(letter).as_hotkey() {
            Key::Char('c') => return vec![Input::Quit],
            Key::Char('z') => return vec![Input::Suspend(Reach::Job)],
            Key::Char('l') => return vec![Input::Redraw],
            Key::Char('h') => Key::Backspace,
            Key::Char('u') => Key::Erase,
            Key::Char('j') => Key::Enter,
            _ => return Vec::new(),
        },
        KeyCode::Char(letter) => Key::Char(letter),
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
        _ => return Vec::new(),
    };
    // Over a slow link, Esc and the key after it arrive together, and read as that key with Alt.
    let escape = (alt && !control && matches!(key, Key::Char(_) | Key::Enter | Key::Tab)).then_some(Key::Esc);
    escape.into_iter().chain([key]).map(|key| Input::Key(key, now)).collect()
}
