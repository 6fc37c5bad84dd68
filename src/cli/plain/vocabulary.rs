//! Finding commands: those of a run, by a spelling, by a verb, or by a near miss.

use unicode_normalization::UnicodeNormalization;

use super::command::Command;
use super::parts;
use crate::rules::{Move, Run, Seen, Verb};
use crate::text::Lang;

/// A spelling is suggested for an unknown word from this [`likeness`] up.
const LEAST_LIKENESS: f64 = 0.5;

/// The commands of this run, in the order that `help` lists them.
pub fn commands(seen: &Seen) -> impl Iterator<Item = &'static Command> {
    parts::of(seen).flat_map(move |part| {
        let all = part.commands().iter();
        all.filter(move |command| part.has_command(command, seen))
    })
}

/// The command with this spelling. One that the run does not have is known too, so that the rules
/// can say why it does not belong.
pub fn spelt(word: &str, seen: &Seen) -> Option<&'static Command> {
    let of_any_run = parts::ALL.iter().flat_map(|part| part.commands());
    commands(seen)
        .chain(of_any_run)
        .find(|command| command.spellings().any(|spelling| spelling == word))
}

pub fn for_verb(verb: Verb, seen: &Seen) -> Option<&'static Command> {
    commands(seen).find(|command| command.verb(seen) == Some(verb))
}

/// The commands that are of use now, in the order of the moves.
pub fn for_moves(moves: &[Move], seen: &Seen) -> Vec<&'static Command> {
    let all: Vec<&Command> = commands(seen).collect();
    let mut useful: Vec<&Command> = Vec::new();
    for offer in moves {
        for &command in &all {
            if command.serves(offer.verb, seen) {
                // It is listed where it last serves, and so after all the moves that it is about.
                useful.retain(|listed| listed.name != command.name);
                useful.push(command);
            }
        }
    }
    useful
}

/// The command that `word` may be a slip for, as it is written in the same language.
pub fn nearest(word: &str, run: &Run, seen: &Seen) -> Option<&'static str> {
    let typed = letters(word);
    let lang = if typed.is_ascii() { Lang::En } else { Lang::Ko };
    let mut nearest = None;
    let mut best = 0.0;
    for command in commands(seen).filter(|command| !command.is_spent(run)) {
        for spelling in command.spellings() {
            if spelling.is_ascii() != typed.is_ascii() || spelling.len() == 1 {
                continue;
            }
            let likeness = likeness(&typed, &letters(spelling));
            if likeness >= LEAST_LIKENESS && likeness > best {
                best = likeness;
                nearest = Some(command.word(lang));
            }
        }
    }
    nearest
}

/// Takes Hangul syllables apart, so that one wrong key is one edit.
fn letters(word: &str) -> String {
    word.nfd().collect()
}

/// 1 for the same word and 0 for one with nothing in common, plus a half if `typed` begins
/// `spelling`.
fn likeness(typed: &str, spelling: &str) -> f64 {
    let length = typed.chars().count().max(spelling.chars().count());
    let unchanged = 1.0 - strsim::osa_distance(typed, spelling) as f64 / length as f64;
    if typed.len() > 1 && spelling.starts_with(typed) {
        unchanged + 0.5
    } else {
        unchanged
    }
}
