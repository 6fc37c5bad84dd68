//! A run as its setup and its moves, which is all that it takes to play it again.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::envelope::{self, FileBody};
use super::error::Flaw;
use super::journal::{self, Fingerprint, JournalEntry};
use super::save::Save;
use super::version::FormatVersion;
use super::{Notice, RunId, Store, StoreError, disk};
use crate::rules::modes::hustle::Edition;
use crate::rules::{Action, Run, Setup};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recording {
    pub setup: Setup,
    /// That of a Hustle with packs, so that it plays for someone who has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    content: Option<Edition>,
    pub actions: Vec<Action>,
    /// How the run stood after each action.
    checks: Vec<Fingerprint>,
}

/// A recording, and what the player should know of where it came from.
#[derive(Debug)]
pub struct Retrieved {
    pub recording: Recording,
    pub notice: Option<Notice>,
}

impl FileBody for Recording {
    const FORMAT: &str = "lastwon-replay";

    fn version(&self) -> FormatVersion {
        FormatVersion::holding(self.setup.mode)
    }

    fn is_possible(&self) -> bool {
        self.actions.len() == self.checks.len() && self.setup.fits(self.content.as_ref())
    }
}

/// A run part of the way through a recording.
#[derive(Debug, Clone)]
pub struct Midway {
    pub run: Run,
    /// The moves that led to it.
    pub actions: Vec<Action>,
}

impl Recording {
    pub(super) fn of(save: &Save, folder: &Path) -> Result<Self, StoreError> {
        let entries = save.journal.entries(folder)?;
        if entries.len() as u64 != save.run.played() {
            return Err(StoreError::unsound(
                &folder.join(journal::FILE),
                Flaw::CutOff,
            ));
        }
        let (actions, checks) = entries
            .into_iter()
            .map(|JournalEntry(action, check)| (action, check))
            .unzip();
        Ok(Self {
            setup: save.run.setup(),
            content: save.run.packed_content(),
            actions,
            checks,
        })
    }

    /// The run before its first move.
    pub fn opening(&self) -> Run {
        Run::with_content(self.setup, self.content.clone())
    }

    /// The run after so many of its `moves`. `None` if it has fewer.
    pub fn after(&self, moves: usize) -> Option<Midway> {
        let mut run = self.opening();
        let actions = self.actions.get(..moves)?.to_vec();
        for action in &actions {
            run.apply(action).ok()?;
        }
        Some(Midway { run, actions })
    }

    /// Plays it through and returns the run, if every move gives what it gave when it was recorded.
    pub fn check(&self) -> Result<Run, StoreError> {
        let mut run = self.opening();
        for (before, (action, check)) in self.actions.iter().zip(&self.checks).enumerate() {
            if run.apply(action).is_err() || Fingerprint::of(&run) != *check {
                return Err(StoreError::OutOfSync { at: before + 1 });
            }
        }
        Ok(run)
    }

    /// Writes it as one file, to be handed to a friend. Of files that hold anything, it replaces
    /// only a replay.
    pub fn export(&self, path: &Path) -> Result<(), StoreError> {
        let is_occupied = path
            .metadata()
            .is_ok_and(|file| file.is_file() && file.len() > 0);
        if is_occupied && envelope::read::<Self>(path).is_err() {
            return Err(StoreError::Occupied {
                path: path.to_owned(),
            });
        }
        disk::replace(path, &envelope::encode(self, path)?).map_err(StoreError::writing(path))
    }
}

impl Retrieved {
    fn whole(recording: Recording) -> Self {
        Self {
            recording,
            notice: None,
        }
    }

    fn from_folder(folder: &Path) -> Result<Self, StoreError> {
        let contents = Save::file_in(folder).read()?;
        let id = folder
            .canonicalize()
            .ok()
            .and_then(|folder| RunId::of_folder(folder.file_name()?));
        let notice = contents.copy.flaw().map(|flaw| match id {
            Some(id) => Notice::ReadEarlier(id, flaw),
            None => Notice::FellBack(flaw),
        });
        Ok(Self {
            recording: Recording::of(&contents.value, folder)?,
            notice,
        })
    }

    /// From a replay, or else from a save and the journal beside it. The file is read once, as it
    /// may be a pipe.
    fn from_file(path: &Path) -> Result<Self, StoreError> {
        let bytes = disk::read(path, Recording::MOST_MEBIBYTES)?;
        let problem = match envelope::decode(&bytes, path) {
            Ok(recording) => return Ok(Self::whole(recording)),
            Err(problem) => problem,
        };
        // Behind a link, the journal is beside the file itself.
        let file = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let Some(folder) = file.parent() else {
            return Err(problem);
        };
        match envelope::decode(&bytes, path) {
            Ok(save) => Recording::of(&save, folder).map(Self::whole),
            Err(_) if file.ends_with(journal::FILE) || file == Save::file_in(folder).path() => {
                Self::from_folder(folder)
            }
            Err(_) => Err(problem),
        }
    }
}

impl Store {
    /// The recording of the run with this id. It takes no lock, and writes nothing.
    pub fn recording(&self, id: &RunId) -> Result<Retrieved, StoreError> {
        Retrieved::from_folder(&self.find(id)?.path)
    }

    /// The same for an id, or else for the path of a replay, or of a run's folder, save or journal.
    pub fn recording_at(&self, path: &Path) -> Result<Retrieved, StoreError> {
        if let Some(id) = RunId::typed(path.as_os_str()) {
            match self.find(&id) {
                Ok(folder) => return Retrieved::from_folder(&folder.path),
                Err(problem) if !path.exists() => return Err(problem),
                Err(_) => {}
            }
        }
        if path.is_dir() {
            Retrieved::from_folder(path)
        } else {
            Retrieved::from_file(path)
        }
    }
}
