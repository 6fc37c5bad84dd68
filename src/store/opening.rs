//! Opens a saved run: to play on and save it, or only to read it.

use super::listing::ScannedRun;
use super::shelf::{RunFolder, Shelf};
use super::{Notice, RunId, SaveSlot, Store, StoreError};
use crate::rules::Run;

/// A run that is locked, so that this window can play on and save it.
#[derive(Debug)]
pub struct Opened {
    pub slot: SaveSlot,
    pub run: Run,
    pub notices: Vec<Notice>,
}

/// A run that was read without a lock, and with nothing repaired.
#[derive(Debug)]
pub struct Loaded {
    pub run: Run,
    pub notices: Vec<Notice>,
}

/// The run to continue, and word of the later ones that could not be read.
struct RunToContinue {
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
        let mut scanned = self.played_last()?;
        let shelved = self.shelve_ended(&mut scanned);
        let chosen = choose(scanned);
        if let Err(StoreError::NothingToContinue) = chosen
            && let Some(Notice::Unrecorded(problem)) = shelved.last()
        {
            return Err(problem.clone());
        }
        let RunToContinue { folder, skipped } = chosen?;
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
        let RunToContinue { folder, skipped } = choose(self.played_last()?)?;
        let mut loaded = self.load_folder(&folder)?;
        loaded.notices.extend(skipped);
        Ok(loaded)
    }

    /// Takes the runs that have ended out of `scanned`, and records them.
    /// Such a run was stopped between saving its ending and recording it, or its recording failed.
    pub(super) fn shelve_ended(&self, scanned: &mut Vec<ScannedRun>) -> Vec<Notice> {
        let ended: Vec<ScannedRun> = scanned.extract_if(.., |run| run.has_ended()).collect();
        let mut notices = Vec::new();
        for run in ended.into_iter().rev() {
            match SaveSlot::open(self, run.folder) {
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
    fn played_last(&self) -> Result<Vec<ScannedRun>, StoreError> {
        let folders = self.folders(Shelf::Unfinished)?;
        if let Some(latest) = self.latest() {
            let scanned = self.read_runs(self.contenders(&folders, Some(&latest)));
            if scanned
                .iter()
                .any(|run| run.can_go_on() && run.sequence >= latest.sequence)
            {
                return Ok(scanned);
            }
        }
        Ok(self.read_runs(folders))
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
        let contents = folder.save().read()?;
        let save = contents.value;
        if save.run.ending().is_some() {
            return Err(StoreError::Finished(self.id_of(folder)));
        }
        Ok(Loaded {
            run: save.run,
            notices: contents
                .copy
                .flaw()
                .map(Notice::FellBack)
                .into_iter()
                .collect(),
        })
    }
}

fn choose(scanned: Vec<ScannedRun>) -> Result<RunToContinue, StoreError> {
    let mut skipped = Vec::new();
    let mut first_problem = None;
    for run in scanned {
        if run.has_ended() {
            continue;
        }
        let Err(problem) = run.listed.status else {
            return Ok(RunToContinue {
                folder: run.folder,
                skipped,
            });
        };
        first_problem.get_or_insert_with(|| problem.clone());
        skipped.push(Notice::Skipped(run.listed.id, problem));
    }
    Err(first_problem.unwrap_or(StoreError::NothingToContinue))
}
