//! A run's place on disk, held by the one window that is playing it.

use super::backed_up::{Contents, CopyRead};
use super::disk;
use super::journal::Journal;
use super::lock::{self, Lock};
use super::save::Save;
use super::shelf::{RunFolder, Shelf};
use super::{Notice, Recording, Records, RunId, Store, StoreError};
use crate::rules::{Action, Run};

/// A longer run's moves are not played again when it is opened, so that opening is always quick.
/// Six campaigns come to about this.
const MOST_RECALLED: u64 = 5_000;

#[derive(Debug)]
pub struct SaveSlot {
    store: Store,
    folder: RunFolder,
    /// `None` until the folder can be written to.
    lock: Option<Lock>,
    /// The run as it should be on disk.
    save: Box<Save>,
    /// Which copy of the save was read. Unless it was the current one, the next write repairs it.
    copy: CopyRead,
    /// Whether this window has yet made the run the one played last.
    is_ordered: bool,
    /// What the player has not been told yet.
    notices: Vec<Notice>,
}

impl Store {
    /// A slot for a new run. Nothing reaches the disk until its first move.
    pub fn create(&self, run: &Run) -> SaveSlot {
        let folder = self.folder(Shelf::Unfinished, &RunId::fresh());
        let contents = Contents {
            value: Save::of(run),
            copy: CopyRead::Current,
        };
        SaveSlot::new(self, folder, None, contents)
    }
}

impl SaveSlot {
    fn new(store: &Store, folder: RunFolder, lock: Option<Lock>, contents: Contents<Save>) -> Self {
        let Contents { value, copy } = contents;
        let notices = copy.flaw().map(Notice::FellBack).into_iter().collect();
        Self {
            store: store.clone(),
            folder,
            lock,
            save: Box::new(value),
            copy,
            is_ordered: false,
            notices,
        }
    }

    /// Locks an unfinished run's folder and does what was left undone there: repairs a bad save,
    /// and records an ending.
    pub(super) fn open(store: &Store, folder: RunFolder) -> Result<Self, StoreError> {
        // A run that cannot be written to can still be played. Its first move will try again, and
        // say why it fails.
        let lock = match Lock::of_run(&folder.path) {
            Err(StoreError::OpenElsewhere) => return Err(StoreError::OpenElsewhere),
            lock => lock.ok(),
        };
        let found = folder.save().read()?;
        let mut slot = Self::new(store, folder, lock, found);
        if slot.copy != CopyRead::Current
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
            self.move_to_new_folder();
        }
        self.note(run, action);
        self.retry(run)
    }

    /// A run that goes on after its ending does so in a new folder, so that the ending stays
    /// recorded. If that still cannot be done, it goes on where it is.
    fn move_to_new_folder(&mut self) {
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
        #[cfg(test)]
        assert_eq!(self.run(), run, "a move was played without being saved");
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

    /// The moves to play again for the past dialogue and the last stakes. A very long run has none.
    pub fn moves_to_recall(&self) -> Result<Vec<Action>, StoreError> {
        if self.run().played() > MOST_RECALLED {
            return Ok(Vec::new());
        }
        Ok(self.recording()?.actions)
    }

    /// Makes the folder and takes its lock. The folder may also have been removed under a running
    /// game.
    fn ensure_locked(&mut self) -> Result<(), StoreError> {
        let path = &self.folder.path;
        if self.lock.is_none() || !path.join(lock::RUN_FILE).exists() {
            disk::make_folder(path).map_err(StoreError::writing(path))?;
            self.lock = Some(Lock::of_run(path)?);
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
        if let Some(path) = file.repair(self.copy, &self.store.damaged())? {
            self.notices.push(Notice::SetAside(path));
        }
        self.copy = CopyRead::Current;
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
