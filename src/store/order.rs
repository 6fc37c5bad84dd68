//! Which run was played last, whatever is done to the clock.
//!
//! A run takes a [`Sequence`] above every other's when play turns to it, and keeps that in its
//! save. `latest.json` names the run that took one last, so that finding it does not mean reading
//! every save.

use std::fs;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::clock::Sequence;
use super::shelf::{RunFolder, Shelf};
use super::{RunId, Store, disk};

/// What `latest.json` holds. Without it every save is read, and the answer is the same.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct LatestRun {
    name: RunId,
    pub sequence: Sequence,
}

impl LatestRun {
    pub fn is(&self, folder: &RunFolder) -> bool {
        folder.shelf == Shelf::Unfinished && folder.name == self.name
    }
}

impl Store {
    fn latest_path(&self) -> PathBuf {
        self.data.join("latest.json")
    }

    pub(super) fn latest(&self) -> Option<LatestRun> {
        let bytes = disk::read(&self.latest_path(), disk::MOST_MEBIBYTES).ok()?;
        serde_json::from_slice(&bytes).ok()
    }

    /// The folders that may have been played last: the one that `latest` names, and any that have
    /// changed since. Those were copied from elsewhere, or played in a version that keeps no order.
    pub(super) fn contenders(
        &self,
        folders: &[RunFolder],
        latest: Option<&LatestRun>,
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
        let others = self.read_runs(self.contenders(&folders, latest.as_ref()));
        let mut highest = latest.map(|latest| latest.sequence).unwrap_or_default();
        for other in &others {
            highest = highest.max(other.sequence);
        }
        let sequence = highest.next();
        self.note_latest(&LatestRun {
            name: folder.name.clone(),
            sequence,
        });
        sequence
    }

    /// It is only a short cut, so it is not synced, and to have none is no failure.
    fn note_latest(&self, latest: &LatestRun) {
        let path = self.latest_path();
        let is_written =
            serde_json::to_vec(latest).is_ok_and(|bytes| fs::write(&path, bytes).is_ok());
        if !is_written {
            let _ = fs::remove_file(&path);
        }
    }
}
