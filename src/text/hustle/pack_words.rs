//! A pack's names and flavours. Its Fluent files are read once, and only plain text is kept.

use std::collections::BTreeMap;

use fluent_bundle::{FluentBundle, FluentResource};
use unicode_width::UnicodeWidthStr;

use crate::rules::modes::hustle::content::Content;
use crate::rules::modes::hustle::content::pack::{Mistake, Pack, Problem, respelt};
use crate::text::{Lang, Phrase, typed};

/// In columns.
const WIDEST_NAME: usize = 24;
const WIDEST_FLAVOUR: usize = 120;
/// In bytes. Fluent's parser goes one call deeper for each bracket, so this also bounds its stack.
const LONGEST_MESSAGE: usize = 600;
const MOST_MESSAGES: usize = 1_000;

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
struct Family<'a> {
    kind: &'static str,
    file: &'static str,
    /// The ids that have their words already.
    known: Vec<&'a str>,
}

fn families(base: &Content) -> [Family<'_>; 7] {
    let family = |kind, file, known| Family { kind, file, known };
    [
        family("charm", "charms.toml", base.charms.names().collect()),
        family("trick", "tricks.toml", base.tricks.names().collect()),
        family("favour", "favours.toml", base.favours.names().collect()),
        family("boss", "bosses.toml", base.bosses.names().collect()),
        family("job", "jobs.toml", base.jobs.names().collect()),
        family(
            "background",
            "backgrounds.toml",
            base.backgrounds.names().collect(),
        ),
        family(
            "challenge",
            "challenges.toml",
            base.challenges.names().collect(),
        ),
    ]
}

/// Gives `pack`, which is to be laid over `base`, the words of its Fluent `files`.
pub fn read(pack: &mut Pack, files: &[(Lang, String)], base: &Content) -> Vec<Mistake> {
    let mut keys = Vec::new();
    let mut new = Vec::new();
    let mut are_ids_known = true;
    for Family { kind, file, known } in families(base) {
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
        new.extend(added.map(|(id, line)| (format!("hustle-{kind}-{id}"), file, *line)));
    }

    let mut mistakes = Vec::new();
    for (lang, text) in files {
        let file = file_of(*lang);
        let mut refuse = |line, problem| mistakes.push(Mistake::new(&file, line, problem));
        let mut strays = 0..Mistake::MOST_TOLD;
        for (key, (line, words)) in messages(text, &mut refuse) {
            if !keys.contains(&key) && are_ids_known && strays.next().is_some() {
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
    for (key, file, line) in new {
        if !pack.words.contains_key(&key) {
            mistakes.push(Mistake::new(file, line, Problem::Unnamed(key)));
        }
    }
    mistakes
}

/// The line and the text of each message, by its key.
fn messages(
    text: &str,
    refuse: &mut impl FnMut(usize, Problem),
) -> BTreeMap<String, (usize, String)> {
    let mut bundle = FluentBundle::default();
    bundle.set_use_isolating(false);
    let mut added = Vec::new();
    for (nth, (line, source)) in entries(text).into_iter().enumerate() {
        if nth == MOST_MESSAGES {
            refuse(line, Problem::Length(0..=MOST_MESSAGES));
            break;
        }
        let id = source
            .split('=')
            .next()
            .unwrap_or_default()
            .trim()
            .to_owned();
        match parse(source) {
            Ok(resource) => match bundle.add_resource(resource) {
                Ok(()) => added.push((line, id)),
                Err(_) => refuse(line, Problem::Twice(id)),
            },
            Err(problem) => refuse(line, problem),
        }
    }
    let mut messages = BTreeMap::new();
    for (line, id) in added {
        // A term is no message, and is there only for messages to use.
        let Some(pattern) = bundle.get_message(&id).and_then(|it| it.value()) else {
            continue;
        };
        let mut errors = Vec::new();
        let words = typed::clean(&bundle.format_pattern(pattern, None, &mut errors));
        if let Some(error) = errors.first() {
            refuse(line, Problem::Syntax(error.to_string()));
        }
        if !words.trim().is_empty() {
            let key = respelt(&id).replace("-flavor", "-flavour");
            messages.insert(key, (line, words.trim().to_owned()));
        }
    }
    messages
}

fn parse(source: String) -> Result<FluentResource, Problem> {
    if source.len() > LONGEST_MESSAGE {
        return Err(Problem::TooWide {
            most: WIDEST_FLAVOUR,
        });
    }
    FluentResource::try_new(source).map_err(|(_, errors)| Problem::Syntax(errors[0].to_string()))
}

/// The first line and the source of each message or term. One goes on for as long as its lines are
/// indented.
fn entries(text: &str) -> Vec<(usize, String)> {
    let mut entries: Vec<(usize, String)> = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        if line.starts_with('#') || line.trim().is_empty() {
            continue;
        }
        match entries.last_mut() {
            Some((_, source)) if line.starts_with([' ', '}']) => *source += &format!("\n{line}"),
            _ => entries.push((number, line.to_owned())),
        }
    }
    entries
}
