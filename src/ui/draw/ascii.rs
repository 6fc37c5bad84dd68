//! What each symbol becomes under `--ascii`.

use ratatui::buffer::Cell;

use super::is_wide;

/// Each group of symbols with its stand-in.
const STAND_INS: &[(&str, char)] = &[
    ("─━═╌┄−–—·", '-'),
    ("│┃║▏▕┊╎", '|'),
    ("╭╮╰╯┌┐└┘├┤┬┴┼╔╗╚╝┏┓┗┛", '+'),
    ("█▓▌▐■", '#'),
    ("▒", '%'),
    ("░", '.'),
    ("▀“”", '"'),
    ("▄▁", '_'),
    ("‘’", '\''),
    ("▲↑", '^'),
    ("▼↓▾", 'v'),
    ("◀◂←‹", '<'),
    ("▶▸→›", '>'),
    ("●", '@'),
    ("○◇", 'o'),
    ("★✦•◆✓", '*'),
    ("×✗", 'x'),
    ("÷╱", '/'),
    ("╲", '\\'),
    ("₩", 'W'),
    ("♠", 's'),
    ("♥", 'h'),
    ("♦", 'd'),
    ("♣", 'c'),
    ("…\u{a0}", ' '),
];

pub(super) fn stand_in(symbol: char) -> Option<char> {
    STAND_INS
        .iter()
        .find(|(symbols, _)| symbols.contains(symbol))
        .map(|(_, plain)| *plain)
}

/// For a cell that may hold anything, as a field's does. A wide letter is as wide in every
/// terminal, and stays.
pub(super) fn replace_narrow(cell: &mut Cell) {
    if !cell.symbol().is_ascii() && !is_wide(cell) {
        let plain = cell.symbol().chars().next().and_then(stand_in);
        cell.set_char(plain.unwrap_or('?'));
    }
}

/// Spells out the symbols that need more than one column. It is done before text is measured.
pub fn spell_out(text: &str) -> String {
    text.replace('…', "...")
        .replace('±', "+/-")
        .replace('≥', ">=")
        .replace('≤', "<=")
}

/// For text that is printed and not drawn.
pub fn in_ascii(text: &str) -> String {
    spell_out(text)
        .chars()
        .map(|symbol| stand_in(symbol).unwrap_or(symbol))
        .collect()
}
