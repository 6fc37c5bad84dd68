use super::super::records::Bests;
use super::*;
use crate::rules::campaign::{Charm, Tier};
use crate::rules::{Day, Ending, Table};

fn decline(store: &Store) -> RunId {
    let mut game = start(store, Mode::Classic, 1);
    play(&mut game, Action::No).unwrap();
    game.slot.retry(&game.run).unwrap();
    game.slot.id().clone()
}

fn recorded(store: &Store) -> Vec<RunId> {
    store.records().0.history.into_iter().map(|record| record.id).collect()
}

#[test]
fn a_finished_run_is_recorded_once_and_leaves_the_way_of_start_up() {
    let (_folder, store) = home();
    let id = decline(&store);
    assert_eq!(fs::read_dir(store.shelf(Shelf::Unfinished)).unwrap().count(), 0);
    assert_eq!(store.open(&id).unwrap_err(), StoreError::Finished(id.clone()));
    assert_eq!(store.runs()[0].standing.as_ref().unwrap().ending, Some(Ending::Declined));
    store.delete(&id).unwrap();
    assert_eq!((recorded(&store), store.runs()), (vec![id], vec![]));
}

#[test]
fn a_stop_after_the_ending_still_records_it_once() {
    for already_recorded in [false, true] {
        let (folder, store) = home();
        let id = decline(&store);
        fs::rename(store.folder(Shelf::Finished, &id), store.folder(Shelf::Unfinished, &id)).unwrap();
        if !already_recorded {
            fs::remove_file(folder.path().join("records.json")).unwrap();
        }
        assert_eq!(recorded(&store), std::slice::from_ref(&id));
        assert_eq!((store.find(&id), store.unfinished()), (Ok(Shelf::Finished), vec![]));
    }
}

#[test]
fn windows_finishing_at_once_lose_nothing() {
    let (_folder, store) = home();
    let mut ids: Vec<RunId> = std::thread::scope(|scope| {
        let windows: Vec<_> = (0..4).map(|_| scope.spawn(|| [(); 8].map(|()| decline(&store)))).collect();
        windows.into_iter().flat_map(|window| window.join().unwrap()).collect()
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
    for names in [&["records.json"][..], &["records.json", "records.previous.json"]] {
        let (folder, store) = home();
        (0..3).for_each(|_| drop(decline(&store)));
        names.iter().for_each(|name| fs::write(folder.path().join(name), "{\"form").unwrap());
        let (records, notices) = store.records();
        let [Notice::RecordsRebuilt(Flaw::CutOff), Notice::SetAside(aside)] = &notices[..] else {
            panic!("{notices:?}")
        };
        assert_eq!((records.history.len(), fs::read_to_string(aside).unwrap().as_str()), (3, "{\"form"));
        assert_eq!(store.records(), (records, vec![]));
    }
}

#[test]
fn records_of_a_newer_version_are_left_untouched() {
    let (folder, store) = home();
    decline(&store);
    let path = folder.path().join("records.json");
    edit(&path, "\"version\":1", "\"version\":2");
    let (before, newer) = (fs::read(&path).unwrap(), StoreError::Newer { path: path.clone() });
    assert_eq!(play(&mut start(&store, Mode::Classic, 2), Action::No), Err(newer.clone()));
    assert_eq!((store.records().1, store.runs().len()), (vec![Notice::Problem(newer)], 2));
    assert_eq!(fs::read(&path).unwrap(), before);
}

#[test]
fn bests_and_streaks_follow_from_the_history() {
    let (_folder, store) = home();
    decline(&store);
    let first = store.records().0.history.remove(0);
    let record = |(ending, day, cash)| Record { ending, day: Some(Day(day)), cash: Won(cash), ..first.clone() };
    use Ending::{Declined, Free, Ruined};
    let runs = [(Free, 9, 5), (Declined, 1, 0), (Free, 4, 70), (Ruined, 2, 0), (Free, 30, 1)];
    let records = Records { history: runs.map(record).to_vec(), ..Records::default() };
    let Bests { runs, wins, worth, fastest, streak, longest_streak, .. } = records.bests(Some(Mode::Classic));
    assert_eq!((runs, wins, worth, fastest, streak, longest_streak), (5, 3, Some(Won(70)), Some(Day(4)), 1, 2));
    assert_eq!(records.bests(Some(Mode::Free(Table::Slots))), Bests::default());
    assert_eq!(records.endings_found(), [Declined, Free, Ruined].into());
}

#[test]
fn a_charm_once_seen_stays_in_the_collection() {
    let (_folder, store) = home();
    let mut game = start(&store, Mode::Campaign, 1);
    play(&mut game, Action::Yes).unwrap();
    let (id, shelf) = (game.slot.id().clone(), game.run.seen().campaign.unwrap().standing.shelf);
    play(&mut game, Action::Sleep).unwrap();
    let seen = || Charm::all().filter(|charm| store.records().0.has_seen(*charm)).collect::<Vec<_>>();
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
        setup: Setup { mode, tier: Tier::new(tier).unwrap(), ..first.setup },
        ending,
        ..first.clone()
    };
    let runs =
        [(Mode::Campaign, 2, Ending::Ghost), (Mode::Campaign, 3, Ending::Hired), (Mode::Classic, 4, Ending::Free)];
    let records = Records { history: runs.map(record).to_vec(), ..Records::default() };
    assert_eq!((records.highest_tier_won(), Records::default().highest_tier_won()), (Tier::new(2), None));
}
