//! Deletes a run, and keeps what the records need of it.

use std::fs;

use super::backed_up::Contents;
use super::lock::Lock;
use super::shelf::{RunFolder, Shelf};
use super::{Notice, RunId, Store, StoreError, disk};

impl Store {
    /// Removes a run for good, unless it is being played. What it added to the records stays.
    pub fn delete(&self, id: &RunId) -> Result<Vec<Notice>, StoreError> {
        let folder = self.find(id)?;
        let held = Lock::of_run(&folder.path)?;
        // A full disk is a reason to delete a run, so this failing must not prevent it.
        let notices = self
            .keep_in_records(&folder)
            .unwrap_or_else(|problem| vec![Notice::Unrecorded(problem)]);
        // Renamed first, so that a run is never half there. Windows renames no folder with a file
        // open in it.
        let _held = cfg!(unix).then_some(held);
        let hidden = folder.path.with_file_name(format!(".{}", RunId::fresh()));
        let removed =
            disk::rename_folder(&folder.path, &hidden).and_then(|()| fs::remove_dir_all(hidden));
        removed.map_err(StoreError::writing(&folder.path))?;
        Ok(notices)
    }

    /// Sees that the records have what would go with the folder: the run's result, and the charms
    /// that it has seen.
    fn keep_in_records(&self, folder: &RunFolder) -> Result<Vec<Notice>, StoreError> {
        let Ok(Contents { value: save, .. }) = folder.save().read() else {
            return Ok(Vec::new());
        };
        if save.run.ending().is_none() && save.charms_seen.is_empty() {
            return Ok(Vec::new());
        }
        let mut locked = self.lock_records()?;
        if folder.shelf == Shelf::Unfinished || !locked.records.has(&self.id_of(folder)) {
            locked
                .records
                .add(&folder.name, &save, |id| self.is_free_for(folder, id));
        }
        locked.write()
    }
}
