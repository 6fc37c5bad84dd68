//! The saves and replays in `tests/saves`, one of each for every mode. Once released, they must
//! open for ever.

use super::*;

/// Far enough for the journal to have a file, where the run lasts that long.
const SAVED_MOVES: u64 = journal::BATCH as u64 + 8;
const REPLAYED_MOVES: u64 = 300;
const KEPT: [&str; 2] = ["save.json", journal::FILE];

fn sample(mode: Mode) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/saves")
        .join(mode.name())
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for name in KEPT.iter().filter(|name| from.join(name).exists()) {
        fs::copy(from.join(name), to.join(name)).unwrap();
    }
}

/// The replay holds the known result of each move of its seed, and the save is the same run part
/// way through.
#[test]
fn every_sample_save_opens_and_goes_on_as_its_replay_did() {
    for mode in Mode::all() {
        assert!(
            sample(mode).exists(),
            "{mode:?} has no sample: run `cargo test write_missing_samples -- --ignored`"
        );
        let (_folder, store) = home();
        copy(
            &sample(mode),
            &store.shelf(Shelf::Unfinished).join("sample"),
        );
        let mut game = store
            .open_latest()
            .unwrap_or_else(|error| panic!("{mode:?}: {error:?}"));
        assert_eq!((game.run.setup().mode, &game.notices[..]), (mode, &[][..]));
        let replay = store
            .recording_at(&sample(mode).join("replay.json"))
            .unwrap()
            .recording;
        let known = replay
            .check()
            .unwrap_or_else(|error| panic!("{mode:?}: {error:?}"));
        for action in &replay.actions[game.run.played() as usize..] {
            game.run.apply(action).unwrap();
            game.slot.note(&game.run, action);
        }
        assert_eq!(game.run.seen(), known.seen());
        assert_eq!(game.slot.recording(), Ok(replay));
    }
}

/// Its replay no longer gives the same results, and its books do not mark the mornings.
#[test]
fn a_campaign_saved_under_other_numbers_opens_and_goes_on() {
    let (_folder, store) = home();
    let saved = sample(Mode::Campaign).with_file_name("campaign-other-numbers");
    copy(&saved, &store.shelf(Shelf::Unfinished).join("sample"));
    let mut game = store.open_latest().unwrap();
    assert_eq!(
        (game.run.played(), &game.notices[..]),
        (SAVED_MOVES, &[][..])
    );
    let day = game.run.seen().town.unwrap().day;
    let mut monkey = Monkey::new(1);
    while game.run.seen().town.unwrap().day == day {
        let action = monkey.legal(&game.run).unwrap();
        game.run.apply(&action).unwrap();
    }
    assert_eq!(
        game.run
            .books()
            .days()
            .map(|(day, _)| day)
            .collect::<Vec<_>>(),
        [day.plus(1)]
    );
}

fn random_moves(mode: Mode, seed: u64) -> Vec<Action> {
    let mut run = Run::new(Setup::new(mode, Seed(seed)));
    let mut monkey = Monkey::new(seed);
    let mut actions = Vec::new();
    while let Some(action) = monkey.legal(&run)
        && run.played() < REPLAYED_MOVES
        && run.apply(&action).is_ok()
    {
        actions.push(action);
    }
    actions
}

/// Writes the samples of any mode that has none. To have one written again, remove its folder
/// first.
#[test]
#[ignore = "writes to tests/saves"]
fn write_missing_samples() {
    for mode in Mode::all().filter(|mode| !sample(*mode).exists()) {
        let (seed, actions) = (1..=20)
            .rev()
            .map(|seed| (seed, random_moves(mode, seed)))
            .max_by_key(|(_, actions)| actions.len())
            .unwrap();
        let (_folder, store) = home();
        let mut game = start(&store, mode, seed);
        let saved_at = SAVED_MOVES.min(actions.len() as u64 / 2);
        for action in actions {
            play(&mut game, action).unwrap();
            if game.run.played() == saved_at {
                copy(
                    &store.folder(Shelf::Unfinished, game.slot.id()).path,
                    &sample(mode),
                );
            }
        }
        game.slot
            .recording()
            .unwrap()
            .export(&sample(mode).join("replay.json"))
            .unwrap();
    }
}
