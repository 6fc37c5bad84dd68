use std::ffi::OsStr;

use super::*;

fn second(id: &RunId) -> RunId {
    RunId::try_from(format!("{}-2", id.as_str())).unwrap()
}

/// A run that was copied, finished and copied back.
fn copied_back(store: &Store) -> RunId {
    let id = saved_run(store, 3);
    let folder = store.find(&id).unwrap().path;
    let copy = store.data.join("copy");
    copy_folder(&folder, &copy);
    finish(&mut store.open(&id).unwrap());
    copy_folder(&copy, &folder);
    id
}

#[test]
fn a_copy_that_is_put_back_finishes_as_a_run_of_its_own() {
    let (_folder, store) = home();
    let id = copied_back(&store);
    assert_eq!(
        listed(&store)
            .into_iter()
            .filter(|listed| *listed == id)
            .count(),
        1
    );
    assert_eq!(store.unfinished().runs[0].id, second(&id));
    assert_eq!(
        store
            .recording(&second(&id))
            .unwrap()
            .recording
            .actions
            .len(),
        3
    );

    play(
        &mut store.open(&second(&id)).unwrap(),
        Action::Repay(Won(1)),
    )
    .unwrap();
    let mut game = store.open(&id).unwrap();
    finish(&mut game);
    assert_eq!(listed(&store), [second(&id), id.clone()]);
    assert_eq!(recorded(&store), [id.clone(), second(&id)]);
    assert_eq!(
        store.recording(&second(&id)).unwrap().recording.check(),
        Ok(game.run)
    );
}

#[test]
fn a_copy_is_recorded_even_if_the_run_it_came_from_was_deleted() {
    let (_folder, store) = home();
    let id = copied_back(&store);
    store.delete(&id).unwrap();
    let mut game = store.open(&id).unwrap();
    play(&mut game, Action::Repay(Won(1))).unwrap();
    finish(&mut game);
    assert_eq!(recorded(&store), [id.clone(), second(&id)]);
    assert_eq!(listed(&store), [second(&id)]);
}

#[test]
fn deleting_the_copy_leaves_the_finished_run() {
    let (_folder, store) = home();
    let id = copied_back(&store);
    store.delete(&store.unfinished().runs[0].id).unwrap();
    assert_eq!(store.find(&id).unwrap().shelf, Shelf::Finished);
    assert_eq!(listed(&store), [id]);
}

#[test]
fn an_ended_copy_left_among_the_unfinished_is_recorded_unless_it_is_the_same_result() {
    for is_the_same in [true, false] {
        let (_folder, store) = home();
        let id = decline(&store);
        let copy = store.folder(Shelf::Unfinished, &id).path;
        copy_folder(&store.find(&id).unwrap().path, &copy);
        if !is_the_same {
            forge(&copy.join("save.json"), |save| save["saved"] = 1.into());
        }
        assert_eq!(store.unfinished(), Listing::default());
        assert_eq!(recorded(&store).len(), if is_the_same { 1 } else { 2 });
        assert_eq!(store.count_unfinished(), UnfinishedCount::Exactly(0));
    }
}

#[test]
fn a_run_keeps_its_id_and_its_one_record_when_the_id_is_typed_in_capitals() {
    let (_folder, store) = home();
    let id = saved_run(&store, 2);
    let capitals = RunId::typed(id.as_str().to_uppercase().as_ref()).unwrap();
    finish(&mut store.open(&capitals).unwrap());
    store.delete(&capitals).unwrap();
    assert_eq!(recorded(&store), [id]);
}

/// Renames a run's folder, and sees that the run is listed, played, recorded, replayed and deleted
/// under that name.
fn goes_by(name: &OsStr, shown: &str) {
    let (_folder, store) = home();
    fs::rename(
        store.find(&saved_run(&store, 2)).unwrap().path,
        store.shelf(Shelf::Unfinished).join(name),
    )
    .unwrap();
    let id = RunId::typed(shown.as_ref()).unwrap();
    assert_eq!(store.count_unfinished(), UnfinishedCount::Exactly(1));
    assert_eq!(listed(&store)[0].to_string(), shown);
    assert_eq!(
        store
            .open(&RunId::typed(name).unwrap())
            .unwrap()
            .run
            .played(),
        2
    );

    fs::write(file(&store, &id, "save.json"), "").unwrap();
    finish(&mut store.open_latest().unwrap());
    assert_eq!(listed(&store)[0].to_string(), shown);
    // Reading the records back holds each id to the rule of version 0.1.
    assert_eq!(store.records().1, []);
    store.recording(&recorded(&store)[0]).unwrap();
    store.delete(&id).unwrap();
    assert_eq!(listed(&store), []);
}

