mod faults;
mod folders;
mod order;
mod records;
mod replays;
mod samples;
mod settings;
#[cfg(unix)]
mod syncing;
mod versions;

use std::fs;
use std::path::{Path, PathBuf};

use jiff::tz::{self, TimeZone};
use serde_json::Value;
use tempfile::TempDir;

use super::error::Flaw;
use super::shelf::Shelf;
use super::*;
use crate::rules::tests::Monkey;
use crate::rules::{Action, Mode, Run, Seed, Setup, Won};
use crate::text::{Lang, Phrase};

/// Something done to a file.
type Damage = fn(&Path);

fn home() -> (TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path());
    (folder, store)
}

fn start(store: &Store, mode: Mode, seed: u64) -> Opened {
    let run = Run::new(Setup::new(mode, Seed(seed)));
    Opened {
        slot: store.create(&run),
        run,
        notices: Vec::new(),
    }
}

fn play(game: &mut Opened, action: Action) -> Result<(), StoreError> {
    game.run.apply(&action).unwrap();
    game.slot.save(&game.run, &action)
}

/// A run of Classic that has made this many moves, and is far from its end.
fn classic(store: &Store, moves: u64) -> Opened {
    let mut game = start(store, Mode::Classic, 7);
    play(&mut game, Action::Yes).unwrap();
    for _ in 1..moves {
        play(&mut game, Action::Repay(Won(1))).unwrap();
    }
    game
}

/// The same, closed so that it can be opened again.
fn saved_run(store: &Store, moves: u64) -> RunId {
    classic(store, moves).slot.id().clone()
}

fn file(store: &Store, id: &RunId, name: &str) -> PathBuf {
    store.find(id).unwrap().path.join(name)
}

fn edit(path: &Path, from: &str, to: &str) {
    let text = fs::read_to_string(path).unwrap();
    assert!(text.contains(from), "{from} is not in {text}");
    fs::write(path, text.replacen(from, to, 1)).unwrap();
}

/// Rewrites a file's body with a right checksum, as someone who means to cheat would.
fn forge(path: &Path, change: impl FnOnce(&mut Value)) {
    let mut whole: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    change(&mut whole["body"]);
    whole["crc32"] = crc32fast::hash(whole["body"].to_string().as_bytes()).into();
    fs::write(path, whole.to_string()).unwrap();
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
    }
}

fn decline(store: &Store) -> RunId {
    let mut game = start(store, Mode::Classic, 1);
    play(&mut game, Action::No).unwrap();
    game.slot.retry(&game.run).unwrap();
    game.slot.id().clone()
}

/// Sleeps until a run of Classic is over.
fn finish(game: &mut Opened) {
    while game.run.ending().is_none() {
        play(game, Action::Sleep).unwrap();
    }
}

fn recorded(store: &Store) -> Vec<RunId> {
    let (records, _) = store.records();
    records
        .history
        .into_iter()
        .map(|record| record.id)
        .collect()
}

fn listed(store: &Store) -> Vec<RunId> {
    store.runs().runs.into_iter().map(|run| run.id).collect()
}

/// Also checks that the phrase has a Korean wording of its own.
fn in_english(phrase: impl Into<Phrase>) -> String {
    let phrase = phrase.into();
    assert_ne!(Lang::Ko.say(&phrase), Lang::En.say(&phrase));
    Lang::En.say(&phrase)
}

#[test]
fn a_run_of_any_mode_reopens_exactly_after_every_move() {
    for mode in Mode::all() {
        let (_folder, store) = home();
        let mut game = start(&store, mode, 3);
        let mut monkey = Monkey::new(3);
        while let Some(action) = monkey.legal(&game.run)
            && game.run.played() < 50
        {
            play(&mut game, action).unwrap();
            if game.run.ending().is_none() {
                let Opened { slot, run, .. } = game;
                drop(slot);
                game = store.open_latest().unwrap();
                assert_eq!(game.run, run);
                assert_eq!(game.notices, []);
            }
        }
        assert_eq!(
            store.recording(game.slot.id()).unwrap().recording.check(),
            Ok(game.run)
        );
    }
}

