use super::super::records::Bests;
use super::*;
use crate::rules::modes::campaign::{Charm, Tier};
use crate::rules::{Day, Ending, Table};

#[test]
fn a_finished_run_is_recorded_once_and_leaves_the_way_of_start_up() {
    let (_folder, store) = home();
    let id = decline(&store);
    assert_eq!(
        fs::read_dir(store.shelf(Shelf::Unfinished))
            .unwrap()
            .count(),
        0
    );
    assert_eq!(
        store.open(&id).unwrap_err(),
        StoreError::Finished(id.clone())
    );
    assert_eq!(
        store.runs().runs[0].status.as_ref().unwrap().ending,
        Some(Ending::Declined)
    );
    store.delete(&id).unwrap();
    assert_eq!((recorded(&store), store.runs().runs), (vec![id], vec![]));
}

#[test]
fn a_stop_after_the_ending_still_records_it_once() {
    for already_recorded in [false, true] {
        let (folder, store) = home();
        let id = decline(&store);
        fs::rename(
            store.folder(Shelf::Finished, &id).path,
            store.folder(Shelf::Unfinished, &id).path,
        )
        .unwrap();
        if !already_recorded {
            fs::remove_file(folder.path().join("records.json")).unwrap();
        }
        assert_eq!(recorded(&store), std::slice::from_ref(&id));
        assert_eq!(
            (store.find(&id).unwrap().shelf, store.unfinished().runs),
            (Shelf::Finished, vec![])
        );
    }
}

#[test]
fn windows_finishing_at_once_lose_nothing() {
    let (_folder, store) = home();
    let mut ids: Vec<RunId> = std::thread::scope(|scope| {
        let windows: Vec<_> = (0..4)
            .map(|_| scope.spawn(|| [(); 8].map(|()| decline(&store))))
            .collect();
        windows
            .into_iter()
            .flat_map(|window| window.join().unwrap())
            .collect()
    });
    // With the runs gone, nothing could be rebuilt from them.
    fs::remove_dir_all(store.shelf(Shelf::Finished)).unwrap();
    let mut kept = recorded(&store);
    ids.sort();
    kept.sort();
    assert_eq!(kept, ids);
}

#[test]
fn bad_records_are_set_aside_and_rebuilt_whole() {
    for names in [
        &["records.json"][..],
        &["records.json", "records.previous.json"],
    ] {
        let (folder, store) = home();
        for _ in 0..3 {
            decline(&store);
        }
        for name in names {
            fs::write(folder.path().join(name), "{\"form").unwrap();
        }
        let (records, notices) = store.records();
        let [
            Notice::RecordsRebuilt(Flaw::CutOff),
            Notice::SetAside(aside),
        ] = &notices[..]
        else {
            panic!("{notices:?}")
        };
        assert_eq!(records.history.len(), 3);
        assert_eq!(fs::read_to_string(aside).unwrap(), "{\"form");
        assert_eq!(store.records(), (records, vec![]));
    }
}

#[test]
fn records_of_a_newer_version_are_left_untouched() {
    let (folder, store) = home();
    decline(&store);
    let path = folder.path().join("records.json");
    edit(&path, "\"version\":1", "\"version\":3");
    let before = fs::read(&path).unwrap();
    let newer = StoreError::Newer { path: path.clone() };
    assert_eq!(
        play(&mut start(&store, Mode::Classic, 2), Action::No),
        Err(newer.clone())
    );
    assert_eq!(
        (store.records().1, store.runs().runs.len()),
        (vec![Notice::Unrecorded(newer)], 2)
    );
    assert_eq!(fs::read(&path).unwrap(), before);
}

#[test]
fn bests_and_streaks_follow_from_the_history() {
    let (_folder, store) = home();
    decline(&store);
    let first = store.records().0.history.remove(0);
    let record = |(ending, day, cash)| Record {
        ending,
        day: Some(Day(day)),
        cash: Won(cash),
        ..first.clone()
    };
    use Ending::{Declined, Free, Ruined};
    let runs = [
        (Free, 9, 5),
        (Declined, 1, 0),
        (Free, 4, 70),
        (Ruined, 2, 0),
        (Free, 30, 1),
    ];
    let records = Records {
        history: runs.map(record).to_vec(),
        ..Records::default()
    };
    let bests = records.bests(Some(Mode::Classic));
    assert_eq!(bests.runs, 5);
    assert_eq!(bests.wins, 3);
    assert_eq!(bests.worth, Some(Won(70)));
    assert_eq!(bests.fastest, Some(Day(4)));
    assert_eq!(bests.streak, 1);
    assert_eq!(bests.longest_streak, 2);
    assert_eq!(
        records.bests(Some(Mode::Free(Table::Slots))),
        Bests::default()
    );
    assert_eq!(records.endings_found(), [Declined, Free, Ruined].into());
}

