//! Words that no catalogue may use.

use super::Lang;
use super::catalogue_files::catalogues;

/// Each line of text in every language, without its name, and the file that it is in.
fn lines() -> impl Iterator<Item = (&'static str, &'static str)> {
    let files = Lang::ALL.iter().flat_map(|lang| catalogues(*lang));
    files.flat_map(|file| {
        let lines = file.text.lines();
        let texts = lines.filter(|line| !line.starts_with('#')).map(|line| {
            let named = line.split_once(" =");
            named.map_or(line, |(_, text)| text)
        });
        texts.map(|text| (file.path, text))
    })
}

/// Whether `text` has `word`, and not as part of a longer English word or of a variable's name.
fn has_word(text: &str, word: &str) -> bool {
    let joins = |letter: char| letter.is_ascii_alphanumeric() || "'$-%}[".contains(letter);
    text.match_indices(word).any(|(at, _)| {
        let is_joined = text[..at].ends_with(joins) || text[at + word.len()..].starts_with(joins);
        !word.is_ascii() || !is_joined
    })
}

#[test]
fn no_term_that_the_glossary_has_retired_is_in_use() {
    /// The same letters, meaning something else.
    const INNOCENT: [&str; 5] = ["모두 열기", "화면 열기", "열기 전", "일주일째", "Lead pip"];
    let rows = include_str!("../../docs/glossary.md").lines();
    let cells = rows.filter_map(|row| row.strip_prefix('|')?.split('|').nth(3));
    let retired: Vec<&str> = cells
        .skip(2)
        .flat_map(|cell| cell.split(',').map(str::trim))
        .filter(|word| !word.is_empty())
        .collect();
    assert!(retired.contains(&"열기") && retired.contains(&"pip"));
    for (file, text) in lines() {
        let text = INNOCENT
            .iter()
            .fold(text.to_owned(), |text, it| text.replace(it, ""));
        for word in &retired {
            assert!(!has_word(&text, word), "{file} says {word}: {text}");
        }
    }
}

#[test]
fn no_sentence_on_screen_spells_out_a_key_that_can_be_moved() {
    // These are about typed commands and files, or about the keys themselves.
    let is_exempt = |file: &str| {
        ["plain", "cli", "packs", "keys"]
            .iter()
            .any(|it| file.ends_with(&format!("/{it}.ftl")))
    };
    let letters = ('b'..='z').map(String::from);
    let keys: Vec<String> = letters.chain(["Tab".into(), "Space".into()]).collect();
    for (file, text) in lines().filter(|(file, _)| !is_exempt(file)) {
        for key in &keys {
            assert!(!has_word(text, key), "{file} names {key}: {text}");
        }
    }
}