#[test]
fn nothing_is_written_before_the_first_move() {
    let (folder, store) = home();
    let mut game = start(&store, Mode::Classic, 1);
    game.slot.retry(&game.run).unwrap();
    assert_eq!(store.runs().runs, []);
    assert_eq!(store.records().1, []);
    assert_eq!(store.settings().1, []);
    assert_eq!(
        store.open_latest().unwrap_err(),
        StoreError::NothingToContinue
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_new_run_replaces_none_and_the_latest_comes_first() {
    let (_folder, store) = home();
    let mut older = classic(&store, 1);
    let newer = saved_run(&store, 1);
    play(&mut older, Action::Sleep).unwrap();
    assert_eq!(listed(&store), [older.slot.id().clone(), newer]);
}

#[test]
fn a_run_being_played_can_be_neither_opened_nor_deleted() {
    let (_folder, store) = home();
    let game = classic(&store, 2);
    let id = game.slot.id().clone();
    assert_eq!(store.open(&id).unwrap_err(), StoreError::OpenElsewhere);
    assert_eq!(store.delete(&id), Err(StoreError::OpenElsewhere));
    drop(game);
    assert_eq!(store.delete(&id), Ok(vec![]));
    assert_eq!(store.open(&id).unwrap_err(), StoreError::NoSuchRun(id));
    assert_eq!(
        fs::read_dir(store.shelf(Shelf::Unfinished))
            .unwrap()
            .count(),
        0
    );
}

#[test]
fn a_save_stays_small_however_long_the_run() {
    let (_folder, store) = home();
    let mut game = classic(&store, 1);
    let mut largest = 0;
    for count in 2..=10_000 {
        let action = if count % 2 == 0 {
            Action::Borrow(Won(10_000))
        } else {
            Action::Repay(Won(10_000))
        };
        game.run.apply(&action).unwrap();
        game.slot.note(&game.run, &action);
        if count % 500 == 0 {
            game.slot.retry(&game.run).unwrap();
            let save = fs::metadata(file(&store, game.slot.id(), "save.json")).unwrap();
            largest = largest.max(save.len());
        }
    }
    assert!(largest < 12_000, "{largest} bytes");
    assert_eq!(game.slot.recording().unwrap().actions.len(), 10_000);
}

#[test]
fn an_id_leads_to_no_other_folder() {
    for name in ["", ".", "..", "../x", "a/b", "a\\b", "C:x", "a\u{1b}[2J"] {
        assert!(RunId::try_from(name.to_owned()).is_err(), "{name:?}");
    }
    for name in ["", " ", ".", "..", " .. ", "../x", "a/b", "a/", "/a"] {
        assert_eq!(RunId::typed(name.as_ref()), None, "{name:?}");
    }
}

#[test]
fn the_daily_seed_is_the_date_in_utc() {
    let at = |seconds: u64| UnixTime(seconds * 1_000);
    assert_eq!(at(0).seed(), Seed(19_700_101));
    assert_eq!(at(951_868_799).seed(), Seed(20_000_229));
    assert_eq!(at(951_868_800).seed(), Seed(20_000_301));
    assert_eq!(at(1_798_761_599).seed(), Seed(20_261_231));
    assert_eq!(at(4_107_542_400).seed(), Seed(21_000_301));
}

#[test]
fn a_date_is_that_of_the_zone_whatever_number_the_file_holds() {
    let seoul = TimeZone::fixed(tz::offset(9));
    let midnight_in_seoul = 1_798_729_200_000;
    assert_eq!(
        UnixTime(midnight_in_seoul - 1).date_in(&seoul).to_string(),
        "2026-12-31"
    );
    assert_eq!(
        UnixTime(midnight_in_seoul).date_in(&seoul).to_string(),
        "2027-01-01"
    );
    assert_eq!(UnixTime(midnight_in_seoul).seed(), Seed(20_261_231));
    assert_eq!(UnixTime(u64::MAX).date_in(&seoul).year(), 9999);
}
