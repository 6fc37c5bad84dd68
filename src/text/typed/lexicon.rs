//! Lists of words, and the splitting of text into them.

/// Meanings, each with its spellings between spaces.
pub type Lexicon<T> = [(T, &'static str)];

/// The meaning of the longest spelling that `text` starts with, and the text after it.
pub fn split_word<'a, T: Copy>(text: &'a str, lexicon: &Lexicon<T>) -> Option<(T, &'a str)> {
    let mut longest: Option<(T, &str)> = None;
    for &(meaning, spellings) in lexicon {
        for spelling in spellings.split(' ') {
            if let Some(rest) = text.strip_prefix(spelling)
                && longest.is_none_or(|(_, shortest_rest)| rest.len() < shortest_rest.len())
            {
                longest = Some((meaning, rest));
            }
        }
    }
    longest
}

/// Splits `text` after the digits that it starts with.
pub fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}
