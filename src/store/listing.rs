//! The runs on disk, at a glance.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::clock::Sequence;
use super::error::Flaw;
use super::shelf::{RunFolder, Shelf};
use super::{Notice, RunId, Store, StoreError, UnixTime, disk};
use crate::rules::{Day, Ending, Mode, Run, Seed, Won};

/// A run as the lists of saves show it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ListedRun {
    pub id: RunId,
    pub saved: UnixTime,
    /// A run that cannot be read is listed all the same, with the reason.
    pub status: Result<RunStatus, StoreError>,
}

/// How far a run has got.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RunStatus {
    pub mode: Mode,
    pub seed: Seed,
    /// `None` in free play.
    pub day: Option<Day>,
    pub cash: Won,
    pub debt: Won,
    pub ending: Option<Ending>,
    pub moves: u64,
}

impl RunStatus {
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

/// How many runs there are to continue.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum UnfinishedCount {
    Exactly(usize),
    MoreThan(usize),
    Unknown(StoreError),
}

impl UnfinishedCount {
    /// The count stops here, so that the title costs the same however many runs there are.
    pub const MOST_COUNTED: usize = 20;
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Listing {
    /// The one played last comes first.
    pub runs: Vec<ListedRun>,
    pub notices: Vec<Notice>,
    /// Why runs may be missing from it.
    pub problems: Vec<StoreError>,
}

/// What is kept of a save while many are looked through.
pub(super) struct ScannedRun {
    pub listed: ListedRun,
    pub folder: RunFolder,
    pub sequence: Sequence,
    /// Why the previous save was read in place of the latest.
    pub flaw: Option<Flaw>,
    /// Those that the records do not have yet. A finished run has none.
    pub charms_seen: BTreeSet<String>,
}

impl ScannedRun {
    /// The time of its file stands in for the time that it was saved.
    fn unreadable(id: RunId, folder: RunFolder, problem: StoreError) -> Self {
        let saved = disk::modified(folder.save().path())
            .or_else(|| disk::modified(&folder.path))
            .unwrap_or_default();
        Self {
            listed: ListedRun {
                id,
                saved,
                status: Err(problem),
            },
            folder,
            sequence: saved.into(),
            flaw: None,
            charms_seen: BTreeSet::new(),
        }
    }

    pub fn has_ended(&self) -> bool {
        self.listed
            .status
            .as_ref()
            .is_ok_and(|status| status.ending.is_some())
    }

    pub fn can_go_on(&self) -> bool {
        self.listed.status.is_ok() && !self.has_ended()
    }
}

impl Store {
    /// Reads no save, and writes nothing.
    pub fn count_unfinished(&self) -> UnfinishedCount {
        self.try_count_unfinished()
            .unwrap_or_else(UnfinishedCount::Unknown)
    }

    fn try_count_unfinished(&self) -> Result<UnfinishedCount, StoreError> {
        let mut count = 0;
        for folder in self.scan(Shelf::Unfinished)? {
            if folder?.save().exists() {
                count += 1;
            }
            if count > UnfinishedCount::MOST_COUNTED {
                return Ok(UnfinishedCount::MoreThan(UnfinishedCount::MOST_COUNTED));
            }
        }
        Ok(UnfinishedCount::Exactly(count))
    }

    /// The runs that can be continued. Any that has ended is recorded instead.
    pub fn unfinished(&self) -> Listing {
        match self.folders(Shelf::Unfinished) {
            Ok(folders) => {
                let mut scanned = self.read_runs(folders);
                let notices = self.shelve_ended(&mut scanned);
                let runs = scanned.into_iter().map(|run| run.listed).collect();
                Listing {
                    runs,
                    notices,
                    problems: Vec::new(),
                }
            }
            Err(problem) => Listing {
                problems: vec![problem],
                ..Listing::default()
            },
        }
    }

    /// Every run. It writes nothing.
    pub fn runs(&self) -> Listing {
        let mut listing = Listing::default();
        let mut folders = Vec::new();
        for shelf in Shelf::ALL {
            match self.folders(shelf) {
                Ok(found) => folders.extend(found),
                Err(problem) => listing.problems.push(problem),
            }
        }
        for ScannedRun { listed, flaw, .. } in self.read_runs(folders) {
            if let Some(flaw) = flaw {
                listing
                    .notices
                    .push(Notice::ReadEarlier(listed.id.clone(), flaw));
            }
            listing.runs.push(listed);
        }
        listing
    }

    /// The runs in these folders. The one played last comes first.
    pub(super) fn read_runs(&self, folders: Vec<RunFolder>) -> Vec<ScannedRun> {
        let mut scanned: Vec<ScannedRun> = folders
            .into_iter()
            .filter_map(|folder| self.read_run(folder))
            .collect();
        if let Some(latest) = self.latest() {
            // Its own save may be the previous one, or unreadable.
            for run in scanned.iter_mut().filter(|run| latest.is(&run.folder)) {
                run.sequence = run.sequence.max(latest.sequence);
            }
        }
        scanned.sort_by_cached_key(|run| {
            let latest_first = Reverse((run.sequence, run.listed.saved));
            (latest_first, run.listed.id.clone())
        });
        scanned
    }

    /// `None` if the run's first move never reached the disk.
    fn read_run(&self, folder: RunFolder) -> Option<ScannedRun> {
        let id = self.id_of(&folder);
        let contents = match folder.save().read() {
            Ok(contents) => contents,
            Err(problem) if problem.is_missing() => return None,
            Err(problem) => return Some(ScannedRun::unreadable(id, folder, problem)),
        };
        let save = contents.value;
        Some(ScannedRun {
            listed: ListedRun {
                id,
                saved: save.saved,
                status: Ok(RunStatus::of(&save.run)),
            },
            sequence: save.sequence(),
            flaw: contents.copy.flaw(),
            charms_seen: match folder.shelf {
                Shelf::Unfinished => save.charms_seen,
                Shelf::Finished => BTreeSet::new(),
            },
            folder,
        })
    }
}
