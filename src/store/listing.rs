//! The runs on disk, at a glance.

use std::cmp::Reverse;
use std::fs;

use super::save::Save;
use super::{Moment, RunId, Shelf, Store, StoreError};
use crate::rules::{Day, Ending, Mode, Run, Seed, Won};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Summary {
    pub id: RunId,
    pub saved: Moment,
    /// A run that cannot be read is listed all the same, with the reason.
    pub standing: Result<Standing, StoreError>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Standing {
    pub mode: Mode,
    pub seed: Seed,
    /// `None` in free play.
    pub day: Option<Day>,
    pub cash: Won,
    pub debt: Won,
    pub ending: Option<Ending>,
    pub moves: u64,
}

impl Standing {
    pub fn of(run: &Run) -> Self {
        let seen = run.seen();
        Self {
            mode: seen.mode,
            seed: run.setup().seed,
            day: seen.town.map(|town| town.day),
            cash: seen.purse.cash,
            debt: seen.purse.debt,
            ending: seen.ending,
            moves: run.played(),
        }
    }
}

impl Summary {
    fn has_ended(&self) -> bool {
        self.standing.as_ref().is_ok_and(|standing| standing.ending.is_some())
    }
}

impl Store {
    /// The runs that can be continued, latest first.
    pub fn unfinished(&self) -> Vec<Summary> {
        let mut runs = self.summaries(&[Shelf::Unfinished]);
        for ended in runs.extract_if(.., |run| run.has_ended()) {
            // The game was stopped between saving this run's ending and recording it. Opening it finishes the job.
            let _ = self.open(&ended.id);
        }
        runs
    }

    /// Every run, latest first.
    pub fn runs(&self) -> Vec<Summary> {
        self.summaries(&[Shelf::Unfinished, Shelf::Finished])
    }

    fn summaries(&self, shelves: &[Shelf]) -> Vec<Summary> {
        let on_shelf = |&shelf| self.ids(shelf).filter_map(move |id| self.summary(shelf, id));
        let mut runs: Vec<_> = shelves.iter().flat_map(on_shelf).collect();
        runs.sort_by_cached_key(|run| (Reverse(run.saved), run.id.clone()));
        runs
    }

    pub(super) fn ids(&self, shelf: Shelf) -> impl Iterator<Item = RunId> {
        let entries = fs::read_dir(self.shelf(shelf)).into_iter().flatten().flatten();
        entries.filter_map(|entry| RunId::try_from(entry.file_name().into_string().ok()?).ok())
    }

    fn summary(&self, shelf: Shelf, id: RunId) -> Option<Summary> {
        let kept = Save::kept_in(&self.folder(shelf, &id));
        match kept.read() {
            Ok(found) => Some(Summary { id, saved: found.value.saved, standing: Ok(Standing::of(&found.value.run)) }),
            // Its first move never reached the disk.
            Err(problem) if problem.is_missing() => None,
            Err(problem) => {
                let changed = fs::metadata(kept.path()).and_then(|file| file.modified());
                Some(Summary { id, saved: changed.map(Moment::from).unwrap_or_default(), standing: Err(problem) })
            }
        }
    }
}
