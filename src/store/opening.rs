//! Takes up a saved run: to play on and save it, or only to read it.

use super::kept::Found;
use super::listing::Entry;
use super::shelf::{RunFolder, Shelf};
use super::{Notice, RunId, SaveSlot, Store, StoreError};
use crate::rules::Run;

#[derive(Debug)]
pub struct Opened {
    pub slot: SaveSlot,
    pub run: Run,
    pub notices: Vec<Notice>,
}

/// A run that was read without a lock, and with nothing mended.
#[derive(Debug)]
pub struct Loaded {
    pub run: Run,
    pub notices: Vec<Notice>,
}

/// The run to continue, and word of the later ones that could not be read.
struct Choice {
    folder: RunFolder,
    skipped: Vec<Notice>,
}

impl Store {
    /// Takes up an unfinished run where it was left.
    pub fn open(&self, id: &RunId) -> Result<Opened, StoreError> {
        self.open_folder(self.find_unfinished(id)?)
    }

    /// Takes up the unfinished run played last, passing over any that cannot be read.
    pub fn open_latest(&self) -> Result<Opened, StoreError> {
        let mut entries = self.played_last()?;
        let shelved = self.shelve_ended(&mut entries);
        let Choice { folder, skipped } = match (choose(entries), shelved.last()) {
            (Err(StoreError::NothingToContinue), Some(Notice::Unrecorded(problem))) => {
                return Err(problem.clone());
            }
            (choice, _) => choice?,
        };
        let mut opened = self.open_folder(folder)?;
        opened.notices.extend(skipped.into_iter().chain(shelved));
        Ok(opened)
    }

    /// As [`open`](Self::open), but it writes nothing.
    pub fn load(&self, id: &RunId) -> Result<Loaded, StoreError> {
        self.load_folder(&self.find_unfinished(id)?)
    }

    /// As [`open_latest`](Self::open_latest), but it writes nothing.
    pub fn load_latest(&self) -> Result<Loaded, StoreError> {
        let Choice { folder, skipped } = choose(self.played_last()?)?;
        let mut loaded = self.load_folder(&folder)?;
        loaded.notices.extend(skipped);
        Ok(loaded)
    }

    /// Takes the runs that have ended out of `entries`, and records them.
    /// Such a run was stopped between saving its ending and recording it, or its recording failed.
    pub(super) fn shelve_ended(&self, entries: &mut Vec<Entry>) -> Vec<Notice> {
        let ended: Vec<Entry> = entries.extract_if(.., |entry| entry.has_ended()).collect();
        let mut notices = Vec::new();
        for entry in ended.into_iter().rev() {
            match SaveSlot::open(self, entry.folder) {
                Ok(mut slot) => notices.extend(slot.take_notices()),
                // The window that has it is about to record it, or has just done so.
                Err(problem) if problem == StoreError::OpenElsewhere || problem.is_missing() => {}
                Err(problem) => {
                    // The others would fail in the same way, and each might wait for the records
                    // first.
                    notices.push(Notice::Unrecorded(problem));
                    break;
                }
            }
        }
        notices
    }

    /// The unfinished runs, latest first, at least as far as the first that can go on.
    fn played_last(&self) -> Result<Vec<Entry>, StoreError> {
        let folders = self.folders(Shelf::Unfinished)?;
        if let Some(latest) = self.latest() {
            let entries = self.entries(self.contenders(&folders, Some(&latest)));
            if entries
                .iter()
                .any(|entry| entry.can_go_on() && entry.sequence >= latest.sequence)
            {
                return Ok(entries);
            }
        }
        Ok(self.entries(folders))
    }

    fn open_folder(&self, folder: RunFolder) -> Result<Opened, StoreError> {
        let id = self.id_of(&folder);
        let mut slot = SaveSlot::open(self, folder)?;
        if slot.run().ending().is_some() {
            return Err(StoreError::Finished(id));
        }
        Ok(Opened {
            run: slot.run().clone(),
            notices: slot.take_notices(),
            slot,
        })
    }

    fn load_folder(&self, folder: &RunFolder) -> Result<Loaded, StoreError> {
        let Found {
            value: save,
            source,
        } = folder.save().read()?;
        if save.run.ending().is_some() {
            return Err(StoreError::Finished(self.id_of(folder)));
        }
        Ok(Loaded {
            run: save.run,
            notices: source.flaw().map(Notice::FellBack).into_iter().collect(),
        })
    }
}

fn choose(entries: Vec<Entry>) -> Result<Choice, StoreError> {
    let mut skipped = Vec::new();
    let mut first_problem = None;
    for Entry {
        summary, folder, ..
    } in entries.into_iter().filter(|entry| !entry.has_ended())
    {
        let Err(problem) = summary.status else {
            return Ok(Choice { folder, skipped });
        };
        first_problem.get_or_insert_with(|| problem.clone());
        skipped.push(Notice::Skipped(summary.id, problem));
    }
    Err(first_problem.unwrap_or(StoreError::NothingToContinue))
}
