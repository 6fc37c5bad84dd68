use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::super::envelope;
use super::super::save::Save;
use super::*;

#[test]
fn a_bad_save_gives_way_to_the_last_good_one_and_is_set_aside() {
    let damages: [(Flaw, Damage); 7] = [
        (Flaw::Empty, |path| fs::write(path, "").unwrap()),
        (Flaw::CutOff, |path| {
            fs::write(path, &fs::read(path).unwrap()[..200]).unwrap()
        }),
        (Flaw::Altered, |path| {
            edit(path, "\"cash\":99998", "\"cash\":99999")
        }),
        (Flaw::Foreign, |path| fs::write(path, [0; 4096]).unwrap()),
        (Flaw::Impossible, |path| {
            forge(path, |save| {
                save["run"]["purse"]["cash"] = 900_000_000.into()
            })
        }),
        (Flaw::Impossible, |path| {
            forge(path, |save| {
                save["run"]["game"]["classic"]["town"]["day"] = 31.into()
            })
        }),
        (Flaw::TooLarge { mebibytes: 16 }, |path| {
            fs::File::create(path)
                .unwrap()
                .set_len((16 << 20) + 1)
                .unwrap()
        }),
    ];
    for (flaw, damage) in damages {
        let (_folder, store) = home();
        let id = saved_run(&store, 3);
        let path = file(&store, &id, "save.json");
        damage(&path);
        let bad = fs::read(&path).unwrap();
        let mut game = store.open_latest().unwrap();
        let [Notice::FellBack(told), Notice::SetAside(aside)] = &game.notices.clone()[..] else {
            panic!("{game:?}")
        };
        assert_eq!((*told, game.run.played()), (flaw, 2));
        assert!(in_english(game.notices[0].clone()).contains("last good one"));
        for _ in 0..3 {
            play(&mut game, Action::Sleep).unwrap();
        }
        assert!(fs::read(aside).unwrap() == bad);
        assert_eq!(
            store.recording(&id).unwrap().recording.check(),
            Ok(game.run)
        );
    }
}

#[test]
fn a_save_survives_an_editor_that_only_lays_it_out() {
    let (_folder, store) = home();
    let path = file(&store, &saved_run(&store, 3), "save.json");
    let laid_out = fs::read_to_string(&path).unwrap().replace(',', ",\r\n  ");
    fs::write(&path, format!("\u{feff}{laid_out}")).unwrap();
    let game = store.open_latest().unwrap();
    assert_eq!((game.run.played(), game.notices), (3, vec![]));
}

#[test]
fn a_stop_at_any_step_of_a_write_loses_nothing() {
    let (_folder, store) = home();
    let id = saved_run(&store, 3);
    let current = file(&store, &id, "save.json");
    let new = file(&store, &id, "save.new.json");
    let reopened = || {
        store
            .open(&id)
            .map(|game| (game.run.played(), game.notices))
    };
    fs::write(&new, "{\"format\":\"last").unwrap();
    assert_eq!(reopened(), Ok((3, vec![])));
    fs::rename(&current, &new).unwrap();
    assert_eq!(reopened(), Ok((3, vec![])));
    assert!(current.exists());
}

