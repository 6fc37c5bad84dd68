//! Makes typed text safe to show, and alike to compare.

use std::ffi::OsStr;

use unicode_normalization::UnicodeNormalization;

/// The most characters of a player's text that a message quotes back.
const LONGEST_QUOTE: usize = 16;

/// `text` as it is safe to show: Hangul composed, any kind of space or line break a plain space,
/// and nothing that could steer a terminal or reorder a line.
pub fn clean(text: &str) -> String {
    let spaced = text
        .chars()
        .map(|letter| if letter.is_whitespace() { ' ' } else { letter });
    let visible = spaced.filter(|letter| !is_invisible(*letter));
    if text.is_ascii() {
        visible.collect()
    } else {
        visible.nfc().collect()
    }
}

/// The same for a path or an argument, which may not be Unicode.
pub fn clean_os(text: impl AsRef<OsStr>) -> String {
    clean(&text.as_ref().to_string_lossy())
}

/// Control characters, soft hyphens, zero-width and direction marks, and variation selectors.
pub(super) fn is_invisible(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{ad}' | '\u{61c}' | '\u{feff}')
        || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(letter, '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}')
}

/// `text` as the readers compare it: clean, trimmed, lower case, and with full-width forms and
/// dashes as in ASCII.
///
/// Unicode's own compatibility folding would go too far: it reads `10²` as `102`.
pub fn fold(text: &str) -> String {
    let narrow = |letter: char| match letter {
        '！'..='～' => {
            char::from_u32(u32::from(letter) - u32::from('！') + u32::from('!')).unwrap_or(letter)
        }
        '‐'..='―' | '−' => '-',
        '￦' => '₩',
        '、' => ',',
        '’' => '\'',
        _ => letter,
    };
    clean(text)
        .trim()
        .chars()
        .map(|letter| narrow(letter).to_ascii_lowercase())
        .collect()
}

/// The start of a player's text, fit to be quoted in a message.
pub fn excerpt(text: &str) -> String {
    let text = clean(text);
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text,
    }
}
