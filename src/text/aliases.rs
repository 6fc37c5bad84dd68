//! Other names that may be typed for a thing, so that rewording a name breaks no script.

use super::Phrase;

/// A name's message, and something else that it answers to.
const ALIASES: &[(&str, &str)] = &[
    ("hustle-doctoring-remove", "File"),
    ("hustle-doctoring-remove", "줄질"),
    ("hustle-lesson-run", "Lesson: runs"),
    ("hustle-lesson-run", "연속 수련"),
    ("hustle-trick-cold-deck", "탄"),
    ("hustle-trick-palmed-die", "손바닥 패"),
    ("joker-first-customer", "마수걸이"),
    ("joker-gravedigger", "산역꾼"),
    ("joker-silent-partner", "전주"),
];

pub fn of(name: &Phrase) -> impl Iterator<Item = &'static str> {
    let own = ALIASES.iter().filter(|(key, _)| *key == name.key());
    own.map(|(_, alias)| *alias)
}
