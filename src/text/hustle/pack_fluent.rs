//! Reads a pack's Fluent file into plain text, a message at a time, so that each mistake has its
//! line.

use std::collections::BTreeMap;

use fluent_bundle::{FluentBundle, FluentResource};

use crate::rules::modes::hustle::content::pack::{Problem, respelt};
use crate::text::typed;

/// In columns. No message may be wider.
pub const WIDEST_FLAVOUR: usize = 120;
/// In bytes. Fluent's parser goes one call deeper for each bracket, so this also bounds its stack.
const LONGEST_MESSAGE: usize = 600;
const MOST_MESSAGES: usize = 1_000;

/// Some text, and the line of the file that it begins on.
pub struct Placed {
    pub line: usize,
    pub text: String,
}

/// The words of each message, by its key. `refuse` is given the line of each problem.
pub fn messages(file: &str, refuse: &mut dyn FnMut(usize, Problem)) -> BTreeMap<String, Placed> {
    let mut bundle = FluentBundle::default();
    bundle.set_use_isolating(false);
    let mut ids = Vec::new();
    for (nth, Placed { line, text }) in entries(file).into_iter().enumerate() {
        if nth == MOST_MESSAGES {
            refuse(line, Problem::Length(0..=MOST_MESSAGES));
            break;
        }
        let id = text.split('=').next().unwrap_or_default().trim().to_owned();
        match parse(text) {
            Ok(resource) => match bundle.add_resource(resource) {
                Ok(()) => ids.push(Placed { line, text: id }),
                Err(_) => refuse(line, Problem::Twice(id)),
            },
            Err(problem) => refuse(line, problem),
        }
    }
    let mut messages = BTreeMap::new();
    for Placed { line, text: id } in ids {
        // A term is no message, and is there only for messages to use.
        let Some(pattern) = bundle.get_message(&id).and_then(|it| it.value()) else {
            continue;
        };
        let mut errors = Vec::new();
        let words = typed::clean(&bundle.format_pattern(pattern, None, &mut errors));
        if let Some(error) = errors.first() {
            refuse(line, Problem::Syntax(error.to_string()));
        }
        let text = words.trim().to_owned();
        if !text.is_empty() {
            let key = respelt(&id).replace("-flavor", "-flavour");
            messages.insert(key, Placed { line, text });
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

/// The source of each message or term. One goes on for as long as its lines are indented.
fn entries(file: &str) -> Vec<Placed> {
    let mut entries: Vec<Placed> = Vec::new();
    for (line, text) in (1..).zip(file.lines()) {
        if text.starts_with('#') || text.trim().is_empty() {
            continue;
        }
        match entries.last_mut() {
            Some(entry) if text.starts_with([' ', '}']) => entry.text += &format!("\n{text}"),
            _ => entries.push(Placed {
                line,
                text: text.to_owned(),
            }),
        }
    }
    entries
}
