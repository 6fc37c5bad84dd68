//! What the hotkeys type on keyboards other than the American one.

use std::iter;

use unicode_normalization::UnicodeNormalization;

/// What some keys type, and those keys.
const LAYOUTS: [(&str, &str); 6] = [
    // Korean, and the letters that Shift changes.
    (
        "ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋ",
        LETTERS,
    ),
    ("ㅃㅉㄸㄲㅆㅒㅖ", "qwertop"),
    // Russian, and the one letter that differs in Ukrainian.
    ("фисвуапршолдьтщзйкыегмцчня", LETTERS),
    ("і", "s"),
    // Greek, whose `q` is a semicolon.
    ("αβψδεφγηιξκλμνοπρστθωςχυζ", "abcdefghijklmnoprstuvwxyz"),
    // French, where a digit needs Shift, and the Belgian 6.
    ("&é\"'(-è_çà§", "12345678906"),
];
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

/// The key, in lower case, that was pressed to type `typed`. Anything unknown stands for itself.
pub fn key_that_types(typed: char) -> char {
    let typed = plain(typed);
    if typed.is_ascii_alphanumeric() {
        return typed;
    }
    let mut keys = LAYOUTS
        .iter()
        .flat_map(|(characters, keys)| characters.chars().zip(keys.chars()));
    keys.find(|(character, _)| plain(*character) == typed)
        .map_or(typed, |(_, key)| key)
}

/// `typed` in lower case, and in one form out of the full-width, half-width and conjoining ones.
fn plain(typed: char) -> char {
    // Unicode's folding would also make a 2 of `²`, which has a key of its own beside the French 1.
    let has_forms = is_hangul(typed) || ('！'..='～').contains(&typed);
    let folded = has_forms
        .then(|| iter::once(typed).nfkc().next())
        .flatten()
        .unwrap_or(typed);
    folded.to_lowercase().next().unwrap_or(folded)
}

pub fn is_hangul(typed: char) -> bool {
    is_conjoining(typed) || matches!(typed, 'ㄱ'..='ㆎ' | '가'..='힣' | '\u{ffa1}'..='\u{ffdc}')
}

/// Whether it is a Hangul letter that joins with the next to make a syllable.
pub fn is_conjoining(typed: char) -> bool {
    ('\u{1100}'..='\u{11ff}').contains(&typed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_known_by_whatever_it_types() {
        for (key, typed) in [
            ('n', "nNｎＮㅜ\u{116e}тТνΝ"),
            ('s', "ㄴ\u{1102}\u{ffa4}ыі"),
            ('q', "ㅂㅃй"),
            ('1', "1１&"),
        ] {
            assert_eq!(
                typed.chars().map(key_that_types).collect::<Vec<_>>(),
                vec![key; typed.chars().count()]
            );
        }
        assert_eq!(
            "éÉà²?？누".chars().map(key_that_types).collect::<String>(),
            "220²??누"
        );
        assert!(
            LAYOUTS
                .iter()
                .all(|(characters, keys)| characters.chars().count() == keys.len())
        );
    }
}
