//! What a whole character or escape sequence means. `None` is for one that the game has no use for.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::layout::Position;

use super::Input;
use super::stroke::Stroke;
use crate::ui::keys::Key;

/// The last bytes of the `ESC [` sequences that terminals send.
pub const CSI_ENDINGS: &[u8] = b"ABCDEFGHILMOPQRSZabcdmntuxy~^@[";

pub fn character(letter: char) -> Option<Stroke> {
    if !('\x01'..='\x1a').contains(&letter) {
        return Stroke::of(code_of(letter).into());
    }
    let code = KeyCode::Char(char::from(letter as u8 - 1 + b'a'));
    Stroke::of(KeyEvent::new(code, KeyModifiers::CONTROL))
}

fn code_of(letter: char) -> KeyCode {
    match letter {
        '\r' => KeyCode::Enter,
        '\t' => KeyCode::Tab,
        '\x1b' => KeyCode::Esc,
        '\x7f' => KeyCode::Backspace,
        _ => KeyCode::Char(letter),
    }
}

/// `ESC O`, perhaps a number for the modifiers, and `ending`: the arrows and the keypad in
/// application mode.
pub fn ss3(parameters: &str, ending: u8) -> Option<Stroke> {
    let code = match ending {
        b'M' => KeyCode::Enter,
        // The keypad's `*+,-./` and digits.
        b'j'..=b'y' => KeyCode::Char(char::from(ending - b'j' + b'*')),
        _ => key_for_letter(ending)?,
    };
    modified(code, parameters.rsplit(';').next())
}

/// `ESC [`, `parameters` and `ending`.
pub fn csi(parameters: &str, ending: u8) -> Option<Stroke> {
    // A mouse report. One that ends in `m` is a release.
    if let Some(report) = parameters.strip_prefix('<') {
        let [button, column, row] = numbers(report)?;
        return if ending == b'M' {
            mouse(button, column, row)
        } else {
            None
        };
    }
    let mut fields = parameters.split(';');
    let first = fields.next()?.split(':').next()?;
    let code = match (first, ending) {
        ("201", b'~') => return Some(Stroke::PasteEnd),
        (_, b'R') => {
            let [row, column] = numbers(parameters)?;
            return Some(Stroke::Plain(Input::CursorAt(cell(column, row)?)));
        }
        (_, b'~') => key_for_number(first)?,
        // The kitty protocol keeps a private-use block for keys that have no character.
        (_, b'u') => match char::from_u32(first.parse().ok()?)? {
            '\u{e000}'..='\u{f8ff}' => return None,
            letter => code_of(letter),
        },
        ("" | "1", _) => key_for_letter(ending)?,
        _ => return None,
    };
    modified(code, fields.next())
}

/// The three bytes after `ESC [ M`, from a terminal that has only the oldest kind of mouse report.
pub fn old_mouse(report: [u8; 3]) -> Option<Stroke> {
    let [button, column, row] = report.map(|byte| byte.checked_sub(32).map(u16::from));
    mouse(button?, column?, row?)
}

fn mouse(button: u16, column: u16, row: u16) -> Option<Stroke> {
    const SHIFT_ALT_AND_CTRL: u16 = 4 | 8 | 16;
    match button & !SHIFT_ALT_AND_CTRL {
        0 => Some(Stroke::Click(cell(column, row)?)),
        64 => Some(Stroke::Wheel(Key::Up)),
        65 => Some(Stroke::Wheel(Key::Down)),
        _ => None,
    }
}

/// Terminals count from 1.
fn cell(column: u16, row: u16) -> Option<Position> {
    Some(Position::new(column.checked_sub(1)?, row.checked_sub(1)?))
}

fn numbers<const COUNT: usize>(parameters: &str) -> Option<[u16; COUNT]> {
    let numbers = parameters
        .split(';')
        .map(|number| number.parse::<u16>().ok());
    numbers.collect::<Option<Vec<u16>>>()?.try_into().ok()
}

fn key_for_letter(ending: u8) -> Option<KeyCode> {
    Some(match ending {
        b'A' => KeyCode::Up,
        b'B' => KeyCode::Down,
        b'C' => KeyCode::Right,
        b'D' => KeyCode::Left,
        b'F' => KeyCode::End,
        b'H' => KeyCode::Home,
        b'P' => KeyCode::F(1),
        b'Z' => KeyCode::BackTab,
        _ => return None,
    })
}

fn key_for_number(number: &str) -> Option<KeyCode> {
    Some(match number {
        "1" | "7" => KeyCode::Home,
        "3" => KeyCode::Delete,
        "4" | "8" => KeyCode::End,
        "5" => KeyCode::PageUp,
        "6" => KeyCode::PageDown,
        "11" => KeyCode::F(1),
        _ => return None,
    })
}

/// `field` is one more than the modifiers' bits. The kitty protocol adds `:2` for a repeat and `:3`
/// for a release.
fn modified(code: KeyCode, field: Option<&str>) -> Option<Stroke> {
    let field = field.unwrap_or_default();
    let (modifiers, kind) = field.split_once(':').unwrap_or((field, ""));
    let bits = modifiers.parse::<u16>().unwrap_or(1).saturating_sub(1);
    let mut modifiers = KeyModifiers::NONE;
    modifiers.set(KeyModifiers::ALT, bits & 2 != 0);
    modifiers.set(KeyModifiers::CONTROL, bits & 4 != 0);
    modifiers.set(KeyModifiers::SUPER, bits & 8 != 0);
    modifiers.set(KeyModifiers::META, bits & 32 != 0);
    let kind = match kind {
        "2" => KeyEventKind::Repeat,
        "3" => KeyEventKind::Release,
        _ => KeyEventKind::Press,
    };
    Stroke::of(KeyEvent::new_with_kind(code, modifiers, kind))
}
