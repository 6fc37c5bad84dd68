//! What each symbol becomes under `--ascii`.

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

pub fn stand_in(symbol: char) -> Option<char> {
    STAND_INS.iter().find(|(symbols, _)| symbols.contains(symbol)).map(|(_, plain)| *plain)
}

/// Spells out the symbols that need more than one column. It is done before text is measured.
pub fn spell_out(text: &str) -> String {
    text.replace('…', "...").replace('±', "+/-").replace('≥', ">=").replace('≤', "<=")
}
