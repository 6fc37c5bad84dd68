//! Reading a line as a command and the text that goes with it.

use super::command::{Command, Request};
use super::refused::{LineError, Refused};
use super::vocabulary;
use crate::cli::lines::InputLine;
use crate::rules::{Run, Seen, Verb};
use crate::text::say;
use crate::text::typed::{self, LONGEST_LINE};

struct SplitLine<'a> {
    command: &'static Command,
    rest: &'a str,
}

/// `None` for a line that is blank or only a comment.
pub fn read(line: &InputLine, run: &Run, seen: &Seen) -> Option<Result<Request, Refused>> {
    let InputLine::Text(text) = line else {
        let why = say!("plain-too-long", most = LONGEST_LINE);
        return Some(Err(Refused::new(LineError::LineTooLong, why)));
    };
    let text = typed::fold(text);
    let uncommented = text.split('#').next()?.trim_end();
    if uncommented.is_empty() {
        return None;
    }
    Some(read_text(uncommented, run, seen))
}

fn read_text(text: &str, run: &Run, seen: &Seen) -> Result<Request, Refused> {
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(Refused::new(LineError::NotUtf8, say!("plain-not-utf8")));
    }
    let text = text
        .trim_matches(['"', '\''])
        .trim_end_matches(['.', '!', ';', ',', ' ']);
    let Some(line) = split_after_lead_in(text, seen).or_else(|| split(text, seen)) else {
        return Err(unknown(text, run, seen));
    };
    // 을 and 를 mark the object in Korean: `만원을 굴리기`.
    let rest = line
        .rest
        .trim_matches([' ', ':', '=', '"', '\''])
        .trim_end_matches(['을', '를']);
    line.command.request(rest, run, seen)
}

/// For a line such as `go to sleep` or `play slots 100`, whose first word alone would be another
/// command.
fn split_after_lead_in<'a>(text: &'a str, seen: &Seen) -> Option<SplitLine<'a>> {
    let (lead, mut text) = text.split_once(' ')?;
    if !["go", "buy", "play"].contains(&lead) {
        return None;
    }
    for filler in ["to ", "the ", "a "] {
        text = text.strip_prefix(filler).unwrap_or(text);
    }
    let line = split(text, seen)?;
    let fits = matches!(
        (lead, line.command.verb(seen)?),
        ("go", Verb::Sleep) | ("buy", Verb::Ticket) | ("play", Verb::Bet(_))
    );
    fits.then_some(line)
}

fn split<'a>(text: &'a str, seen: &Seen) -> Option<SplitLine<'a>> {
    // The whole line may be one command of several words: `double down`.
    let is_only_words = text
        .chars()
        .all(|letter| letter.is_alphabetic() || matches!(letter, ' ' | '-' | '?'));
    if is_only_words && let Some(command) = vocabulary::spelt(&text.replace([' ', '-'], ""), seen) {
        return Some(SplitLine { command, rest: "" });
    }
    let end = text.find(|letter: char| !letter.is_alphabetic());
    let (first, rest) = text.split_at(end.unwrap_or(text.len()));
    match vocabulary::spelt(first, seen) {
        Some(command) => Some(SplitLine { command, rest }),
        None => split_korean(text, seen),
    }
}

/// Korean may run the command and the rest together, or put the command last. The longest spelling
/// wins.
fn split_korean<'a>(text: &'a str, seen: &Seen) -> Option<SplitLine<'a>> {
    let mut readings = Vec::new();
    for command in vocabulary::commands(seen) {
        for word in command.spellings() {
            // One syllable is too little to go on: 예 (yes) begins 예순 (sixty).
            if word.is_ascii() || word.chars().count() == 1 {
                continue;
            }
            if let Some(rest) = text.strip_prefix(word).or(text.strip_suffix(word)) {
                readings.push(SplitLine { command, rest });
            }
        }
    }
    readings.into_iter().min_by_key(|line| line.rest.len())
}

fn unknown(text: &str, run: &Run, seen: &Seen) -> Refused {
    let word = typed::excerpt(text.split(' ').next().unwrap_or(text));
    let why = match vocabulary::nearest(&word, run, seen) {
        Some(nearest) => say!("plain-unknown-near", word = word, nearest = nearest),
        None => say!("plain-unknown", word = word),
    };
    Refused::new(LineError::UnknownCommand, why)
}
