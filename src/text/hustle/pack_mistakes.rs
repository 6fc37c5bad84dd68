//! What is wrong with a pack, in words.

use std::path::Path;

use crate::rules::modes::hustle::content::pack::{FILES, MOST_BYTES, Mistake, Problem};
use crate::text::figures::grouped;
use crate::text::{Phrase, say, typed};

/// No more of the words that would do are listed.
const MOST_LISTED: usize = 40;
/// Nor more characters of what the pack or a parser said.
const LONGEST_QUOTE: usize = 160;

/// "charms.toml:4: ...", with `folder` in front.
pub fn located(mistake: &Mistake, folder: &Path) -> Phrase {
    let place = match &mistake.file {
        Some(file) => format!("{}:{}", folder.join(file).display(), mistake.line),
        None => folder.display().to_string(),
    };
    say!(
        "pack-mistake",
        place = typed::clean(&place),
        cause = cause(&mistake.problem)
    )
}

pub fn cause(problem: &Problem) -> Phrase {
    match problem {
        Problem::Unreadable(why) => say!("pack-unreadable", why = quote(why)),
        Problem::NotText => say!("pack-not-text"),
        Problem::Empty => say!("pack-empty", files = FILES.join(", ")),
        Problem::TooLarge => say!("pack-too-large", most = MOST_BYTES >> 10),
        Problem::TooManyPacks { most } => say!("pack-too-many", most = *most),
        Problem::Syntax(why) => say!("pack-syntax", why = quote(why)),
        Problem::Unknown { word, nearest } => match &nearest[..] {
            [nearest] => say!("pack-unknown-nearest", nearest = quote(nearest)),
            all if (2..=MOST_LISTED).contains(&all.len()) => {
                say!("pack-unknown-among", words = typed::clean(&all.join(", ")))
            }
            _ => say!("pack-unknown"),
        }
        .with("word", quote(word)),
        Problem::Missing(key) => say!("pack-missing", key = quote(key)),
        Problem::WrongKind(why) => say!("pack-wrong-kind", why = quote(why)),
        Problem::NeedsList => say!("pack-needs-list"),
        Problem::NeedsNumber => say!("pack-needs-number"),
        Problem::NeedsBraces => say!("pack-needs-braces"),
        Problem::NoHeading => say!("pack-no-heading"),
        Problem::NotHundredths => say!("pack-not-hundredths"),
        Problem::NoRound(word) => say!("pack-no-round", word = *word),
        Problem::NotWhole => say!("pack-not-whole"),
        Problem::OneAtATime => say!("pack-one-at-a-time"),
        Problem::NeedsValue(word) => say!("pack-needs-value", word = quote(word)),
        Problem::OutOfRange(allowed) => say!(
            "pack-out-of-range",
            least = number(*allowed.start()),
            most = number(*allowed.end())
        ),
        Problem::Length(allowed) => {
            say!(
                "pack-length",
                least = *allowed.start(),
                most = *allowed.end()
            )
        }
        Problem::Fixed(key) => say!("pack-fixed", key = quote(key)),
        Problem::Instalments => say!("pack-instalments"),
        Problem::BadId(id) => say!("pack-bad-id", id = quote(id)),
        Problem::Twice(word) => say!("pack-twice", word = quote(word)),
        Problem::NeverActs { effect, needs } => {
            say!("pack-never-acts", effect = *effect, needs = *needs)
        }
        Problem::CharmsOnly(effect) => say!("pack-charms-only", effect = *effect),
        Problem::NeedsCharges => say!("pack-needs-charges"),
        Problem::NeverUsed => say!("pack-never-used"),
        Problem::EndlessGift => say!("pack-endless-gift"),
        Problem::Unnamed(key) => say!("pack-unnamed", key = quote(key)),
        Problem::TooWide { most } => say!("pack-too-wide", most = *most),
    }
}

fn quote(text: &str) -> String {
    typed::clean(text).chars().take(LONGEST_QUOTE).collect()
}

fn number(number: i64) -> String {
    let sign = if number < 0 { "-" } else { "" };
    format!("{sign}{}", grouped(number.unsigned_abs()))
}
