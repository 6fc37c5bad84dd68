//! A run's place on disk, held by the one window that is playing it.

use std::fs;
use std::path::{Path, PathBuf};

use super::disk::{self, Lock};
use super::kept::{Found, Source};
use super::save::Save;
use super::{Moment, Notice, Recording, RunId, Shelf, Store, StoreError};
use crate::rules::{Action, Run};

const LOCK: &str = "lock";

#[derive(Debug)]
pub struct Slot {
    store: Store,
    id: RunId,
    shelf: Shelf,
    /// `None` until the folder can be written to.
    lock: Option<Lock>,
    /// The run as it should be on disk.
    save: Box<Save>,
    /// What the files must recover from before they are written again.
    source: Source,
}

#[derive(Debug)]
pub struct Opened {
    pub slot: Slot,
    pub run: Run,
    pub notices: Vec<Notice>,
}

fn lock(folder: &Path) -> Result<Lock, StoreError> {
    Lock::take(&folder.join(LOCK)).map_err(StoreError::writing(folder))?.ok_or(StoreError::OpenElsewhere)
}

impl Store {
    /// A slot for a new run. Nothing reaches the disk until its first move.
    pub fn create(&self, run: &Run) -> Slot {
        self.slot(RunId::fresh(), None, Found { value: Save::of(run), source: Source::Current })
    }

    fn slot(&self, id: RunId, lock: Option<Lock>, Found { value, source }: Found<Save>) -> Slot {
        Slot { store: self.clone(), id, shelf: Shelf::Unfinished, lock, save: Box::new(value), source }
    }

    /// Takes up an unfinished run where it was left.
    pub fn open(&self, id: &RunId) -> Result<Opened, StoreError> {
        if self.find(id)? == Shelf::Finished {
            return Err(StoreError::Finished(id.clone()));
        }
        let folder = self.folder(Shelf::Unfinished, id);
        let lock = match lock(&folder) {
            Err(StoreError::OpenElsewhere) => return Err(StoreError::OpenElsewhere),
            lock => lock.ok(),
        };
        let mut slot = self.slot(id.clone(), lock, Save::kept_in(&folder).read()?);
        let mut notices = Vec::new();
        if let Source::Previous(flaw) = slot.source {
            notices.push(Notice::FellBack(flaw));
        }
        // Should this fail, the first move will try again and say why.
        if slot.source != Source::Current
            && let Ok(aside) = slot.write()
        {
            notices.extend(aside.map(Notice::SetAside));
        }
        if slot.save.run.ending().is_some() {
            slot.shelve()?;
            return Err(StoreError::Finished(id.clone()));
        }
        Ok(Opened { run: slot.save.run.clone(), slot, notices })
    }

    /// Takes up the unfinished run played last, passing over any that cannot be read.
    pub fn open_latest(&self) -> Result<Opened, StoreError> {
        let mut skipped = Vec::new();
        for summary in self.unfinished() {
            match summary.standing {
                Err(problem) => skipped.push((summary.id, problem)),
                Ok(_) => {
                    let mut opened = self.open(&summary.id)?;
                    opened.notices.extend(skipped.into_iter().map(|(id, problem)| Notice::Skipped(id, problem)));
                    return Ok(opened);
                }
            }
        }
        Err(skipped.into_iter().next().map_or(StoreError::NothingToContinue, |(_, problem)| problem))
    }

    /// Removes a run for good, unless it is being played. What it added to the records stays.
    pub fn delete(&self, id: &RunId) -> Result<(), StoreError> {
        let folder = self.folder(self.find(id)?, id);
        let held = lock(&folder)?;
        if let Ok(Found { value: save, .. }) = Save::kept_in(&folder).read()
            && !save.charms_seen.is_empty()
        {
            // A full disk is a reason to delete a run, so this failing must not prevent it.
            let _ = self.record(id, &save);
        }
        // Renamed first, so that a run is never half there. Windows renames no folder with a file open in it.
        let _held = cfg!(unix).then_some(held);
        let doomed = folder.with_file_name(format!(".{}", RunId::fresh()));
        fs::rename(&folder, &doomed).and_then(|()| fs::remove_dir_all(doomed)).map_err(StoreError::writing(&folder))
    }
}

impl Slot {
    #[cfg(test)]
    pub fn id(&self) -> &RunId {
        &self.id
    }

    /// Saves `run` as `action` left it; on return that will outlast a power cut.
    /// After a failure the move is remembered, and the next call that succeeds saves it too.
    pub fn save(&mut self, run: &Run, action: &Action) -> Result<(), StoreError> {
        self.note(run, action);
        self.retry(run)
    }

    /// Remembers a move, without writing anything.
    pub(super) fn note(&mut self, run: &Run, action: &Action) {
        self.save.follow(run, action);
    }

    /// Tries again after a failure, without a new move.
    pub fn retry(&mut self, run: &Run) -> Result<(), StoreError> {
        if self.shelf == Shelf::Finished || run.played() == 0 {
            return Ok(());
        }
        debug_assert_eq!(&self.save.run, run, "a move was played without being saved");
        self.save.saved = Moment::now();
        self.write()?;
        if run.ending().is_some() { self.shelve() } else { Ok(()) }
    }

    /// The run so far, unsaved moves included.
    pub fn recording(&self) -> Result<Recording, StoreError> {
        Recording::of(&self.save, &self.folder())
    }

    fn folder(&self) -> PathBuf {
        self.store.folder(self.shelf, &self.id)
    }

    /// Returns where a bad file was set aside, if one was.
    fn write(&mut self) -> Result<Option<PathBuf>, StoreError> {
        let folder = self.folder();
        // The folder may also have been removed under a running game.
        if self.lock.is_none() || !folder.join(LOCK).exists() {
            disk::make_folder(&folder).map_err(StoreError::writing(&folder))?;
            self.lock = Some(lock(&folder)?);
        }
        let kept = Save::kept_in(&folder);
        let aside = kept.mend(self.source, &self.store.damaged())?;
        self.source = Source::Current;
        // Moves that cannot be filed stay in the save, so this failure loses nothing.
        let _ = self.save.journal.file_batch(&folder);
        kept.write(&self.save).map(|()| aside)
    }

    /// Records a run whose ending is saved, and moves it out of the way. Stopped at any point, it can be done again.
    fn shelve(&mut self) -> Result<(), StoreError> {
        let _records = self.store.record(&self.id, &self.save)?;
        let (from, shelf) = (self.folder(), self.store.shelf(Shelf::Finished));
        if cfg!(windows) {
            self.lock = None;
        }
        let shelved = disk::make_folder(&shelf).and_then(|()| fs::rename(&from, shelf.join(self.id.as_str())));
        shelved.map_err(StoreError::writing(&shelf))?;
        (self.shelf, self.lock) = (Shelf::Finished, None);
        Ok(())
    }
}
