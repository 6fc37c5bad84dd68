//! Jokers: data in `assets/jokers.toml`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::data::data_file;
use crate::rules::scoring::{Ability, Gain, Rarity, Source};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    id: String,
    rarity: Rarity,
    abilities: Vec<Ability>,
}

#[derive(Debug, Deserialize)]
struct JokerFile {
    joker: Vec<Entry>,
}

static JOKERS: LazyLock<JokerFile> =
    LazyLock::new(|| data_file!("assets/jokers.toml").parse_toml());

/// One of the jokers of `jokers.toml`. Saves name it by its id.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&'static str")]
pub struct Joker(usize);

impl Joker {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..JOKERS.joker.len()).map(Self)
    }

    pub fn named(id: &str) -> Option<Self> {
        Self::all().find(|joker| joker.id() == id)
    }

    pub fn id(self) -> &'static str {
        &self.entry().id
    }

    pub fn rarity(self) -> Rarity {
        self.entry().rarity
    }

    pub fn abilities(self) -> &'static [Ability] {
        &self.entry().abilities
    }

    fn entry(self) -> &'static Entry {
        &JOKERS.joker[self.0]
    }
}

impl From<Joker> for &'static str {
    fn from(joker: Joker) -> Self {
        joker.id()
    }
}

impl TryFrom<String> for Joker {
    type Error = &'static str;
    fn try_from(id: String) -> Result<Self, Self::Error> {
        Self::named(&id).ok_or("not a joker")
    }
}

/// A joker in a slot, with how far it has grown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeldJoker {
    pub joker: Joker,
    pub growth: u32,
}

impl HeldJoker {
    pub fn new(joker: Joker) -> Self {
        Self { joker, growth: 0 }
    }

    pub fn source(self) -> Source<'static> {
        Source {
            growth: self.growth,
            ..Source::new(self.joker.abilities())
        }
    }

    /// What it has grown to, if it is a joker that grows.
    pub fn grown(self) -> Option<Gain> {
        self.source().grown()
    }
}
