//! Korean particles and verb endings, which change with the last sound of the word before them.

/// The numbers that Hangul gives to the final consonants ㄴ and ㄹ.
const NIEUN: u32 = 4;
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

/// `clause`, whose verb is in its dictionary form, with the `ending` 고 (and), 면 (if) or ㄴ다
/// (a plain statement). A clause with no verb, such as "첫 판에", is left as it is.
pub fn with_ending(clause: &str, ending: &str) -> String {
    let stem = clause.strip_suffix('다');
    let Some(stem) = stem.filter(|_| !clause.ends_with("마다")) else {
        return clause.to_owned();
    };
    let is_open = matches!(final_consonant(stem), 0 | RIEUL);
    match ending {
        "면" if !is_open => format!("{stem}으면"),
        "ㄴ다" if stem.ends_with(['있', '없']) => clause.to_owned(),
        "ㄴ다" if is_open => format!("{}다", closed_by_nieun(stem)),
        "ㄴ다" => format!("{stem}는다"),
        _ => format!("{stem}{ending}"),
    }
}

/// `stem` with ㄴ as its last syllable's final consonant.
fn closed_by_nieun(stem: &str) -> String {
    let mut closed = stem.to_owned();
    let last = closed.pop().map(u32::from);
    let last = last.and_then(|last| char::from_u32(last - final_consonant(stem) + NIEUN));
    closed.extend(last);
    closed
}
