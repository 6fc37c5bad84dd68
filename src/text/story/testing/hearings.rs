//! Counts the cast's wordings in English text. It goes by the words alone, as a player does.

use std::collections::BTreeMap;

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};

use crate::text::Lang;
use crate::text::catalogue_files::catalogues;

const MOST_HEARINGS: usize = 3;
/// Stands for an argument in a wording.
const BLANK: &str = "_";

#[derive(Default)]
pub struct Hearings(BTreeMap<String, usize>);

impl Hearings {
    /// Each of `lines` may begin with its speaker's name.
    pub fn of<'a>(lines: impl IntoIterator<Item = &'a str>) -> Self {
        let wordings = wordings();
        let parted = Vec::from_iter(wordings.iter().map(|it| Vec::from_iter(it.split(BLANK))));
        let mut hearings = Self::default();
        for line in lines {
            let unnamed = line.split_once(": ").map_or(line, |(_, words)| words);
            let is_heard = |parts: &&Vec<&str>| fits(line, parts) || fits(unnamed, parts);
            let heard = parted
                .iter()
                .filter(is_heard)
                .map(|parts| parts.join(BLANK));
            if let Some(wording) = heard.max_by_key(String::len) {
                *hearings.0.entry(wording).or_default() += 1;
            }
        }
        hearings
    }

    /// Prints the counts as well, for `--nocapture`.
    pub fn assert_none_is_worn_out(&self, run: &str) {
        let heard: usize = self.0.values().sum();
        let most = self.0.values().max().unwrap_or(&0);
        let worn: Vec<_> = self.0.iter().filter(|it| *it.1 > MOST_HEARINGS).collect();
        println!(
            "{run}: {heard} lines in {} wordings, the commonest {most} times; {} worn out",
            self.0.len(),
            worn.len()
        );
        assert!(heard > 0, "{run}: nobody spoke");
        assert!(worn.is_empty(), "{run}: {worn:#?}");
    }
}

/// `wording` is its parts between the blanks.
fn fits(line: &str, wording: &[&str]) -> bool {
    let [first, middle @ .., last] = wording else {
        return line == wording[0];
    };
    let inside = line
        .strip_prefix(first)
        .and_then(|it| it.strip_suffix(last));
    let rest = inside.and_then(|inside| {
        let mut parts = middle.iter();
        parts.try_fold(inside, |rest, part| Some(rest.split_once(part)?.1))
    });
    rest.is_some()
}

/// All that the cast can say, but for bare facts, which are given as often as they arise.
fn wordings() -> Vec<String> {
    let is_fact = |key: &str| {
        key.starts_with("warning-") || key.starts_with("silence") || key.ends_with("-plain")
    };
    let files = catalogues(Lang::En).iter();
    let is_casts = |path: &str| path.ends_with("story.ftl") || path.ends_with("talk.ftl");
    let mut wordings = Vec::new();
    for file in files.filter(|file| is_casts(file.path)) {
        for entry in fluent_syntax::parser::parse(file.text).unwrap().body {
            if let Entry::Message(message) = entry
                && !is_fact(message.id.name)
            {
                let attributes = message.attributes.iter().map(|it| &it.value);
                wordings.extend(message.value.iter().chain(attributes).flat_map(forms));
            }
        }
    }
    wordings
}

/// One for each way that the pattern's selectors can go.
fn forms(pattern: &Pattern<&str>) -> Vec<String> {
    let mut starts = vec![String::new()];
    for element in &pattern.elements {
        let ends = match element {
            PatternElement::TextElement { value } => vec![(*value).to_owned()],
            PatternElement::Placeable {
                expression: Expression::Select { variants, .. },
            } => variants.iter().flat_map(|it| forms(&it.value)).collect(),
            PatternElement::Placeable { .. } => vec![BLANK.to_owned()],
        };
        let joined = |start: &String| Vec::from_iter(ends.iter().map(|end| start.clone() + end));
        starts = starts.iter().flat_map(joined).collect();
    }
    starts
}