#[test]
fn a_charm_once_seen_stays_in_the_collection() {
    let (_folder, store) = home();
    let mut game = start(&store, Mode::Campaign, 1);
    play(&mut game, Action::Yes).unwrap();
    let id = game.slot.id().clone();
    let shelf = game
        .run
        .seen()
        .campaign()
        .cloned()
        .unwrap()
        .standing
        .shop
        .shelf;
    play(&mut game, Action::Sleep).unwrap();
    let seen = || {
        Charm::all()
            .filter(|charm| store.records().0.has_seen(*charm))
            .collect::<Vec<_>>()
    };
    let before = seen();
    assert!(before.len() > shelf.len() && shelf.iter().all(|offer| before.contains(&offer.charm)));
    drop(game);
    store.delete(&id).unwrap();
    assert_eq!((seen(), recorded(&store)), (before, vec![]));
}

#[test]
fn only_a_campaign_won_counts_for_the_tiers() {
    let (_folder, store) = home();
    decline(&store);
    let first = store.records().0.history.remove(0);
    let record = |(mode, tier, ending)| Record {
        setup: Setup {
            mode,
            tier: Tier::new(tier).unwrap(),
            ..first.setup
        },
        ending,
        ..first.clone()
    };
    let runs = [
        (Mode::Campaign, 2, Ending::Ghost),
        (Mode::Campaign, 3, Ending::Hired),
        (Mode::Classic, 4, Ending::Free),
    ];
    let records = Records {
        history: runs.map(record).to_vec(),
        ..Records::default()
    };
    assert_eq!(records.highest_tier_won(), Tier::new(2));
    assert_eq!(Records::default().highest_tier_won(), None);
}

#[test]
fn records_that_are_rebuilt_at_an_ending_are_told_of_and_so_are_the_runs_left_out() {
    let (folder, store) = home();
    let lost = decline(&store);
    fs::write(file(&store, &lost, "save.json"), "{").unwrap();
    fs::write(folder.path().join("records.json"), "").unwrap();
    let mut game = start(&store, Mode::Classic, 2);
    play(&mut game, Action::No).unwrap();
    let notices = game.slot.take_notices();
    assert!(
        matches!(
            notices[..],
            [
                Notice::RecordsRebuilt(Flaw::Empty),
                Notice::LeftOut(1),
                Notice::SetAside(_)
            ]
        ),
        "{notices:?}"
    );
    assert!(in_english(notices[1].clone()).starts_with("One finished run"));
}

#[test]
fn records_that_cannot_be_mended_say_so() {
    let (folder, store) = home();
    let id = decline(&store);
    fs::write(folder.path().join("records.json"), "").unwrap();
    fs::write(store.damaged(), "").unwrap();
    let (records, notices) = store.records();
    assert!(
        matches!(
            notices[..],
            [Notice::RecordsRebuilt(Flaw::Empty), Notice::Unrecorded(_)]
        ),
        "{notices:?}"
    );
    assert_eq!(records.history[0].id, id);
}

#[test]
fn records_are_not_rebuilt_from_a_shelf_that_cannot_be_read() {
    let (folder, store) = home();
    let id = decline(&store);
    let shelf = store.shelf(Shelf::Finished);
    let aside = folder.path().join("aside");
    fs::write(folder.path().join("records.json"), "").unwrap();
    fs::rename(&shelf, &aside).unwrap();
    fs::write(&shelf, "").unwrap();
    assert!(matches!(
        store.records().1[..],
        [Notice::Problem(StoreError::CannotRead { .. })]
    ));
    fs::remove_file(&shelf).unwrap();
    fs::rename(&aside, &shelf).unwrap();
    assert_eq!(recorded(&store), [id]);
}

#[test]
fn an_ending_that_cannot_be_recorded_is_told_of_until_it_is_and_outlasts_its_folder() {
    let (folder, store) = home();
    let blocker = folder.path().join("records.new.json");
    fs::create_dir(&blocker).unwrap();
    let mut game = start(&store, Mode::Classic, 1);
    let problem = play(&mut game, Action::No).unwrap_err();
    let id = game.slot.id().clone();
    drop(game);
    assert_eq!(
        store.unfinished().notices,
        [Notice::Unrecorded(problem.clone())]
    );
    assert_eq!(store.open_latest().unwrap_err(), problem);
    fs::remove_dir(blocker).unwrap();
    assert_eq!(store.delete(&id), Ok(vec![]));
    assert_eq!(recorded(&store), [id]);
}

#[test]
fn an_ending_is_recorded_once_however_often_its_folder_fails_to_move() {
    let (_folder, store) = home();
    decline(&store);
    let shelf = store.shelf(Shelf::Finished);
    fs::remove_dir_all(&shelf).unwrap();
    fs::write(&shelf, "").unwrap();
    let mut game = start(&store, Mode::Classic, 2);
    play(&mut game, Action::No).unwrap_err();
    let failed = UnixTime::now();
    while UnixTime::now() <= failed {}
    game.slot.retry(&game.run).unwrap_err();
    fs::remove_file(&shelf).unwrap();
    game.slot.retry(&game.run).unwrap();
    assert_eq!(recorded(&store).len(), 2);
}
