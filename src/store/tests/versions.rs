//! Only a file with a Hustle in it is closed to the first release.

use super::*;
use crate::rules::Ending;
use crate::rules::modes::hustle::{Edition, HustleStart};

fn version(path: &Path) -> u64 {
    let whole: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    whole["version"].as_u64().unwrap()
}

fn play_to_the_end(game: &mut Opened) {
    let mut monkey = Monkey::new(1);
    while let Some(action) = monkey.legal(&game.run) {
        game.run.apply(&action).unwrap();
        game.slot.note(&game.run, &action);
    }
    game.slot.retry(&game.run).unwrap();
}

#[test]
fn a_save_and_a_replay_take_the_lowest_version_that_holds_them() {
    for mode in Mode::all() {
        let (folder, store) = home();
        let mut game = start(&store, mode, 3);
        let action = Monkey::new(3).legal(&game.run).unwrap();
        play(&mut game, action).unwrap();
        let replay = folder.path().join("replay.json");
        game.slot.recording().unwrap().export(&replay).unwrap();

        let expected = if mode == Mode::Hustle { 2 } else { 1 };
        let save = file(&store, game.slot.id(), "save.json");
        assert_eq!([version(&save), version(&replay)], [expected; 2]);
        let read = store.recording_at(&replay).unwrap().recording;
        assert_eq!(read.check(), Ok(game.run));
    }
}

#[test]
fn the_records_change_version_with_their_first_hustle() {
    let (folder, store) = home();
    let path = folder.path().join("records.json");
    let mut hustle = start(&store, Mode::Hustle, 3);
    let action = Monkey::new(3).legal(&hustle.run).unwrap();
    play(&mut hustle, action).unwrap();
    decline(&store);
    assert_eq!(version(&path), 1);
    assert!(!store.peek_at_records().has_played_hustle());

    play_to_the_end(&mut hustle);
    decline(&store);
    assert_eq!(version(&path), 2);
    assert!(store.peek_at_records().has_played_hustle());
    assert_eq!(recorded(&store).len(), 3);
}

#[test]
fn the_highest_tier_won_counts_only_hustles_that_were_won() {
    let (_folder, store) = home();
    decline(&store);
    let (mut records, _) = store.records();
    let tier = |number: usize| Edition::newest().tiers.ids().nth(number - 1).unwrap();
    let mut add = |mode, number, ending| {
        let mut record = records.history[0].clone();
        record.setup = Setup::new(mode, Seed(1));
        record.setup.hustle = record.setup.hustle.map(|usual| HustleStart {
            tier: tier(number),
            ..usual
        });
        record.ending = ending;
        records.history.push(record);
        records.highest_hustle_tier_won()
    };
    assert_eq!(add(Mode::Campaign, 1, Ending::Free), None);
    assert_eq!(add(Mode::Hustle, 5, Ending::Defaulted), None);
    assert_eq!(add(Mode::Hustle, 3, Ending::Ghost), Some(tier(3)));
    assert_eq!(add(Mode::Hustle, 2, Ending::Free), Some(tier(3)));
}
