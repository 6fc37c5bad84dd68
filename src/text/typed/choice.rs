//! One of a few words, in a flag, a setting or a command. Case, quotes, spaces, hyphens and
//! underscores change nothing.

use super::fold;
use super::lexicon::Lexicon;
use crate::text::hotkeys::Shortcut;
use crate::text::{Lang, Phrase};

fn normalised(text: &str) -> String {
    fold(text).replace([' ', '-', '_', '"', '\'', '“', '”', '‘', ','], "")
}

/// The option whose own name `text` is.
pub fn named<T: Copy + Into<&'static str>>(
    text: &str,
    options: impl IntoIterator<Item = T>,
) -> Option<T> {
    let word = normalised(text);
    options
        .into_iter()
        .find(|option| normalised((*option).into()) == word)
}

/// The option that the game calls `text`, in either language.
pub fn called<T: Copy>(
    text: &str,
    options: impl IntoIterator<Item = T>,
    name: fn(T) -> Phrase,
) -> Option<T> {
    options
        .into_iter()
        .find(|option| is_called(text, &name(*option)))
}

/// Whether `text` is `name` in either language.
pub fn is_called(text: &str, name: &Phrase) -> bool {
    Lang::ALL.iter().any(|lang| is_same(text, &lang.say(name)))
}

pub fn is_same(text: &str, name: &str) -> bool {
    normalised(text) == normalised(name)
}

/// The meaning that has `text` among its spellings.
pub fn spelt<T: Copy>(text: &str, lexicon: &Lexicon<T>) -> Option<T> {
    let word = normalised(text);
    lexicon
        .iter()
        .find(|(_, spellings)| spellings.split(' ').any(|spelling| spelling == word))
        .map(|(meaning, _)| *meaning)
}

/// Whether `text` is one of `spellings`, which are parted by spaces.
pub fn is_one_of(text: &str, spellings: &str) -> bool {
    let word = normalised(text);
    spellings.split(' ').any(|spelling| spelling == word)
}

/// The options' names, for a message that says what is allowed.
pub fn list<T: Copy + Into<&'static str>>(options: &[T]) -> String {
    options
        .iter()
        .map(|option| (*option).into())
        .collect::<Vec<&str>>()
        .join(", ")
}

/// A language by its code, its name, or a locale such as `ko_KR.UTF-8`.
pub fn lang(text: &str) -> Option<Lang> {
    let language = text.split(['-', '_', '.']).next()?;
    spelt(
        language,
        &[
            (Lang::En, "en eng english 영어"),
            (Lang::Ko, "ko kr kor korean 한국어 한글"),
        ],
    )
}

pub fn switch(text: &str) -> Option<bool> {
    spelt(
        text,
        &[
            (true, "true t yes y on 1 예 네 켬 켜기"),
            (false, "false f no n off 0 아니요 아니오 끔 끄기"),
        ],
    )
}

/// A key, as `z`, `"z"` or `space`.
pub fn shortcut(text: &str) -> Option<Shortcut> {
    let letters: Vec<char> = text.trim().chars().collect();
    let names = [
        (' ', "space spacebar 스페이스 스페이스바"),
        ('\t', "tab 탭"),
    ];
    let typed = match letters[..] {
        [typed] | ['"' | '\'' | '“' | '‘', typed, '"' | '\'' | '”' | '’'] => typed,
        _ => spelt(text, &names)?,
    };
    Shortcut::that_types(typed)
}
