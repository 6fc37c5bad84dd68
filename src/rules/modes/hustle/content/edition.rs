//! The editions of the content that are built in. One that has been released never changes.

use std::fmt;
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::pack::{Mistake, Pack};
use super::reading::Content;
use crate::data::{DataFile, data_file};

macro_rules! files_of {
    ($edition:literal) => {
        files_of!(
            $edition: "numbers", "charms", "tricks", "marks", "favours", "bosses", "jobs",
            "backgrounds", "tiers", "incidents", "challenges", "feats"
        )
    };
    ($edition:literal: $($name:literal),*) => {
        &[$(data_file!("assets/hustle/", $edition, "/", $name, ".toml")),*]
    };
}

/// Oldest first.
const FILES: [&[DataFile]; 1] = [files_of!("1")];

/// The number of an edition that this game has, from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct EditionNumber(u8);

impl EditionNumber {
    pub const NEWEST: Self = Self(FILES.len() as u8);

    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::NEWEST.0)
            .contains(&number)
            .then_some(Self(number))
    }

    pub fn get(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for EditionNumber {
    type Error = &'static str;
    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::new(number).ok_or("not an edition")
    }
}

/// The content that a run is played with. It derefs to that.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "StoredEdition", into = "StoredEdition")]
pub struct Edition {
    number: EditionNumber,
    content: Arc<Content>,
}

impl Edition {
    pub fn newest() -> Self {
        EditionNumber::NEWEST.into()
    }

    pub fn number(&self) -> EditionNumber {
        self.number
    }

    pub fn has_packs(&self) -> bool {
        !self.packs.is_empty()
    }

    /// The same, with `pack` laid over it.
    pub fn with_pack(&self, pack: Pack) -> Result<Self, Vec<Mistake>> {
        Ok(Self {
            number: self.number,
            content: Arc::new(pack.lay_over(self)?),
        })
    }

    /// The same edition in name, with other content, for trying a change.
    #[cfg(test)]
    pub fn with(&self, content: Content) -> Self {
        Self {
            number: self.number,
            content: Arc::new(content),
        }
    }
}

impl From<EditionNumber> for Edition {
    /// Each is read once, when it is first asked for.
    fn from(number: EditionNumber) -> Self {
        static READ: [OnceLock<Arc<Content>>; FILES.len()] =
            [const { OnceLock::new() }; FILES.len()];
        let at = usize::from(number.0 - 1);
        let content = READ[at].get_or_init(|| Arc::new(read(FILES[at])));
        Self {
            number,
            content: Arc::clone(content),
        }
    }
}

/// A mistake [stops the program](DataFile::fail).
fn read(files: &[DataFile]) -> Content {
    let named = |name: &str| {
        let found = files.iter().find(|file| file.path.ends_with(name));
        *found.unwrap_or(&files[0])
    };
    match Content::read(|name| named(name).text) {
        Ok(content) => content,
        Err(error) => named(error.file).fail(error.offset, error.mistake),
    }
}

/// Packs are stored whole, so that a run needs nothing outside its own file.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredEdition {
    BuiltIn(EditionNumber),
    WithPacks {
        edition: EditionNumber,
        packs: Vec<Pack>,
    },
}

impl From<Edition> for StoredEdition {
    fn from(edition: Edition) -> Self {
        if !edition.has_packs() {
            return Self::BuiltIn(edition.number);
        }
        Self::WithPacks {
            edition: edition.number,
            packs: edition.packs.clone(),
        }
    }
}

impl TryFrom<StoredEdition> for Edition {
    type Error = &'static str;
    fn try_from(stored: StoredEdition) -> Result<Self, Self::Error> {
        match stored {
            StoredEdition::BuiltIn(number) => Ok(number.into()),
            StoredEdition::WithPacks { edition, packs } => packs
                .into_iter()
                .try_fold(Self::from(edition), |all, pack| all.with_pack(pack))
                .or(Err("a pack has a mistake")),
        }
    }
}

impl Deref for Edition {
    type Target = Content;
    fn deref(&self) -> &Content {
        &self.content
    }
}

impl PartialEq for Edition {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number && self.packs == other.packs
    }
}

impl Eq for Edition {}

impl fmt::Debug for Edition {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "edition {}", self.number.0)
    }
}
