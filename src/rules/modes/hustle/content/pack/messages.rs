//! serde tells its errors only as sentences, with the words that matter between backticks. These
//! are put into a pack's own terms here.

use strum::VariantArray;

use super::mistake::Problem;
use super::stored::respelt;
use crate::rules::modes::hustle::content::numbers::Instalments;
use crate::rules::scoring::{Moment, Shape};

/// `written` is the text that the error points at.
pub fn problem_of(message: &str, written: &str) -> Problem {
    let first = quoted(message).next().unwrap_or_default();
    let expected = message.rsplit_once(", expected ").unwrap_or_default().1;
    let begins = |words| message.starts_with(words);
    if begins("unknown ") {
        unknown(first, expected)
    } else if begins("missing field") {
        Problem::Missing(first.to_owned())
    } else if begins("invalid type: floating point") {
        Problem::NotWhole
    } else if begins("invalid type: unit variant") {
        Problem::NeedsValue(respelt(written.trim_matches(['"', '\''])))
    } else if begins("wanted exactly 1 element") {
        Problem::OneAtATime
    } else if message == Instalments::MISTAKE {
        Problem::Instalments
    } else if expected == "a sequence" {
        Problem::NeedsList
    } else if expected.starts_with("struct ") || expected == "a map" {
        Problem::NeedsBraces
    } else if ["u8", "u32", "u64", "usize", "i8", "i32", "i64"].contains(&expected) {
        Problem::NeedsNumber
    } else {
        Problem::WrongKind(message.to_owned())
    }
}

fn quoted(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split('`').skip(1).step_by(2)
}

/// A word may be right, and only lack the key that goes before it.
fn unknown(word: &str, expected: &str) -> Problem {
    let key = if Moment::VARIANTS.iter().any(|it| <&str>::from(it) == word) {
        "when"
    } else if Shape::ALL.iter().any(|it| it.name() == word) {
        "holds"
    } else if ["spades", "hearts", "diamonds", "clubs"].contains(&word) {
        "suit"
    } else {
        ""
    };
    if !quoted(expected).any(|it| it == key) {
        return Problem::unknown(word, quoted(expected));
    }
    Problem::Unknown {
        word: word.to_owned(),
        nearest: vec![format!("{{ {key} = \"{word}\" }}")],
    }
}