#[test]
fn a_folder_of_any_name_is_a_run() {
    goes_by(
        "\u{1112}\u{1161}\u{11ab} \u{1111}\u{1161}\u{11ab}".as_ref(),
        "한 판",
    );
    goes_by("Run (copy)".as_ref(), "Run (copy)");
    goes_by("no\u{a0}break".as_ref(), "no%C2%A0break");
}

#[cfg(unix)]
#[test]
fn a_folder_of_a_name_that_windows_forbids_is_a_run() {
    goes_by("a:b".as_ref(), "a:b");
    goes_by("a\\b".as_ref(), "a%5Cb");
    goes_by("a\u{1b}[2J".as_ref(), "a%1B[2J");
    goes_by("ends with a space ".as_ref(), "ends with a space ");
    goes_by(":".repeat(255).as_ref(), &":".repeat(80));
}

#[cfg(target_os = "linux")]
#[test]
fn a_folder_whose_name_is_not_utf8_is_a_run() {
    use std::os::unix::ffi::OsStrExt;
    goes_by(OsStr::from_bytes(b"\xc7\xd1\xb0\xa1"), "%C7\u{470}%A1");
    goes_by(OsStr::from_bytes(b"run\xff"), "run%FF");
}

#[cfg(target_os = "linux")]
#[test]
fn folders_in_both_forms_of_one_word_are_two_runs() {
    let (_folder, store) = home();
    for (moves, name) in [(1, "\u{1112}\u{1161}\u{11ab}"), (2, "한")] {
        fs::rename(
            store.find(&saved_run(&store, moves)).unwrap().path,
            store.shelf(Shelf::Unfinished).join(name),
        )
        .unwrap();
    }
    let moves = |id: &str| {
        store
            .open(&RunId::typed(id.as_ref()).unwrap())
            .unwrap()
            .run
            .played()
    };
    assert_eq!([moves("한"), moves("한-2")], [2, 1]);
}

/// A file in the folder's place stops even root, whom permissions would not.
#[test]
fn a_shelf_that_cannot_be_read_says_why_and_hides_no_other() {
    for shelf in Shelf::ALL {
        let (_folder, store) = home();
        let finished = decline(&store);
        let unfinished = saved_run(&store, 1);
        let path = store.shelf(shelf);
        fs::remove_dir_all(&path).unwrap();
        fs::write(&path, "").unwrap();

        let Listing { runs, problems, .. } = store.runs();
        let [problem @ StoreError::CannotRead { .. }] = &problems[..] else {
            panic!("{problems:?}")
        };
        assert_eq!(runs.len(), 1);
        let hidden = if shelf == Shelf::Finished {
            finished
        } else {
            unfinished
        };
        assert_eq!(&store.open(&hidden).unwrap_err(), problem);
        assert_eq!(&store.recording(&hidden).unwrap_err(), problem);
        assert_eq!(&store.delete(&hidden).unwrap_err(), problem);
        if shelf == Shelf::Unfinished {
            assert_eq!(
                store.count_unfinished(),
                UnfinishedCount::Unknown(problem.clone())
            );
            assert_eq!(store.unfinished().problems, problems);
            assert_eq!(&store.open_latest().unwrap_err(), problem);
            assert_eq!(store.records().1, [Notice::Problem(problem.clone())]);
        }
    }
}

#[cfg(unix)]
#[test]
fn a_link_to_a_disk_that_is_gone_is_not_taken_for_no_runs() {
    let (folder, store) = home();
    let link = store.shelf(Shelf::Unfinished);
    std::os::unix::fs::symlink(folder.path().join("gone"), &link).unwrap();
    for store in [store, Store::at(link)] {
        assert!(in_english(store.open_latest().unwrap_err()).contains("the folder does not exist"));
    }
}

#[test]
fn the_count_of_runs_passes_over_what_is_no_run_and_stops_at_its_limit() {
    let (_folder, store) = home();
    let run = store.find(&saved_run(&store, 1)).unwrap().path;
    fs::create_dir(run.with_file_name("empty")).unwrap();
    fs::write(run.with_file_name("notes.txt"), "").unwrap();
    copy_folder(&run, &run.with_file_name(".hidden"));
    for count in 1..=UnfinishedCount::MOST_COUNTED {
        assert_eq!(store.count_unfinished(), UnfinishedCount::Exactly(count));
        copy_folder(&run, &run.with_file_name(count.to_string()));
    }
    assert_eq!(
        store.count_unfinished(),
        UnfinishedCount::MoreThan(UnfinishedCount::MOST_COUNTED)
    );
}
