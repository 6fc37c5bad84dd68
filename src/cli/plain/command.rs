//! Reading a line as a command.

use unicode_normalization::UnicodeNormalization;

use super::parts;
use crate::cli::lines::InputLine;
use crate::rules::cards::Card;
use crate::rules::nudge::Nudges;
use crate::rules::{Action, Limits, Move, Refusal, Run, Seen, Table, Verb, Won};
use crate::text::typed::{self, LONGEST_LINE};
use crate::text::{Lang, Phrase, say};

/// A word that can start a line. What `help` says of it is `plain-help-NAME` in the catalogues.
pub struct Command {
    /// Its spellings, between spaces: its name, then its Korean name, then any others. One of
    /// several words is run together.
    pub words: &'static str,
    pub does: Does,
}

pub enum Does {
    /// Makes a move.
    Move {
        /// What the word means in this run, if anything.
        verb: fn(&Seen) -> Option<Verb>,
        /// Reads the rest of the line. The verb is known to be on offer.
        read: fn(&Rest) -> Result<Action, Refused>,
    },
    /// Makes this move, which needs nothing more said.
    Just(Action),
    /// Reads the rest of the line against the run, for a word that is not just one verb. The rules
    /// judge any move after.
    Ask {
        /// Whether it is worth mentioning when this verb is on offer.
        serves: fn(Verb, &Seen) -> bool,
        read: fn(&str, &Seen) -> Result<Request, Refused>,
    },
    /// Says something, and changes nothing.
    Show(Topic),
    Quit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Status,
    Help,
    Shop,
    Charms,
    Odds(Table, Won),
}

/// What a line asks for.
#[derive(Debug, PartialEq)]
pub enum Request {
    Act(Action),
    /// Tells what these would do, and keeps them for a [`Self::Confirm`].
    Preview(Nudges),
    /// Confirms the last preview, if there has been one since the last move.
    Confirm,
    Show(Topic),
    Quit,
}

/// Why a line changed nothing. Scripts depend on the codes, so they are never renamed.
#[derive(Debug, PartialEq)]
pub struct Refused {
    pub code: &'static str,
    pub why: Phrase,
}

impl Refused {
    pub fn new(code: &'static str, why: impl Into<Phrase>) -> Self {
        Self {
            code,
            why: why.into(),
        }
    }

    /// Refuses any words after a command that takes none.
    pub fn if_any(text: &str) -> Result<(), Self> {
        let extra = || {
            Self::new(
                "extra-words",
                say!("plain-extra-words", words = typed::excerpt(text)),
            )
        };
        if text.is_empty() {
            Ok(())
        } else {
            Err(extra())
        }
    }
}

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal.code(), refusal)
    }
}

/// What follows the command on its line.
pub struct Rest<'a> {
    pub text: &'a str,
    pub offer: Move,
}

impl Rest<'_> {
    pub fn amount(&self) -> Result<Won, Refused> {
        amount(self.text, self.offer.limits.ok_or(Refusal::NotHere)?)
    }

    pub fn cards(&self) -> Result<Vec<Card>, Refused> {
        cards(self.text)
    }

    pub fn numbers(&self) -> Result<Vec<u8>, Refused> {
        numbers(self.text)
    }
}

pub fn amount(text: &str, limits: Limits) -> Result<Won, Refused> {
    Ok(typed::amount::read(text)
        .map_err(|error| Refused::new("bad-amount", error.against(limits)))?
        .resolve(limits))
}

pub fn cards(text: &str) -> Result<Vec<Card>, Refused> {
    typed::cards::read(text).map_err(|error| Refused::new("bad-cards", error))
}

/// Small whole numbers, however many there are. One too large for any table reads as 255.
pub fn numbers(text: &str) -> Result<Vec<u8>, Refused> {
    const FILLERS: [&str; 8] = [
        "", "to", "for", "step", "steps", "square", "squares", "joker",
    ];
    let words = text
        .split([' ', ',', '번', '칸'])
        .filter(|word| !FILLERS.contains(word));
    let number = |word| typed::whole(word).map(|number| u8::try_from(number).unwrap_or(u8::MAX));
    let stray = |word| {
        Refused::new(
            "bad-number",
            say!("plain-bad-number", word = typed::excerpt(word)),
        )
    };
    words
        .map(|word| number(word).ok_or_else(|| stray(word)))
        .collect()
}

impl Command {
    pub fn name(&self) -> &'static str {
        self.word(Lang::En)
    }

    pub fn word(&self, lang: Lang) -> &'static str {
        self.words
            .split_ascii_whitespace()
            .nth(usize::from(lang == Lang::Ko))
            .unwrap_or(self.words)
    }

    pub fn help(&self) -> Phrase {
        Phrase::of("plain-help", self.name())
    }

    pub fn verb(&self, seen: &Seen) -> Option<Verb> {
        match &self.does {
            Does::Move { verb, .. } => verb(seen),
            Does::Just(action) => Some(action.verb()),
            Does::Ask { .. } | Does::Show(_) | Does::Quit => None,
        }
    }

    pub fn serves(&self, verb: Verb, seen: &Seen) -> bool {
        if let Does::Ask { serves, .. } = self.does {
            serves(verb, seen)
        } else {
            self.verb(seen) == Some(verb)
        }
    }

    /// Whether it answers the opening question, and that is past.
    pub fn is_spent(&self, run: &Run) -> bool {
        matches!(self.does, Does::Just(Action::Yes | Action::No)) && run.offer(Verb::Yes).is_err()
    }

    /// Refuses a line that gives it too many numbers or too few.
    pub fn misused(name: &str) -> Refused {
        Refused::new("bad-number", Phrase::of("plain-help", name))
    }

    fn request(&self, text: &str, run: &Run, seen: &Seen) -> Result<Request, Refused> {
        match &self.does {
            Does::Show(topic) => Ok(Request::Show(*topic)),
            Does::Move { verb, read } => {
                let absent = if seen.ending.is_some() {
                    Refusal::RunOver
                } else {
                    Refusal::NotHere
                };
                read(&Rest {
                    text,
                    offer: run.offer(verb(seen).ok_or(absent)?)?,
                })
                .map(Request::Act)
            }
            Does::Ask { read, .. } => read(text, seen),
            Does::Just(action) => Refused::if_any(text).map(|()| Request::Act(action.clone())),
            Does::Quit => Refused::if_any(text).map(|()| Request::Quit),
        }
    }
}

