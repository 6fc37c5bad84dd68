//! Reads figures back out of what a screen or a command has shown.

use crate::rules::Won;

/// The first amount in `text`, such as `−₩1,038` or `+1,038`.
pub fn amount_in(text: &str) -> Won {
    let start = text
        .find(|letter: char| letter.is_ascii_digit())
        .unwrap_or_else(|| panic!("no amount in {text:?}"));
    let digits = text[start..]
        .chars()
        .take_while(|letter| letter.is_ascii_digit() || *letter == ',');
    let size: i64 = digits
        .filter(char::is_ascii_digit)
        .collect::<String>()
        .parse()
        .unwrap();
    Won(if text[..start].trim_end_matches('₩').ends_with('−') {
        -size
    } else {
        size
    })
}

/// The first percentage in `text`, from 0 to 1.
pub fn chance_in(text: &str) -> f64 {
    let (before, _) = text
        .split_once('%')
        .unwrap_or_else(|| panic!("no chance in {text:?}"));
    let number = before
        .rsplit(|letter: char| !letter.is_ascii_digit() && letter != '.')
        .next()
        .unwrap();
    number.parse::<f64>().unwrap() / 100.0
}

/// What follows `words` in `text`.
#[track_caller]
pub fn after<'a>(text: &'a str, words: &str) -> &'a str {
    text.split_once(words)
        .unwrap_or_else(|| panic!("no {words:?} in\n{text}"))
        .1
}
