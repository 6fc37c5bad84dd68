//! Which run was played last, whatever is done to the clock.
//!
//! A run takes a [`Sequence`] above every other's when play turns to it, and keeps that in its
//! save. `latest.json` names the run that took one last, so that finding it does not mean reading
//! every save.

use std::fs;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::shelf::{RunFolder, Shelf};
use super::{RunId, Store, UnixTime, disk};

/// A place in the order of play. It is the time, unless the time would not be the highest.
/// So it compares with the time of a save that has none, and with those from another machine.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Sequence(u64);

impl From<UnixTime> for Sequence {
    fn from(moment: UnixTime) -> Self {
        Self(moment.0)
    }
}

impl Sequence {
    fn next(self) -> Self {
        Self(self.0.saturating_add(1)).max(UnixTime::now().into())
    }
}

/// What `latest.json` holds. Without it every save is read, and the answer is the same.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Latest {
    name: RunId,
    pub sequence: Sequence,
}

impl Latest {
    pub fn is(&self, folder: &RunFolder) -> bool {
        folder.shelf == Shelf::Unfinished && folder.name == self.name
    }
}

impl Store {
    fn latest_path(&self) -> PathBuf {
        self.data.join("latest.json")
    }

    pub(super) fn latest(&self) -> Option<Latest> {
        let bytes = disk::read(&self.latest_path(), disk::MOST_MEBIBYTES).ok()?;
        serde_json::from_slice(&bytes).ok()
    }

    /// The folders that may have been played last: the one that `latest` names, and any that have
    /// changed since, which a copy from elsewhere has, or a run played in a version that keeps no
    /// order.
    pub(super) fn contenders(
        &self,
        folders: &[RunFolder],
        latest: Option<&Latest>,
    ) -> Vec<RunFolder> {
        let Some(latest) = latest else {
            return folders.to_vec();
        };
        let written = disk::modified(&self.latest_path()).unwrap_or_default();
        // If the whole store has been copied, the file is younger than what it says.
        let since = latest.sequence.min(written.into());
        let is_unchanged = |folder: &RunFolder| {
            disk::modified(folder.save().path())
                .is_some_and(|changed| Sequence::from(changed) < since)
        };
        folders
            .iter()
            .filter(|folder| latest.is(folder) || !is_unchanged(folder))
            .cloned()
            .collect()
    }

    /// Makes this run the one played last, and returns the sequence for its save.
    pub(super) fn put_first(&self, folder: &RunFolder) -> Sequence {
        let latest = self.latest();
        // Whoever lists the runs is told if they cannot be read. This one can be saved all the
        // same.
        let folders = self.folders(Shelf::Unfinished).unwrap_or_default();
        let others = self.entries(self.contenders(&folders, latest.as_ref()));
        let sequences = others
            .iter()
            .map(|other| other.sequence)
            .chain(latest.map(|latest| latest.sequence));
        let sequence = sequences.max().unwrap_or_default().next();
        self.note_latest(&Latest {
            name: folder.name.clone(),
            sequence,
        });
        sequence
    }

    /// It is only a short cut, so it is not synced, and to have none is no failure.
    fn note_latest(&self, latest: &Latest) {
        let path = self.latest_path();
        if !serde_json::to_vec(latest).is_ok_and(|bytes| fs::write(&path, bytes).is_ok()) {
            let _ = fs::remove_file(&path);
        }
    }
}
