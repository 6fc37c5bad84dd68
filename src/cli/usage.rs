//! Says what is wrong with the arguments. clap finds the mistake, but speaks only English.

use std::error::Error;
use std::fmt;
use std::io::{self, Write};

use clap::error::{ContextKind, ContextValue, ErrorKind};

use crate::text::{Lang, Phrase, say};

/// Why a flag's value will not do.
#[derive(Debug)]
pub struct BadValue(pub Phrase);

impl BadValue {
    pub fn outside(least: u64, most: u64) -> Self {
        Self(say!(
            "cli-usage-range",
            least = least.to_string(),
            most = most.to_string()
        ))
    }
}

impl fmt::Display for BadValue {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&Lang::En.say(&self.0))
    }
}

impl Error for BadValue {}

/// Prints it in our words if we have any for it, and else as clap does.
pub fn print(error: &clap::Error, lang: Lang) -> io::Result<()> {
    let sentences: Vec<String> = sentences(error)
        .iter()
        .map(|sentence| lang.say(sentence))
        .collect();
    if sentences.is_empty() {
        error.print()
    } else {
        writeln!(io::stderr(), "lastwon: {}", sentences.join("\n"))
    }
}

/// The mistake, then any options and the nearest of them. Empty for a kind of mistake that has no
/// words of ours.
fn sentences(error: &clap::Error) -> Vec<Phrase> {
    let Some(mistake) = mistake(error) else {
        return Vec::new();
    };
    let mut sentences = vec![mistake];
    if let Some(source) = error.source()
        && let Some(BadValue(why)) = source.downcast_ref()
    {
        sentences.push(why.clone());
    }
    if let Some(options) = detail(error, ContextKind::ValidValue) {
        sentences.push(say!("cli-usage-options", options = options));
    }
    if let Some(nearest) = nearest(error) {
        sentences.push(say!("cli-usage-nearest", nearest = nearest));
    }
    sentences.push(say!("cli-usage-help"));
    sentences
}

fn mistake(error: &clap::Error) -> Option<Phrase> {
    use ErrorKind::*;
    let text = |kind| detail(error, kind).unwrap_or_default();
    let flag = text(ContextKind::InvalidArg);
    Some(
        match (error.kind(), detail(error, ContextKind::InvalidValue)) {
            (InvalidValue | ValueValidation, None) => say!("cli-usage-no-value", flag = flag),
            (InvalidValue | ValueValidation | TooManyValues, Some(value)) => {
                say!("cli-usage-value", flag = flag, value = value)
            }
            (UnknownArgument, _) => say!("cli-usage-unknown", word = flag),
            (InvalidSubcommand, _) => {
                let word = text(ContextKind::InvalidSubcommand);
                say!("cli-usage-unknown", word = word)
            }
            (MissingRequiredArgument, _) => say!("cli-usage-missing", flag = flag),
            (ArgumentConflict, _) => {
                let other = text(ContextKind::PriorArg);
                say!("cli-usage-conflict", flag = flag, other = other)
            }
            _ => return None,
        },
    )
}

/// The value, flag or command that was most likely meant.
fn nearest(error: &clap::Error) -> Option<String> {
    let all = detail(error, ContextKind::SuggestedValue)
        .or_else(|| detail(error, ContextKind::SuggestedArg))
        .or_else(|| detail(error, ContextKind::SuggestedSubcommand))?;
    // Of several, clap puts the nearest last.
    all.rsplit(", ").next().map(str::to_owned)
}

/// One of the things that clap knows about the mistake, as text.
fn detail(error: &clap::Error, kind: ContextKind) -> Option<String> {
    match error.get(kind)? {
        ContextValue::String(text) if !text.is_empty() => Some(text.clone()),
        ContextValue::Strings(texts) if !texts.is_empty() => Some(texts.join(", ")),
        _ => None,
    }
}
