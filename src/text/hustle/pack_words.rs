//! A pack's names and flavours. Its Fluent files are read once, and only plain text is kept.

use unicode_width::UnicodeWidthStr;

use super::pack_fluent::{self, Placed, WIDEST_FLAVOUR};
use crate::rules::modes::hustle::content::Content;
use crate::rules::modes::hustle::content::pack::{Mistake, Pack, Problem};
use crate::text::{Lang, Phrase, typed};

/// In columns.
const WIDEST_NAME: usize = 24;

/// What the last of the run's packs that has `key` says for it. One language will do for both.
pub(super) fn look_up(key: &str, content: &Content) -> Option<Phrase> {
    let texts = content
        .packs
        .iter()
        .rev()
        .find_map(|it| it.words.get(key))?;
    let any = texts.values().next()?;
    // A replay may come from anyone, so its text is made safe here as well.
    let safe = |text: &str| typed::clean(text).chars().take(widest(key)).collect();
    Some(Phrase::translated(|lang| {
        safe(texts.get(lang.code()).unwrap_or(any))
    }))
}

fn widest(key: &str) -> usize {
    if key.ends_with("-flavour") {
        WIDEST_FLAVOUR
    } else {
        WIDEST_NAME
    }
}

pub fn file_of(lang: Lang) -> String {
    format!("{}.ftl", lang.code())
}

/// One kind of content that has words.
struct WordedKind<'a> {
    kind: &'static str,
    file: &'static str,
    /// The ids that have their words already.
    known: Vec<&'a str>,
}

fn worded_kinds(base: &Content) -> [WordedKind<'_>; 7] {
    let worded = |kind, file, known| WordedKind { kind, file, known };
    [
        worded("charm", "charms.toml", base.charms.names().collect()),
        worded("trick", "tricks.toml", base.tricks.names().collect()),
        worded("favour", "favours.toml", base.favours.names().collect()),
        worded("boss", "bosses.toml", base.bosses.names().collect()),
        worded("job", "jobs.toml", base.jobs.names().collect()),
        worded(
            "background",
            "backgrounds.toml",
            base.backgrounds.names().collect(),
        ),
        worded(
            "challenge",
            "challenges.toml",
            base.challenges.names().collect(),
        ),
    ]
}

/// Gives `pack`, which is to be laid over `base`, the words of its Fluent `files`.
pub fn read(pack: &mut Pack, files: &[(Lang, String)], base: &Content) -> Vec<Mistake> {
    let mut keys = Vec::new();
    // Each new entry is a mistake until its name has been read.
    let mut unnamed = Vec::new();
    let mut are_ids_known = true;
    for WordedKind { kind, file, known } in worded_kinds(base) {
        let own = pack.ids_in(file);
        are_ids_known &= own.is_some();
        let own = own.unwrap_or_default();
        for id in own.iter().map(|(id, _)| id.as_str()).chain(known.clone()) {
            keys.push(format!("hustle-{kind}-{id}"));
            keys.push(format!("hustle-{kind}-{id}-flavour"));
            keys.extend((kind == "background").then(|| format!("hustle-cheat-{id}")));
        }
        let added = own
            .iter()
            .filter(|(id, _)| id.is_ascii() && !known.contains(&id.as_str()));
        unnamed.extend(added.map(|(id, line)| (format!("hustle-{kind}-{id}"), file, *line)));
    }

    let mut mistakes = Vec::new();
    for (lang, text) in files {
        let file = file_of(*lang);
        let mut refuse = |line, problem| mistakes.push(Mistake::new(&file, line, problem));
        let mut unknown_keys = 0;
        for (key, Placed { line, text: words }) in pack_fluent::messages(text, &mut refuse) {
            if !keys.contains(&key) && are_ids_known && unknown_keys < Mistake::MOST_TOLD {
                unknown_keys += 1;
                refuse(
                    line,
                    Problem::unknown(&key, keys.iter().map(String::as_str)),
                );
            } else if words.width() > widest(&key) {
                refuse(line, Problem::TooWide { most: widest(&key) });
            }
            let texts = pack.words.entry(key).or_default();
            texts.insert(lang.code().to_owned(), words);
        }
    }
    for (key, file, line) in unnamed {
        if !pack.words.contains_key(&key) {
            mistakes.push(Mistake::new(file, line, Problem::Unnamed(key)));
        }
    }
    mistakes
}
