//! What each symbol becomes under `--ascii`.

/// Each group of symbols with its stand-in.
const STAND_INS: &[(&str, char)] = &[
    ("─━═╌┄−–—·", '-'),
    ("│┃║▏▕┊╎", '|'),
    ("╭╮╰╯┌┐└┘├┤┬┴┼╔╗╚╝┏┓┗┛☆", '+'),
    ("█▓▌▐■", '#'),
    ("▒", '%'),
    ("░□", '.'),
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

pub fn stand_in(symbol: char) -> Option<char> {
    if symbol.is_ascii() {
        return None;
    }
    let group = STAND_INS.iter().find(|(group, _)| group.contains(symbol));
    group.map(|(_, plain)| *plain)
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
