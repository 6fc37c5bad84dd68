//! The names of runs, and new seeds.

use std::ffi::OsStr;
use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::rules::Seed;
use crate::text::typed;

/// A name is cut to this many bytes, so that with a number after it it is still short enough for a
/// folder.
const LONGEST_STEM: usize = 240;

/// The name of a run. It can lead to no other folder, and is safe to print.
///
/// The records hold ids, and version 0.1 reads no records that have an id which `try_from` refuses.
/// So that rule stays.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct RunId(String);

impl RunId {
    pub(super) fn fresh() -> Self {
        // No vowels, so no words; and nothing that looks like something else.
        const LETTERS: &[u8] = b"23456789bcdfghjkmnpqrstvwxz";
        let bits = entropy();
        let base = LETTERS.len() as u64;
        let mut name = String::new();
        for place in 0..10 {
            let digit = bits / base.pow(place) % base;
            name.push(char::from(LETTERS[digit as usize]));
        }
        Self(name)
    }

    /// The id of a folder with this name, so that any folder copied by hand is a run. A hidden one
    /// has none.
    ///
    /// Hangul is composed, and what an id cannot hold is escaped as in a URL.
    pub fn of_folder(name: &OsStr) -> Option<Self> {
        if let Some(name) = name.to_str()
            && let Ok(id) = Self::try_from(name.to_owned())
        {
            return Some(id);
        }
        if Path::new(name).file_name() != Some(name) {
            return None;
        }
        Self::try_from(typed::clean(stem(&escaped(name)))).ok()
    }

    /// What was typed or pasted for an id, less the spaces around it.
    pub fn typed(text: &OsStr) -> Option<Self> {
        match text.to_str() {
            Some(text) => Self::of_folder(text.trim().as_ref()),
            None => Self::of_folder(text),
        }
    }

    /// The name of its folder.
    pub(super) fn as_str(&self) -> &str {
        &self.0
    }

    /// The first of `ID`, `ID-2`, `ID-3` and so on that is free.
    pub(super) fn first_free(&self, is_free: impl Fn(&Self) -> bool) -> Self {
        let mut id = self.clone();
        let mut number = 1;
        while !is_free(&id) {
            number += 1;
            id = Self(format!("{}-{number}", stem(&self.0)));
        }
        id
    }

    /// Whether the two differ only in capitals, or in spaces around them.
    pub(super) fn resembles(&self, other: &Self) -> bool {
        self.0.trim().to_lowercase() == other.0.trim().to_lowercase()
    }
}

fn escaped(name: &OsStr) -> String {
    let mut text = String::new();
    for chunk in name.as_encoded_bytes().utf8_chunks() {
        for letter in chunk.valid().nfc().map(String::from) {
            if is_plain(&letter) {
                text += &letter;
            } else {
                text += &escape(letter.as_bytes());
            }
        }
        text += &escape(chunk.invalid());
    }
    text
}

fn escape(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("%{byte:02X}")).collect()
}

fn is_plain(text: &str) -> bool {
    !text.contains(['/', '\\', ':']) && typed::clean(text) == text
}

fn stem(name: &str) -> &str {
    let end = (0..=LONGEST_STEM)
        .rfind(|end| name.is_char_boundary(*end))
        .unwrap_or_default();
    &name[..end]
}

impl TryFrom<String> for RunId {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        if name.is_empty() || name.starts_with('.') || !is_plain(&name) {
            return Err("not the name of a run");
        }
        Ok(Self(name))
    }
}

impl fmt::Display for RunId {
    /// A colon is escaped only because Windows would take it for a drive, so it is shown as it was
    /// written.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&self.0.replace("%3A", ":"))
    }
}

/// Nine digits at most, so that it can be read out to a friend.
pub fn fresh_seed() -> Seed {
    Seed(entropy() % 1_000_000_000)
}

/// The standard library keys each new hasher with the system's randomness.
fn entropy() -> u64 {
    RandomState::new().hash_one(())
}
