//! A pack as a run keeps it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub const NUMBERS: &str = "numbers.toml";

/// The TOML files that a pack may have.
pub const FILES: [&str; 8] = [
    NUMBERS,
    "charms.toml",
    "tricks.toml",
    "favours.toml",
    "bosses.toml",
    "jobs.toml",
    "backgrounds.toml",
    "challenges.toml",
];

/// The rest of an edition's files, which a pack may not have.
pub const FIXED_FILES: [&str; 4] = ["marks.toml", "tiers.toml", "incidents.toml", "feats.toml"];

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pack {
    /// That of its folder.
    pub name: String,
    /// The text of each of its [`FILES`].
    pub files: BTreeMap<String, String>,
    /// Its names and flavours, by key and then by language. The rules only carry them.
    pub words: BTreeMap<String, BTreeMap<String, String>>,
}

/// A word of a pack as the built-in files would spell it: `First_Round` is `first-round`.
pub fn respelt(word: &str) -> String {
    word.trim().to_lowercase().replace(['_', ' '], "-")
}

impl Pack {
    pub(super) fn bytes(&self) -> usize {
        let words = self.words.values().flat_map(BTreeMap::values);
        self.files.values().chain(words).map(String::len).sum()
    }
}
