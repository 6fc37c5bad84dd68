//! A run as its setup and its moves, which is all that it takes to play it again.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::envelope::{self, Sealed};
use super::error::Flaw;
use super::journal::{self, Fingerprint, Step};
use super::save::Save;
use super::{RunId, Store, StoreError, disk};
use crate::rules::{Action, Run, Setup};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recording {
    pub setup: Setup,
    pub actions: Vec<Action>,
    /// How the run stood after each action.
    checks: Vec<Fingerprint>,
}

impl Sealed for Recording {
    const FORMAT: &str = "lastwon-replay";
    const VERSION: u64 = 1;

    fn is_possible(&self) -> bool {
        self.actions.len() == self.checks.len()
    }
}

impl Recording {
    pub(super) fn of(save: &Save, folder: &Path) -> Result<Self, StoreError> {
        let steps = save.journal.steps(folder)?;
        if steps.len() as u64 != save.run.played() {
            return Err(StoreError::unsound(&folder.join(journal::FILE), Flaw::CutOff));
        }
        let (actions, checks) = steps.into_iter().map(|Step(action, check)| (action, check)).unzip();
        Ok(Self { setup: save.run.setup(), actions, checks })
    }

    /// From a replay file, or else from a save and the journal beside it. The file is read once, as it may be a pipe.
    fn read(path: &Path) -> Result<Self, StoreError> {
        let bytes = disk::read(path, Self::MOST_MEBIBYTES)?;
        envelope::unseal(&bytes, path).or_else(|error| match (envelope::unseal(&bytes, path), path.parent()) {
            (Ok(save), Some(folder)) => Self::of(&save, folder),
            _ => Err(error),
        })
    }

    /// Plays it through and returns the run, if every move gives what it gave when it was recorded.
    pub fn check(&self) -> Result<Run, StoreError> {
        let mut run = Run::new(self.setup);
        for (before, (action, check)) in self.actions.iter().zip(&self.checks).enumerate() {
            if run.apply(action).is_err() || Fingerprint::of(&run) != *check {
                return Err(StoreError::OutOfSync { at: before + 1 });
            }
        }
        Ok(run)
    }

    /// Writes it as one file, to be handed to a friend. Of files that hold anything, it replaces only a replay.
    pub fn export(&self, path: &Path) -> Result<(), StoreError> {
        let is_occupied = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
        if is_occupied && envelope::read::<Self>(path).is_err() {
            return Err(StoreError::Occupied { path: path.to_owned() });
        }
        disk::replace(path, &envelope::seal(self, path)?).map_err(StoreError::writing(path))
    }
}

impl Store {
    /// The recording of the run with this id, or else of the replay or save at this path. It takes no lock.
    pub fn recording(&self, id_or_file: impl AsRef<Path>) -> Result<Recording, StoreError> {
        let path = id_or_file.as_ref();
        let name = path.to_string_lossy();
        let ids = [name.to_string(), name.trim().to_lowercase()].map(RunId::try_from);
        match (ids.iter().flatten().find_map(|id| Some(self.folder(self.find(id).ok()?, id))), ids) {
            (Some(folder), _) => Recording::of(&Save::kept_in(&folder).read()?.value, &folder),
            (None, [Ok(id), _]) if !path.exists() => Err(StoreError::NoSuchRun(id)),
            (None, _) => Recording::read(path),
        }
    }
}

impl AsRef<Path> for RunId {
    fn as_ref(&self) -> &Path {
        Path::new(self.as_str())
    }
}
