//! Trouble with the files that the player is told of while the game goes on.

use std::path::PathBuf;

use super::RunId;
use super::error::{Flaw, StoreError};
use crate::text::hotkeys::{Hotkey, Shortcut};
use crate::text::{Phrase, say, typed};

/// Something that the player should be told, though the game goes on.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Notice {
    /// The run opened at its last good save.
    FellBack(Flaw),
    /// The run is listed or replayed as its last good save has it, and its files are left as they
    /// are.
    ReadEarlier(RunId, Flaw),
    /// The run goes on, but its earlier moves cannot be read.
    NoReplay(StoreError),
    /// The records file had this flaw, and was made again from the finished runs.
    RecordsRebuilt(Flaw),
    /// This many finished runs could not be read when the records were rebuilt.
    LeftOut(usize),
    /// The records could not be written.
    Unrecorded(StoreError),
    /// A damaged file was moved to this path.
    SetAside(PathBuf),
    /// A later run than the one continued could not be opened.
    Skipped(RunId, StoreError),
    Problem(StoreError),
    Setting {
        line: usize,
        mistake: SettingMistake,
    },
}

/// What is wrong with a line of the settings file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum SettingMistake {
    /// It is not `name = value`.
    Shape,
    Name {
        typed: String,
        known: String,
    },
    Value {
        name: String,
        typed: String,
        known: String,
    },
    Twice {
        name: String,
    },
    /// Two hotkeys that work at the same time are on one key.
    Clash {
        hotkey: Hotkey,
        other: Hotkey,
        key: Shortcut,
    },
}

impl From<Notice> for Phrase {
    fn from(notice: Notice) -> Self {
        match notice {
            Notice::FellBack(flaw) => say!("store-fell-back", flaw = Self::from(flaw)),
            Notice::RecordsRebuilt(flaw) => say!("store-records-rebuilt", flaw = Self::from(flaw)),
            Notice::ReadEarlier(id, flaw) => say!(
                "store-read-earlier",
                id = id.to_string(),
                flaw = Self::from(flaw)
            ),
            Notice::NoReplay(error) => say!("store-no-replay", why = Self::from(error)),
            Notice::LeftOut(count) => say!("store-left-out", count = count),
            Notice::Unrecorded(error) => say!("store-unrecorded", why = Self::from(error)),
            Notice::SetAside(path) => say!("store-set-aside", path = typed::clean_os(path)),
            Notice::Skipped(id, error) => say!(
                "store-skipped",
                id = id.to_string(),
                why = Self::from(error)
            ),
            Notice::Problem(error) => error.into(),
            Notice::Setting { line, mistake } => mistake.phrase().with("line", line),
        }
    }
}

impl SettingMistake {
    fn phrase(self) -> Phrase {
        match self {
            Self::Shape => say!("store-setting-shape"),
            Self::Name { typed, known } => say!("store-setting-name", typed = typed, known = known),
            Self::Value { name, typed, known } => {
                say!(
                    "store-setting-value",
                    name = name,
                    typed = typed,
                    known = known
                )
            }
            Self::Twice { name } => say!("store-setting-twice", name = name),
            Self::Clash { hotkey, other, key } => say!(
                "store-setting-clash",
                name = hotkey.name(),
                other = other.name(),
                key = key.to_string()
            ),
        }
    }
}
