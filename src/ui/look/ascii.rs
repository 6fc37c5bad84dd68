//! What each symbol becomes under `--ascii`.

use ratatui::buffer::CellWidth;
use ratatui::prelude::*;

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

fn stand_in(symbol: char) -> Option<char> {
    let group = STAND_INS.iter().find(|(group, _)| group.contains(symbol));
    group.map(|(_, plain)| *plain)
}

/// Swaps each symbol that has been drawn for its stand-in, or for `?`. A wide letter such as Hangul
/// is as wide in every terminal, and stays.
pub struct AsciiOnly;

impl Widget for AsciiOnly {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for position in area.positions() {
            let cell = &mut buf[position];
            if !cell.symbol().is_ascii() && cell.cell_width() < 2 {
                let plain = cell.symbol().chars().next().and_then(stand_in);
                #[cfg(test)]
                if plain.is_none() {
                    super::faults::report(format!("no ASCII for {}", cell.symbol()));
                }
                cell.set_char(plain.unwrap_or('?'));
            }
        }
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
