//! The runs on disk, at a glance.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::error::Flaw;
use super::kept::Found;
use super::order::Sequence;
use super::shelf::{RunFolder, Shelf};
use super::{Notice, RunId, Store, StoreError, UnixTime, disk};
use crate::rules::{Day, Ending, Mode, Run, Seed, Won};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ListedRun {
    pub id: RunId,
    pub saved: UnixTime,
    /// A run that cannot be read is listed all the same, with the reason.
    pub status: Result<RunStatus, StoreError>,
}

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
pub(super) struct Entry {
    pub summary: ListedRun,
    pub folder: RunFolder,
    pub sequence: Sequence,
    /// Why the previous save was read in place of the latest.
    pub flaw: Option<Flaw>,
    /// Those that the records do not have yet. A finished run has none.
    pub charms_seen: BTreeSet<String>,
}

impl Entry {
    pub fn has_ended(&self) -> bool {
        self.summary
            .status
            .as_ref()
            .is_ok_and(|status| status.ending.is_some())
    }

    pub fn can_go_on(&self) -> bool {
        self.summary.status.is_ok() && !self.has_ended()
    }
}

impl Store {
    /// Reads no save, and writes nothing.
    pub fn count_unfinished(&self) -> UnfinishedCount {
        let count = || {
            let mut count = 0;
            for folder in self.scan(Shelf::Unfinished)? {
                count += usize::from(folder?.save().exists());
                if count > UnfinishedCount::MOST_COUNTED {
                    return Ok(UnfinishedCount::MoreThan(UnfinishedCount::MOST_COUNTED));
                }
            }
            Ok(UnfinishedCount::Exactly(count))
        };
        count().unwrap_or_else(UnfinishedCount::Unknown)
    }

    /// The runs that can be continued. Any that has ended is recorded instead.
    pub fn unfinished(&self) -> Listing {
        match self.folders(Shelf::Unfinished) {
            Ok(folders) => {
                let mut entries = self.entries(folders);
                let notices = self.shelve_ended(&mut entries);
                let runs = entries.into_iter().map(|entry| entry.summary).collect();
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
        for Entry { summary, flaw, .. } in self.entries(folders) {
            listing
                .notices
                .extend(flaw.map(|flaw| Notice::ReadEarlier(summary.id.clone(), flaw)));
            listing.runs.push(summary);
        }
        listing
    }

    /// The runs in these folders. The one played last comes first.
    pub(super) fn entries(&self, folders: Vec<RunFolder>) -> Vec<Entry> {
        let mut entries: Vec<Entry> = folders
            .into_iter()
            .filter_map(|folder| self.entry(folder))
            .collect();
        if let Some(latest) = self.latest() {
            // Its own save may be the previous one, or unreadable.
            for entry in entries.iter_mut().filter(|entry| latest.is(&entry.folder)) {
                entry.sequence = entry.sequence.max(latest.sequence);
            }
        }
        entries.sort_by_cached_key(|entry| {
            (
                Reverse((entry.sequence, entry.summary.saved)),
                entry.summary.id.clone(),
            )
        });
        entries
    }

    /// `None` if the run's first move never reached the disk.
    fn entry(&self, folder: RunFolder) -> Option<Entry> {
        let id = self.id_of(&folder);
        match folder.save().read() {
            Ok(Found {
                value: save,
                source,
            }) => Some(Entry {
                summary: ListedRun {
                    id,
                    saved: save.saved,
                    status: Ok(RunStatus::of(&save.run)),
                },
                sequence: save.sequence(),
                flaw: source.flaw(),
                charms_seen: if folder.shelf == Shelf::Unfinished {
                    save.charms_seen
                } else {
                    BTreeSet::new()
                },
                folder,
            }),
            Err(problem) if problem.is_missing() => None,
            Err(problem) => {
                let saved =
                    disk::modified(folder.save().path()).or_else(|| disk::modified(&folder.path));
                let saved = saved.unwrap_or_default();
                let summary = ListedRun {
                    id,
                    saved,
                    status: Err(problem),
                };
                Some(Entry {
                    summary,
                    folder,
                    sequence: saved.into(),
                    flaw: None,
                    charms_seen: BTreeSet::new(),
                })
            }
        }
    }
}
