//! The Windows console's events, as crossterm reads them.

use std::time::Duration;

use crossterm::event::{Event, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::Input;
use super::interpreter::Interpreter;
use super::stroke::Stroke;
use crate::ui::keys::Key;

pub fn feed(interpreter: &mut Interpreter, event: Event, now: Duration) {
    match stroke(event) {
        // Over SSH, the console hands on a sequence that was cut on its way as Esc and some
        // letters.
        Some(Stroke::Key(Key::Esc)) => interpreter.read(b"\x1b", now),
        Some(Stroke::Key(Key::Char(letter))) => {
            interpreter.read(letter.to_string().as_bytes(), now)
        }
        Some(Stroke::Key(Key::Enter)) => interpreter.read(b"\r", now),
        Some(stroke) => interpreter.stroke(stroke, now),
        None => {}
    }
}

fn stroke(event: Event) -> Option<Stroke> {
    match event {
        Event::Key(key) => Stroke::of(key),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Some(Stroke::Click(Position::new(mouse.column, mouse.row)))
            }
            MouseEventKind::ScrollUp => Some(Stroke::Wheel(Key::Up)),
            MouseEventKind::ScrollDown => Some(Stroke::Wheel(Key::Down)),
            _ => None,
        },
        Event::Paste(text) => Some(Stroke::Paste(text)),
        Event::Resize(..) => Some(Stroke::Plain(Input::Redraw)),
        Event::FocusGained | Event::FocusLost => None,
    }
}
