//! Korean particles, which change with the last sound of the word before them.

/// The number that Hangul gives to the final consonant ㄹ.
const RIEUL: u32 = 8;

/// `word` with the right one of `pair`, which gives the form after a consonant first: `"을/를"`.
pub fn with_particle(word: &str, pair: &str) -> String {
    let (closed, open) = pair.split_once('/').unwrap_or((pair, pair));
    let particle = match final_consonant(word) {
        0 => open,
        RIEUL if closed.starts_with("으로") => open,
        _ => closed,
    };
    format!("{word}{particle}")
}

/// The final consonant of `word` as it is read aloud, by its number in Hangul; 0 after a vowel.
fn final_consonant(word: &str) -> u32 {
    let last = word
        .chars()
        .rev()
        .find(|letter| letter.is_alphanumeric() || *letter == '%');
    // A digit or a Latin letter is stood in for by a syllable that ends in the same sound.
    let syllable = match last.map(|letter| letter.to_ascii_lowercase()) {
        Some(syllable @ '가'..='힣') => syllable,
        Some('1' | '7' | '8' | 'l' | 'r') => '일',
        Some('0' | '3' | '6' | 'm' | 'n') => '삼',
        _ => '이',
    };
    (u32::from(syllable) - u32::from('가')) % 28
}
/// A condition that ends in "if" (-면), ending in "and" (-고) instead.
pub fn with_and(condition: &str) -> String {
    let stem = condition
        .strip_suffix("으면")
        .or(condition.strip_suffix('면'));
    stem.map_or(condition.to_owned(), |stem| format!("{stem}고"))
}