/// `None` for a line that is blank or only a comment.
pub fn read(line: &InputLine, run: &Run, seen: &Seen) -> Option<Result<Request, Refused>> {
    let InputLine::Text(text) = line else {
        return Some(Err(Refused::new(
            "line-too-long",
            say!("plain-too-long", most = LONGEST_LINE),
        )));
    };
    let text = typed::fold(text);
    let text = text
        .split('#')
        .next()
        .map(str::trim_end)
        .filter(|text| !text.is_empty())?;
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Some(Err(Refused::new("not-utf8", say!("plain-not-utf8"))));
    }
    let text = text
        .trim_matches(['"', '\''])
        .trim_end_matches(['.', '!', ';', ',', ' ']);
    Some(
        match after_lead_in(text, seen).or_else(|| split(text, seen)) {
            Some((command, rest)) => {
                let rest = rest
                    .trim_matches([' ', ':', '=', '"', '\''])
                    .trim_end_matches(['을', '를']);
                command.request(rest, run, seen)
            }
            None => Err(unknown(text, run, seen)),
        },
    )
}

/// The command in a line such as `go to sleep` or `play slots 100`, whose first word alone would be
/// another.
fn after_lead_in<'a>(text: &'a str, seen: &Seen) -> Option<(&'static Command, &'a str)> {
    let (lead, text) = text
        .split_once(' ')
        .filter(|(lead, _)| matches!(*lead, "go" | "buy" | "play"))?;
    let text = ["to ", "the ", "a "]
        .into_iter()
        .fold(text, |text, word| text.strip_prefix(word).unwrap_or(text));
    let (command, rest) = split(text, seen)?;
    let fits = matches!(
        (lead, command.verb(seen)?),
        ("go", Verb::Sleep) | ("buy", Verb::Ticket) | ("play", Verb::Bet(_))
    );
    fits.then_some((command, rest))
}

/// The command in `text`, and the rest. Korean may run the two together, or put the command last.
fn split<'a>(text: &'a str, seen: &Seen) -> Option<(&'static Command, &'a str)> {
    let find = |word: &str| parts::spelt(word, seen.mode);
    let (first, rest) = text.split_at(
        text.find(|letter: char| !letter.is_alphabetic())
            .unwrap_or(text.len()),
    );
    let worded = rest
        .chars()
        .all(|letter| letter.is_alphabetic() || matches!(letter, ' ' | '-' | '?'));
    let whole = worded
        .then(|| find(&text.replace([' ', '-'], "")))
        .flatten()
        .map(|command| (command, ""));
    whole.or_else(|| Some((find(first)?, rest))).or_else(|| {
        if text.is_ascii() {
            return None;
        }
        let korean = |command: &'static Command| {
            // One syllable is too little to go on: 예 begins 예순.
            let words = command
                .words
                .split(' ')
                .filter(|word| !word.is_ascii() && word.chars().count() > 1);
            words.filter_map(move |word| {
                Some((
                    command,
                    text.strip_prefix(word).or(text.strip_suffix(word))?,
                ))
            })
        };
        parts::commands(seen.mode)
            .flat_map(korean)
            .min_by_key(|(_, rest)| rest.len())
    })
}

fn unknown(text: &str, run: &Run, seen: &Seen) -> Refused {
    let word = typed::excerpt(text.split(' ').next().unwrap_or(text));
    // Hangul is compared by its letters, so that one wrong key is one edit.
    let letters = |word: &str| {
        if word.is_ascii() {
            word.to_owned()
        } else {
            word.nfd().collect()
        }
    };
    let typed = letters(&word);
    let likeness = |spelling: &str| {
        let spelling = letters(spelling);
        let begun = if typed.len() > 1 && spelling.starts_with(&typed) {
            0.5
        } else {
            0.0
        };
        let length = typed.chars().count().max(spelling.chars().count());
        1.0 - strsim::osa_distance(&typed, &spelling) as f64 / length as f64 + begun
    };
    let nearest = parts::commands(seen.mode)
        .filter(|command| !command.is_spent(run))
        .flat_map(|command| {
            command
                .words
                .split(' ')
                .map(move |spelling| (command, spelling))
        })
        .filter(|(_, spelling)| spelling.is_ascii() == typed.is_ascii() && spelling.len() > 1)
        .map(|(command, spelling)| {
            (
                likeness(spelling),
                command.word(if spelling.is_ascii() {
                    Lang::En
                } else {
                    Lang::Ko
                }),
            )
        })
        .filter(|(likeness, _)| *likeness >= 0.5)
        .min_by(|left, right| right.0.total_cmp(&left.0));
    Refused::new(
        "unknown-command",
        match nearest {
            Some((_, nearest)) => say!("plain-unknown-near", word = word, nearest = nearest),
            None => say!("plain-unknown", word = word),
        },
    )
}
