//! Says what is wrong with the arguments. clap finds the mistake, but speaks only English.

use std::error::Error;
use std::fmt;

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

/// The mistake, then any options and the nearest of them. Empty for a kind of mistake that has no
/// words of ours.
pub fn sentences(error: &clap::Error) -> Vec<Phrase> {
    let part = |kind| match error.get(kind) {
        Some(ContextValue::String(text)) if !text.is_empty() => Some(text.clone()),
        Some(ContextValue::Strings(texts)) if !texts.is_empty() => Some(texts.join(", ")),
        _ => None,
    };
    let flag = part(ContextKind::InvalidArg).unwrap_or_default();
    let mistake = match (error.kind(), part(ContextKind::InvalidValue)) {
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, None) => {
            say!("cli-usage-no-value", flag = flag)
        }
        (
            ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues,
            Some(value),
        ) => {
            say!("cli-usage-value", flag = flag, value = value)
        }
        (ErrorKind::UnknownArgument, _) => say!("cli-usage-unknown", word = flag),
        (ErrorKind::InvalidSubcommand, _) => {
            say!(
                "cli-usage-unknown",
                word = part(ContextKind::InvalidSubcommand).unwrap_or_default()
            )
        }
        (ErrorKind::MissingRequiredArgument, _) => say!("cli-usage-missing", flag = flag),
        (ErrorKind::ArgumentConflict, _) => {
            say!(
                "cli-usage-conflict",
                flag = flag,
                other = part(ContextKind::PriorArg).unwrap_or_default()
            )
        }
        _ => return Vec::new(),
    };
    let why = error
        .source()
        .and_then(|source| source.downcast_ref::<BadValue>())
        .map(|why| why.0.clone());
    let options =
        part(ContextKind::ValidValue).map(|options| say!("cli-usage-options", options = options));
    let suggested = [
        ContextKind::SuggestedValue,
        ContextKind::SuggestedArg,
        ContextKind::SuggestedSubcommand,
    ];
    // Of several, clap puts the nearest last.
    let nearest = suggested.into_iter().find_map(part);
    let nearest = nearest.as_deref().and_then(|all| all.rsplit(", ").next());
    let nearest = nearest.map(|nearest| say!("cli-usage-nearest", nearest = nearest));
    [
        Some(mistake),
        why,
        options,
        nearest,
        Some(say!("cli-usage-help")),
    ]
    .into_iter()
    .flatten()
    .collect()
}
