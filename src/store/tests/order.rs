use std::time::{Duration, SystemTime};

use super::*;

const YEAR: Duration = Duration::from_secs(365 * 24 * 60 * 60);

fn continued(store: &Store) -> RunId {
    store.open_latest().unwrap().slot.id().clone()
}

fn set_modified(path: &Path, time: SystemTime) {
    fs::File::options()
        .write(true)
        .open(path)
        .unwrap()
        .set_modified(time)
        .unwrap();
}

/// Leaves the run's save as version 0.1 would have, with its clock at `time`.
fn saved_without_sequence(store: &Store, id: &RunId, time: SystemTime) {
    let path = file(store, id, "save.json");
    forge(&path, |save| {
        save["saved"] = UnixTime::from(time).0.into();
        save.as_object_mut().unwrap().remove("sequence").unwrap();
    });
    set_modified(&path, time);
}

/// Leaves a store that has one run as if the clock had been at `time` when that was played.
fn played_at(store: &Store, id: &RunId, time: SystemTime) {
    let moment = UnixTime::from(time).0;
    let save = file(store, id, "save.json");
    forge(&save, |save| {
        save["saved"] = moment.into();
        save["sequence"] = moment.into();
    });
    let latest = store.data.join("latest.json");
    fs::write(
        &latest,
        serde_json::json!({ "name": id, "sequence": moment }).to_string(),
    )
    .unwrap();
    set_modified(&save, time);
    set_modified(&latest, time);
}

#[test]
fn the_run_played_last_is_continued_after_the_clock_is_put_back() {
    for play_ahead in [played_at, saved_without_sequence] {
        let (_folder, store) = home();
        let first = saved_run(&store, 1);
        play_ahead(&store, &first, SystemTime::now() + YEAR);
        let second = saved_run(&store, 1);
        let third = saved_run(&store, 1);
        assert_eq!(continued(&store), third);

        play(&mut store.open(&second).unwrap(), Action::Sleep).unwrap();
        assert_eq!(continued(&store), second);
        assert_eq!(listed(&store), [second.clone(), third, first]);
        assert!(
            store.runs().runs[0].saved <= UnixTime::now(),
            "the date stays the clock's"
        );

        // The run that `latest.json` names is over, and then that file is damaged.
        decline(&store);
        assert_eq!(continued(&store), second);
        fs::write(store.data.join("latest.json"), "{").unwrap();
        assert_eq!(continued(&store), second);
    }
}

#[test]
fn a_run_played_since_in_a_version_that_keeps_no_order_is_the_one_continued() {
    let (_folder, store) = home();
    let older = saved_run(&store, 1);
    let newer = saved_run(&store, 1);
    saved_without_sequence(&store, &older, SystemTime::now() + Duration::from_secs(60));
    assert_eq!(continued(&store), older);
    play(&mut store.open(&newer).unwrap(), Action::Sleep).unwrap();
    assert_eq!(continued(&store), newer);
}

#[test]
fn neither_opening_a_run_nor_touching_its_file_is_playing_it() {
    let (_folder, store) = home();
    let older = saved_run(&store, 1);
    let newer = saved_run(&store, 1);
    drop(store.open(&older).unwrap());
    set_modified(&file(&store, &older, "save.json"), SystemTime::now() + YEAR);
    assert_eq!(continued(&store), newer);
}

#[test]
fn a_run_that_falls_back_to_an_earlier_sitting_is_still_the_one_played_last() {
    let (_folder, store) = home();
    let id = saved_run(&store, 1);
    saved_run(&store, 1);
    play(&mut store.open(&id).unwrap(), Action::Sleep).unwrap();
    fs::write(file(&store, &id, "save.json"), "").unwrap();
    assert_eq!(continued(&store), id);
}

#[test]
fn continuing_reads_no_save_that_is_older_than_the_last_sitting() {
    let (_folder, store) = home();
    for _ in 0..3 {
        set_modified(
            &file(&store, &saved_run(&store, 1), "save.json"),
            SystemTime::now() - YEAR,
        );
    }
    let last = saved_run(&store, 1);
    let read = store.contenders(
        &store.folders(Shelf::Unfinished).unwrap(),
        store.latest().as_ref(),
    );
    assert_eq!(read, [store.find(&last).unwrap()]);
}

#[test]
fn rebuilt_records_keep_the_order_of_play_after_the_clock_is_put_back() {
    let (folder, store) = home();
    let first = decline(&store);
    played_at(&store, &first, SystemTime::now() + YEAR);
    let played = [first, decline(&store), decline(&store)];
    for name in ["records.json", "records.previous.json"] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    assert_eq!(recorded(&store), played);
}
