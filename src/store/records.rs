//! What is remembered across runs.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::envelope::FileBody;
use super::save::Save;
use super::version::FormatVersion;
use super::{RunId, RunStatus, UnixTime};
use crate::rules::modes::campaign::{Charm, Tier};
use crate::rules::{Day, Ending, Mode, Setup, Won};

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
    pub date: UnixTime,
    /// The ids of those that a Hustle did.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub feats: Vec<String>,
    /// Only a Hustle that went on after its win has one, and that win has a record of its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best_bill: Option<Won>,
}

impl Record {
    /// `None` if the run is not finished.
    pub(super) fn of(id: &RunId, save: &Save) -> Option<Self> {
        let status = RunStatus::of(&save.run);
        let seen = save.run.seen();
        let feats = seen.hustle().map(|game| {
            let done = game.chronicle.feats_done(&game.content);
            done.map(|id| game.content.feats[id].id.clone()).collect()
        });
        Some(Self {
            id: id.clone(),
            setup: save.run.setup(),
            ending: status.ending?,
            day: status.day,
            cash: status.cash,
            debt: status.debt,
            moves: status.moves,
            best_win: save.run.books().best.map_or(Won::ZERO, |best| best.amount),
            date: save.saved,
            feats: feats.unwrap_or_default(),
            best_bill: seen.hustle().and_then(|game| game.best_bill()),
        })
    }

    pub fn worth(&self) -> Won {
        self.cash - self.debt
    }

    /// Turning the loan down, leaving a table with money, or a draw, is neither a win nor a loss.
    fn is_contested(&self) -> bool {
        !matches!(
            self.ending,
            Ending::Declined | Ending::CashedOut | Ending::DeckOut | Ending::Drawn
        )
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    /// Oldest first.
    pub history: Vec<Record>,
    /// The names of the charms and jokers seen in any run, finished or not.
    pub charms_seen: BTreeSet<String>,
}

impl FileBody for Records {
    const FORMAT: &str = "lastwon-records";
    const MOST_MEBIBYTES: u64 = 256;

    fn version(&self) -> FormatVersion {
        let modes = self.history.iter().map(|record| record.setup.mode);
        modes.map(FormatVersion::holding).max().unwrap_or_default()
    }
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
        for record in self.without_packs().filter(|it| it.best_bill.is_none()) {
            if mode.is_some_and(|mode| record.setup.mode != mode) {
                continue;
            }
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
        self.history
            .iter()
            .filter(won)
            .map(|record| record.setup.tier)
            .max()
    }

    /// A pack can make a run as easy as it likes, so such runs are only listed.
    pub(super) fn without_packs(&self) -> impl Iterator<Item = &Record> {
        let has_packs = |record: &Record| record.setup.hustle.is_some_and(|it| it.has_packs);
        self.history.iter().filter(move |record| !has_packs(record))
    }

    /// Adds a run whose folder is called `name`, and returns the id that it has among the finished
    /// runs.
    ///
    /// That id `is_free`, and is no other result's. A result that is there already is not added
    /// again.
    pub(super) fn add(
        &mut self,
        name: &RunId,
        save: &Save,
        is_free: impl Fn(&RunId) -> bool,
    ) -> RunId {
        let is_recorded_as =
            |id: &RunId| Record::of(id, save).is_some_and(|record| self.history.contains(&record));
        let id = name.first_free(|id| is_free(id) && (!self.has(id) || is_recorded_as(id)));
        if !is_recorded_as(name) && !is_recorded_as(&id) {
            self.history.extend(Record::of(&id, save));
        }
        self.charms_seen.extend(save.charms_seen.iter().cloned());
        id
    }

    pub(super) fn has(&self, id: &RunId) -> bool {
        self.history.iter().any(|record| record.id == *id)
    }

    pub fn endings_found(&self) -> BTreeSet<Ending> {
        self.without_packs().map(|record| record.ending).collect()
    }
}
