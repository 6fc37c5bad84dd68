//! How what people type is read. One reader for each kind of value serves the screen, line mode and
//! flags.

pub mod amount;
pub mod cards;
pub mod choice;
mod number;
#[cfg(test)]
mod tests;
pub mod ticket;

use unicode_normalization::UnicodeNormalization;

/// The most bytes that a typed line may have.
pub const LONGEST_LINE: usize = 4096;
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

fn is_invisible(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(letter, '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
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

/// A whole number that is not money, such as a seed or a slot.
pub fn whole(text: &str) -> Option<u64> {
    (text.len() <= LONGEST_LINE).then(|| number::read(&fold(text)).ok())?
}

/// The start of a player's text, fit to be quoted in a message.
pub fn excerpt(text: &str) -> String {
    let text = clean(text);
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text,
    }
}

/// Meanings, each with its spellings between spaces.
pub type Lexicon<T> = [(T, &'static str)];

/// The meaning of the longest spelling that `text` starts with, and the text after it.
fn longest<'a, T: Copy>(text: &'a str, lexicon: &Lexicon<T>) -> Option<(T, &'a str)> {
    lexicon
        .iter()
        .flat_map(|(meaning, words)| {
            words
                .split(' ')
                .filter_map(|word| Some((*meaning, text.strip_prefix(word)?)))
        })
        .min_by_key(|(_, rest)| rest.len())
}

/// Splits `text` after the digits that it starts with.
fn digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}
