//! What is remembered across runs.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::disk::{self, Lock};
use super::envelope::Sealed;
use super::error::Flaw;
use super::kept::{Found, Kept, Source};
use super::save::Save;
use super::{Moment, Notice, RunId, Shelf, Standing, Store, StoreError};
use crate::rules::campaign::{Charm, Tier};
use crate::rules::{Day, Ending, Mode, Setup, Won};

/// How often, and how far apart, to try for the lock while another window is writing the records.
const TRIES: u32 = 2_500;
const PAUSE: Duration = Duration::from_millis(2);

/// A finished run.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub id: RunId,
    pub setup: Setup,
    pub ending: Ending,
    /// `None` in free play.
    pub day: Option<Day>,
    pub cash: Won,
    pub debt: Won,
    pub moves: u64,
    /// The largest gain that chance brought, or nothing.
    pub best_win: Won,
    pub date: Moment,
}

impl Record {
    fn of(id: &RunId, save: &Save) -> Option<Self> {
        let Standing { day, cash, debt, ending, moves, .. } = Standing::of(&save.run);
        let best_win = save.run.books().best.map_or(Won::ZERO, |best| best.amount);
        let (id, setup, date) = (id.clone(), save.run.setup(), save.saved);
        Some(Self { id, setup, ending: ending?, day, cash, debt, moves, best_win, date })
    }

    pub fn worth(&self) -> Won {
        self.cash - self.debt
    }

    /// Turning the loan down, leaving a table with money, or a draw, is neither a win nor a loss.
    fn is_contested(&self) -> bool {
        !matches!(self.ending, Ending::Declined | Ending::CashedOut | Ending::DeckOut | Ending::Drawn)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    /// Oldest first.
    pub history: Vec<Record>,
    /// The names of the charms and jokers seen in any run, finished or not.
    pub charms_seen: BTreeSet<String>,
}

impl Sealed for Records {
    const FORMAT: &str = "lastwon-records";
    const VERSION: u64 = 1;
    const MOST_MEBIBYTES: u64 = 256;
}

/// The best of some runs.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Bests {
    pub runs: usize,
    pub wins: usize,
    /// The most that a run ended with, less its debt.
    pub worth: Option<Won>,
    pub best_win: Won,
    /// The earliest day on which a run was won.
    pub fastest: Option<Day>,
    /// Wins in a row up to the latest run.
    pub streak: usize,
    pub longest_streak: usize,
}

impl Records {
    /// Over the runs of one mode, or of all.
    pub fn bests(&self, mode: Option<Mode>) -> Bests {
        let mut bests = Bests::default();
        for record in self.history.iter().filter(|record| mode.is_none_or(|mode| record.setup.mode == mode)) {
            bests.runs += 1;
            bests.best_win = bests.best_win.max(record.best_win);
            if record.ending != Ending::Declined {
                bests.worth = bests.worth.max(Some(record.worth()));
            }
            if record.ending.is_win() {
                bests.wins += 1;
                bests.streak += 1;
                bests.longest_streak = bests.longest_streak.max(bests.streak);
                bests.fastest = bests.fastest.into_iter().chain(record.day).min();
            } else if record.is_contested() {
                bests.streak = 0;
            }
        }
        bests
    }

    pub fn has_seen(&self, charm: Charm) -> bool {
        self.charms_seen.contains(charm.name())
    }

    pub fn highest_tier_won(&self) -> Option<Tier> {
        let won = |record: &&Record| record.setup.mode == Mode::Campaign && record.ending.is_win();
        self.history.iter().filter(won).map(|record| record.setup.tier).max()
    }

    /// Adds what a run has shown, and the run itself if it is finished. The caller knows that it is not there already.
    fn add(&mut self, id: &RunId, save: &Save) {
        self.history.extend(Record::of(id, save));
        self.charms_seen.extend(save.charms_seen.iter().cloned());
    }

    pub fn endings_found(&self) -> BTreeSet<Ending> {
        self.history.iter().map(|record| record.ending).collect()
    }
}

impl Store {
    pub fn records(&self) -> (Records, Vec<Notice>) {
        // This records any run that was stopped just after its ending.
        let unfinished = self.unfinished();
        let (mut records, notices) = self.mended_records();
        let saves = unfinished.iter().filter_map(|run| self.save_of(Shelf::Unfinished, &run.id));
        records.charms_seen.extend(saves.flat_map(|save| save.charms_seen));
        (records, notices)
    }

    fn save_of(&self, shelf: Shelf, id: &RunId) -> Option<Save> {
        Save::kept_in(&self.folder(shelf, id)).read().ok().map(|found| found.value)
    }

    fn mended_records(&self) -> (Records, Vec<Notice>) {
        let (records, source) = match self.read_records() {
            Ok(Found { value, source }) => (value, source),
            Err(problem) => return (self.rebuild(Records::default()), vec![Notice::Problem(problem)]),
        };
        let Source::Previous(flaw) = source else { return (records, Vec::new()) };
        if flaw == Flaw::Missing && records.history.is_empty() {
            return (records, Vec::new());
        }
        let aside = self.amend_records(|_| {}).ok().and_then(|(_, aside)| aside);
        (records, [Notice::RecordsRebuilt(flaw)].into_iter().chain(aside).collect())
    }

    /// Adds a run, unless it is there already. The records stay locked while the result is held.
    pub(super) fn record(&self, id: &RunId, save: &Save) -> Result<Lock, StoreError> {
        let amended = self.amend_records(|records| {
            if records.history.iter().all(|record| record.id != *id) {
                records.add(id, save);
            }
        });
        amended.map(|(lock, _)| lock)
    }

    fn kept_records(&self) -> Kept<Records> {
        Kept::new(&self.data, "records")
    }

    /// Changes nothing. What a bad file has lost is made good from the finished runs' own saves.
    fn read_records(&self) -> Result<Found<Records>, StoreError> {
        let (value, flaw) = match self.kept_records().read() {
            Ok(Found { value, source: Source::Previous(flaw) }) => (value, flaw),
            Err(StoreError::Unsound { path, flaw }) => {
                (Records::default(), if path == self.kept_records().path() { flaw } else { Flaw::Missing })
            }
            other => return other,
        };
        Ok(Found { value: self.rebuild(value), source: Source::Previous(flaw) })
    }

    fn rebuild(&self, mut records: Records) -> Records {
        let known: BTreeSet<RunId> = records.history.iter().map(|record| record.id.clone()).collect();
        for id in self.ids(Shelf::Finished).filter(|id| !known.contains(id)) {
            self.save_of(Shelf::Finished, &id).iter().for_each(|save| records.add(&id, save));
        }
        records.history.sort_by_key(|record| record.date);
        records
    }

    fn amend_records(&self, amend: impl FnOnce(&mut Records)) -> Result<(Lock, Option<Notice>), StoreError> {
        let lock = self.lock_records().map_err(StoreError::writing(&self.data))?;
        let (Found { value: mut records, source }, kept) = (self.read_records()?, self.kept_records());
        let aside = kept.mend(source, &self.damaged())?;
        amend(&mut records);
        kept.write(&records).map(|()| (lock, aside.map(Notice::SetAside)))
    }

    fn lock_records(&self) -> std::io::Result<Lock> {
        disk::make_folder(&self.data)?;
        // Not a blocking wait: the holder may have been suspended.
        for _ in 0..TRIES {
            match Lock::take(&self.data.join("records.lock"))? {
                Some(lock) => return Ok(lock),
                None => std::thread::sleep(PAUSE),
            }
        }
        Err(ErrorKind::WouldBlock.into())
    }
}
