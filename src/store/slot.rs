//! A run's place on disk, held by the one window that is playing it.

use std::fs;
use std::path::Path;

use super::backed_up::{Contents, Origin};
use super::disk;
use super::journal::Journal;
use super::lock::Lock;
use super::save::Save;
use super::shelf::{RunFolder, Shelf};
use super::{Notice, Recording, Records, RunId, Store, StoreError};
use crate::rules::{Action, Run};

const LOCK: &str = "lock";

#[derive(Debug)]
pub struct SaveSlot {
    store: Store,
    folder: RunFolder,
    /// `None` until the folder can be written to.
    lock: Option<Lock>,
    /// The run as it should be on disk.
    save: Box<Save>,
    /// Which copy of the save was read. Unless it was the current one, the next write repairs it.
    origin: Origin,
    /// Whether this window has yet made the run the one played last.
    is_ordered: bool,
    /// What the player has not been told yet.
    notices: Vec<Notice>,
}

fn lock(folder: &Path) -> Result<Lock, StoreError> {
    Lock::take(&folder.join(LOCK))
        .map_err(StoreError::writing(folder))?
        .ok_or(StoreError::OpenElsewhere)
}

impl Store {
    /// A slot for a new run. Nothing reaches the disk until its first move.
    pub fn create(&self, run: &Run) -> SaveSlot {
        let folder = self.folder(Shelf::Unfinished, &RunId::fresh());
        let contents = Contents {
            value: Save::of(run),
            origin: Origin::Current,
        };
        SaveSlot::new(self, folder, None, contents)
    }

    /// Removes a run for good, unless it is being played. What it added to the records stays.
    pub fn delete(&self, id: &RunId) -> Result<Vec<Notice>, StoreError> {
        let folder = self.find(id)?;
        let held = lock(&folder.path)?;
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

impl SaveSlot {
    fn new(store: &Store, folder: RunFolder, lock: Option<Lock>, contents: Contents<Save>) -> Self {
        let Contents { value, origin } = contents;
        let notices = origin.flaw().map(Notice::FellBack).into_iter().collect();
        Self {
            store: store.clone(),
            folder,
            lock,
            save: Box::new(value),
            origin,
            is_ordered: false,
            notices,
        }
    }

    /// Locks an unfinished run's folder and does what was left undone there: repairs a bad save,
    /// and records an ending.
    pub(super) fn open(store: &Store, folder: RunFolder) -> Result<Self, StoreError> {
        // A run that cannot be written to can still be played. Its first move will try again, and
        // say why it fails.
        let lock = match lock(&folder.path) {
            Err(StoreError::OpenElsewhere) => return Err(StoreError::OpenElsewhere),
            lock => lock.ok(),
        };
        let found = folder.save().read()?;
        let mut slot = Self::new(store, folder, lock, found);
        if slot.origin != Origin::Current
            && let Err(problem) = slot.ensure_locked().and_then(|()| slot.write())
        {
            slot.notices.push(Notice::Problem(problem));
        }
        if slot.run().ending().is_some() {
            slot.shelve()?;
        }
        Ok(slot)
    }

    pub fn id(&self) -> &RunId {
        &self.folder.name
    }

    pub(super) fn run(&self) -> &Run {
        &self.save.run
    }

    /// What saving has met with since the last call, such as records that had to be rebuilt.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// Saves `run` as `action` left it; on return that will outlast a power cut.
    /// After a failure the move is remembered, and the next call that succeeds saves it too.
    pub fn save(&mut self, run: &Run, action: &Action) -> Result<(), StoreError> {
        if self.run().ending().is_some() {
            self.branch();
        }
        self.note(run, action);
        self.retry(run)
    }

    /// A run that goes on after its ending does so in a new folder, so that the ending stays
    /// recorded. If that still cannot be done, it goes on where it is.
    fn branch(&mut self) {
        if self.retry(&self.run().clone()).is_err() {
            return;
        }
        let moves = self.save.journal.entries(&self.folder.path);
        self.save.journal = Journal::of(moves.unwrap_or_default());
        self.folder = self.store.folder(Shelf::Unfinished, &RunId::fresh());
        self.is_ordered = false;
    }

    /// Those of finished runs, as they now stand.
    pub fn records(&self) -> Records {
        self.store.peek_at_records()
    }

    /// Remembers a move, without writing anything.
    pub(super) fn note(&mut self, run: &Run, action: &Action) {
        self.save.record_move(run, action);
    }

    /// Tries again after a failure, without a new move.
    pub fn retry(&mut self, run: &Run) -> Result<(), StoreError> {
        if self.folder.shelf == Shelf::Finished || run.played() == 0 {
            return Ok(());
        }
        debug_assert_eq!(self.run(), run, "a move was played without being saved");
        self.ensure_locked()?;
        self.put_first();
        self.write()?;
        if run.ending().is_some() {
            self.shelve()
        } else {
            Ok(())
        }
    }

    /// The run so far, unsaved moves included.
    pub fn recording(&self) -> Result<Recording, StoreError> {
        Recording::of(&self.save, &self.folder.path)
    }

    /// Makes the folder and takes its lock. The folder may also have been removed under a running
    /// game.
    fn ensure_locked(&mut self) -> Result<(), StoreError> {
        let path = &self.folder.path;
        if self.lock.is_none() || !path.join(LOCK).exists() {
            disk::make_folder(path).map_err(StoreError::writing(path))?;
            self.lock = Some(lock(path)?);
        }
        Ok(())
    }

    /// Makes this the run played last: at its first move here, and again if another window has
    /// played since.
    fn put_first(&mut self) {
        let is_overtaken = || {
            self.store
                .latest()
                .is_some_and(|latest| !latest.is(&self.folder))
        };
        if !self.is_ordered || is_overtaken() {
            self.save.sequence = Some(self.store.put_first(&self.folder));
            self.is_ordered = true;
        }
    }

    fn write(&mut self) -> Result<(), StoreError> {
        let file = self.folder.save();
        if let Some(path) = file.repair(self.origin, &self.store.damaged())? {
            self.notices.push(Notice::SetAside(path));
        }
        self.origin = Origin::Current;
        // Moves that do not reach the journal stay in the save, so this failure loses nothing.
        let _ = self.save.journal.write_batch(&self.folder.path);
        file.write(&self.save)
    }

    /// Records a run whose ending is saved, and moves it out of the way. Stopped at any point, it
    /// can be done again.
    fn shelve(&mut self) -> Result<(), StoreError> {
        // The records stay locked to the end, so that no other window can take the id.
        let mut locked = self.store.lock_records()?;
        let is_free = |id: &RunId| {
            self.store.is_free_for(&self.folder, id)
                && !self.store.folder(Shelf::Finished, id).path.exists()
        };
        let id = locked.records.add(&self.folder.name, &self.save, is_free);
        self.notices.extend(locked.write()?);
        // Windows renames no folder with a file open in it.
        if cfg!(windows) {
            self.lock = None;
        }
        let shelf = self.store.shelf(Shelf::Finished);
        let finished = self.store.folder(Shelf::Finished, &id);
        let moved = disk::make_folder(&shelf)
            .and_then(|()| disk::rename_folder(&self.folder.path, &finished.path));
        moved.map_err(StoreError::writing(&shelf))?;
        self.folder = finished;
        self.lock = None;
        Ok(())
    }
}
