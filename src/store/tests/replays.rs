use super::*;

const LONG: u64 = 2 * journal::BATCH as u64;

#[test]
fn an_exported_replay_plays_the_same_on_another_machine() {
    let (folder, store) = home();
    let (_other, friend) = home();
    let game = classic(&store, LONG + 3);
    let path = folder.path().join("run.json");
    game.slot.recording().unwrap().export(&path).unwrap();
    assert_eq!(
        friend.recording_at(&path).unwrap().recording.check(),
        Ok(game.run)
    );
    edit(&path, "\"version\":1", "\"version\":3");
    assert_eq!(
        friend.recording_at(&path).unwrap_err(),
        StoreError::Newer { path }
    );
}

#[test]
fn a_replay_that_strays_says_at_which_move() {
    let (_folder, store) = home();
    let mut recording = classic(&store, 9).slot.recording().unwrap();
    recording.actions[6] = Action::Repay(Won(2));
    assert_eq!(recording.check(), Err(StoreError::OutOfSync { at: 7 }));
    recording.actions[2] = Action::Claim;
    assert_eq!(recording.check(), Err(StoreError::OutOfSync { at: 3 }));
}

#[test]
fn a_run_goes_on_without_its_journal() {
    let damages: [(Flaw, Damage); 3] = [
        (Flaw::Missing, |path| fs::remove_file(path).unwrap()),
        (Flaw::CutOff, |path| {
            fs::write(path, &fs::read(path).unwrap()[..100]).unwrap()
        }),
        (Flaw::Altered, |path| {
            edit(path, "\"repay\":1", "\"repay\":2")
        }),
    ];
    for (flaw, damage) in damages {
        let (_folder, store) = home();
        let id = saved_run(&store, LONG);
        let path = file(&store, &id, journal::FILE);
        damage(&path);
        assert_eq!(
            store.recording(&id).unwrap_err(),
            StoreError::Unsound { path, flaw }
        );
        let mut game = store.open(&id).unwrap();
        for _ in 0..journal::BATCH {
            play(&mut game, Action::Repay(Won(1))).unwrap();
        }
        assert!(game.slot.recording().is_err());
    }
}

#[test]
fn moves_filed_by_a_save_that_was_lost_are_not_replayed() {
    let (_folder, store) = home();
    let id = saved_run(&store, LONG);
    fs::write(file(&store, &id, "save.json"), "").unwrap();
    let mut game = store.open(&id).unwrap();
    play(&mut game, Action::Sleep).unwrap();
    assert_eq!(
        store.recording(&id).unwrap().recording.check(),
        Ok(game.run)
    );
}

#[test]
fn a_journal_that_claims_to_be_vast_is_refused_without_being_read() {
    let (folder, _) = home();
    let path = folder.path().join(journal::FILE);
    let bytes = 1 << 28;
    fs::File::create(&path).unwrap().set_len(bytes).unwrap();
    let claim = serde_json::json!({ "bytes": bytes, "crc32": 0, "recent": [] });
    let journal: journal::Journal = serde_json::from_value(claim).unwrap();
    assert_eq!(
        journal.entries(folder.path()),
        Err(StoreError::Unsound {
            path,
            flaw: Flaw::Altered
        })
    );
}

#[test]
fn an_export_replaces_a_replay_and_no_other_file() {
    let (folder, store) = home();
    let recording = classic(&store, 3).slot.recording().unwrap();
    let path = folder.path().join("notes");
    fs::write(&path, "precious").unwrap();
    assert_eq!(
        recording.export(&path),
        Err(StoreError::Occupied { path: path.clone() })
    );
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
    fs::write(&path, "").unwrap();
    classic(&store, 2)
        .slot
        .recording()
        .unwrap()
        .export(&path)
        .unwrap();
    recording.export(&path).unwrap();
    assert_eq!(store.recording_at(&path).unwrap().recording, recording);
}

#[test]
fn a_run_replays_the_same_however_it_is_named() {
    let (_folder, store) = home();
    let id = saved_run(&store, LONG);
    let whole = store.recording(&id).unwrap().recording;
    let paths = ["", ".", "save.json", journal::FILE].map(|name| file(&store, &id, name));
    let typed = PathBuf::from(format!(" {}\r", id.to_string().to_uppercase()));
    for name in paths
        .into_iter()
        .chain([store.find(&id).unwrap().path, typed])
    {
        let Retrieved { recording, notice } = store.recording_at(&name).unwrap();
        assert!(recording == whole && notice.is_none(), "{name:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_to_a_save_finds_the_journal() {
    let (folder, store) = home();
    let link = folder.path().join("link.json");
    std::os::unix::fs::symlink(file(&store, &saved_run(&store, LONG), "save.json"), &link).unwrap();
    assert_eq!(
        store.recording_at(&link).unwrap().recording.actions.len() as u64,
        LONG
    );
}

#[test]
fn the_replay_of_a_bad_save_says_that_it_is_a_move_short() {
    let (_folder, store) = home();
    let id = saved_run(&store, 3);
    let save = file(&store, &id, "save.json");
    fs::write(&save, "").unwrap();
    for name in [PathBuf::from(id.to_string()), file(&store, &id, ""), save] {
        let Retrieved { recording, notice } = store.recording_at(&name).unwrap();
        assert_eq!(recording.actions.len(), 2);
        assert_eq!(notice, Some(Notice::ReadEarlier(id.clone(), Flaw::Empty)));
    }
    assert!(in_english(store.runs().notices.remove(0)).contains("a move earlier"));
}
