//! Clauses into sentences, and sentences into a description.

use crate::text::{Phrase, say};

/// One after another.
pub fn sentences(all: impl IntoIterator<Item = Phrase>) -> Phrase {
    joined("ability-sentences", all).unwrap_or_else(|| Phrase::verbatim(""))
}

pub fn sentence(clause: Phrase) -> Phrase {
    say!("ability-sentence", words = clause)
}

/// "a, b, c", or `None` of nothing.
pub fn listed(all: impl IntoIterator<Item = Phrase>) -> Option<Phrase> {
    joined("ability-list", all)
}

/// "this, that, and the other", or `None` of nothing.
pub fn one_clause(all: impl IntoIterator<Item = Phrase>) -> Option<Phrase> {
    let mut all = Vec::from_iter(all);
    let last = all.pop();
    let others = joined("ability-and-then", all);
    joined("ability-and-also", others.into_iter().chain(last))
}

/// By the message `key`, which takes a `$first` and a `$second`.
pub fn joined(key: &'static str, all: impl IntoIterator<Item = Phrase>) -> Option<Phrase> {
    join_all(key, &mut all.into_iter())
}

fn join_all(key: &'static str, all: &mut dyn Iterator<Item = Phrase>) -> Option<Phrase> {
    let nothing = Phrase::verbatim("");
    all.filter(|phrase| *phrase != nothing)
        .reduce(|first, second| Phrase::new(key).with("first", first).with("second", second))
}