#[test]
fn an_unreadable_run_is_listed_left_alone_and_hides_no_other() {
    let (_folder, store) = home();
    let good = saved_run(&store, 5);
    let ruined = saved_run(&store, 2);
    let newer = saved_run(&store, 2);
    let saved = store.unfinished().runs[0].saved;
    // A file's time is kept by a coarser clock.
    while UnixTime::now().0 <= saved.0 + 20 {}
    for name in ["save.json", "save.previous.json"] {
        fs::write(file(&store, &ruined, name), "{").unwrap();
    }
    let path = file(&store, &newer, "save.json");
    let future = "{\"format\":\"lastwon-save\",\"version\":3,\"crc32\":\"other\",\"state\":[]}";
    fs::write(&path, future).unwrap();
    fs::write(
        store.shelf(Shelf::Unfinished).join("notes.txt"),
        "not a run",
    )
    .unwrap();

    let runs = store.unfinished().runs;
    assert_eq!(runs.iter().filter(|run| run.status.is_err()).count(), 2);
    assert_eq!(
        store.open(&newer).unwrap_err(),
        StoreError::Newer { path: path.clone() }
    );
    assert!(in_english(store.open(&ruined).unwrap_err()).starts_with("The file is cut off"));
    let game = store.open_latest().unwrap();
    assert_eq!((game.slot.id(), game.notices.len()), (&good, 2));
    assert!(
        game.notices
            .into_iter()
            .any(|notice| in_english(notice).contains("newer version"))
    );
    assert_eq!(fs::read_to_string(path).unwrap(), future);
    assert_eq!(
        fs::read_to_string(file(&store, &ruined, "save.json")).unwrap(),
        "{"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_keeps_the_old_save_and_saving_catches_up_afterwards() {
    let (_folder, store) = home();
    let mut game = classic(&store, 3);
    let id = game.slot.id().clone();
    let full = ["save.new.json", "journal.jsonl"].map(|name| file(&store, &id, name));
    for path in &full {
        std::os::unix::fs::symlink("/dev/full", path).unwrap();
    }
    for _ in 0..2 * journal::BATCH {
        assert!(
            in_english(play(&mut game, Action::Repay(Won(1))).unwrap_err())
                .contains("the disk is full")
        );
    }
    assert_eq!(
        store.unfinished().runs[0]
            .status
            .as_ref()
            .map(|run| run.moves),
        Ok(3)
    );
    for path in &full {
        fs::remove_file(path).unwrap();
    }
    game.slot.retry(&game.run).unwrap();
    assert_eq!(
        store.recording(&id).unwrap().recording.check(),
        Ok(game.run)
    );
}

/// A file in the folder's place stops even root, whom permissions would not.
#[test]
fn a_folder_that_cannot_be_made_lets_play_go_on_until_it_can() {
    let (folder, _) = home();
    let blocked = folder.path().join("home");
    fs::write(&blocked, "").unwrap();
    let store = Store::at(&blocked);
    let mut game = start(&store, Mode::Classic, 1);
    assert!(
        in_english(play(&mut game, Action::Yes).unwrap_err())
            .contains("a file is where a folder should be")
    );
    assert_eq!(game.slot.recording().unwrap().actions, [Action::Yes]);
    fs::remove_file(&blocked).unwrap();
    play(&mut game, Action::Sleep).unwrap();
    assert_eq!(store.open_latest().unwrap_err(), StoreError::OpenElsewhere);
    assert_eq!(
        store.recording(game.slot.id()).unwrap().recording.check(),
        Ok(game.run)
    );
}

/// Elsewhere the run's open lock keeps its folder from being removed.
#[cfg(unix)]
#[test]
fn a_folder_removed_during_play_is_made_again() {
    let (_folder, store) = home();
    let mut game = classic(&store, 2);
    fs::remove_dir_all(store.shelf(Shelf::Unfinished)).unwrap();
    play(&mut game, Action::Sleep).unwrap();
    drop(game);
    assert_eq!(store.open_latest().unwrap().run.played(), 3);
}

#[cfg(unix)]
#[test]
fn a_file_without_end_is_refused() {
    let refusal = Store::at("nowhere")
        .recording_at(Path::new("/dev/zero"))
        .unwrap_err();
    assert!(in_english(refusal).contains("16 MiB"));
}

/// Every number and list of a JSON value, by its pointer.
fn places(value: &Value, at: String, found: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            for (key, inner) in fields {
                places(inner, format!("{at}/{key}"), found);
            }
        }
        Value::Array(items) => {
            for (index, inner) in items.iter().take(2).enumerate() {
                places(inner, format!("{at}/{index}"), found);
            }
            found.push(at);
        }
        Value::Number(_) | Value::Bool(_) => found.push(at),
        _ => {}
    }
}

fn try_a_move(run: &mut Run, monkey: &mut Monkey) {
    if let Some(action) = monkey.legal(run) {
        let _ = run.apply(&action);
    }
}

#[test]
fn a_forged_save_is_refused_or_else_plays_without_a_panic() {
    let mut refused = 0;
    let mut accepted = 0;
    for mode in Mode::all() {
        let mut run = Run::new(Setup::new(mode, Seed(5)));
        let mut monkey = Monkey::new(5);
        for _ in 0..3 {
            try_a_move(&mut run, &mut monkey);
        }
        let honest = serde_json::to_value(&run).unwrap();
        let mut found = Vec::new();
        places(&honest, String::new(), &mut found);
        let values = [
            "0",
            "-1",
            "7",
            "255",
            "9223372036854775807",
            "18446744073709551615",
            "[]",
            "true",
            "false",
        ];
        for (place, value) in found
            .iter()
            .flat_map(|place| values.map(|value| (place, value)))
        {
            let mut forged = honest.clone();
            *forged.pointer_mut(place).unwrap() = serde_json::from_str(value).unwrap();
            let Some(mut run) = serde_json::from_value::<Run>(forged)
                .ok()
                .filter(|run| run.verify().is_ok())
            else {
                refused += 1;
                continue;
            };
            accepted += 1;
            for _ in 0..4 {
                let _ = run.books().chart();
                try_a_move(&mut run, &mut monkey);
            }
        }
    }
    assert!(
        refused > accepted && accepted > 0,
        "{refused} refused, {accepted} accepted"
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_changed_save_never_opens_as_another(
        at: prop::sample::Index,
        cut in 0..4usize,
        put: Vec<u8>,
        few in 0..3usize,
    ) {
        let mut run = Run::new(Setup::new(Mode::Classic, Seed(1)));
        run.apply(&Action::Yes).unwrap();
        let save = Save { saved: UnixTime(1), ..Save::of(&run) };
        let path = Path::new("save.json");
        let mut bytes = envelope::encode(&save, path).unwrap();
        let at = at.index(bytes.len() - cut);
        bytes.splice(at..at + cut, put.iter().copied().take(few));
        if let Ok(opened) = envelope::decode::<Save>(&bytes, path) {
            prop_assert!(opened == save);
        }
        prop_assert!(envelope::decode::<Save>(&put, path).is_err());
    }
}
