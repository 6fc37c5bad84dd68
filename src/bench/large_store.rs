//! A store with very many runs in it.

use std::fs;
use std::hint::black_box;
use std::path::Path;

use tempfile::TempDir;

use super::Job;
use crate::rules::{Action, Mode, Run, Seed, Setup};
use crate::store::{Store, UnfinishedCount};

pub struct LargeStore {
    store: Store,
    finished: usize,
    _home: TempDir,
}

impl LargeStore {
    /// Each run is a copy of one campaign or another. The records are rebuilt from the copies.
    pub fn new(under: &Path, unfinished: usize, finished: usize) -> Option<Self> {
        let home = tempfile::tempdir_in(under).ok()?;
        let store = Store::at(home.path());
        save_campaign(&store, &Action::No)?;
        copy_only_run(&home.path().join("finished"), finished)?;
        save_campaign(&store, &Action::Yes)?;
        copy_only_run(&home.path().join("unfinished"), unfinished - 1)?;
        fs::remove_file(home.path().join("records.json")).ok()?;
        store.records();
        save_campaign(&store, &Action::Yes)?;
        Some(Self {
            store,
            finished,
            _home: home,
        })
    }

    pub fn title(&self) -> Job {
        let store = self.store.clone();
        Box::new(move || match black_box(store.count_unfinished()) {
            UnfinishedCount::Exactly(_) | UnfinishedCount::MoreThan(_) => Some(()),
            UnfinishedCount::Unknown(_) => None,
        })
    }

    /// What `--continue` does.
    pub fn resume(&self) -> Job {
        let store = self.store.clone();
        Box::new(move || store.open_latest().ok().map(drop))
    }

    pub fn records(&self) -> Job {
        let store = self.store.clone();
        let finished = self.finished;
        Box::new(move || (store.records().0.history.len() == finished).then_some(()))
    }
}

/// Saves a new campaign in which the loan has had this answer.
fn save_campaign(store: &Store, answer: &Action) -> Option<()> {
    let mut run = Run::new(Setup::new(Mode::Campaign, Seed(1)));
    let mut slot = store.create(&run);
    run.apply(answer).ok()?;
    slot.save(&run, answer).ok()
}

/// Copies the only run on a shelf until there are `count`.
fn copy_only_run(shelf: &Path, count: usize) -> Option<()> {
    let run = fs::read_dir(shelf).ok()?.next()?.ok()?;
    let save = run.path().join("save.json");
    for number in 1..count {
        let folder = shelf.join(format!("copy-{number}"));
        fs::create_dir(&folder).ok()?;
        fs::copy(&save, folder.join("save.json")).ok()?;
    }
    Some(())
}
