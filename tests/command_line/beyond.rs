//! Feats, challenges, the daily run, the coach and practice, through the real binary.

use std::fs;

use serde_json::Value;

use super::Home;
use super::hustle::{greedy, play};

fn entries(home: &Home, is_wanted: impl Fn(&Value) -> bool) -> Vec<Value> {
    let mut all = home
        .run("codex --json", "")
        .last()
        .as_array()
        .unwrap()
        .clone();
    all.retain(is_wanted);
    all
}

fn locked(home: &Home) -> Vec<Value> {
    entries(home, |entry| entry["locked"] == true)
}

/// Plays until some feat is done, and returns that run's last reply.
fn do_a_feat(home: &Home) -> Value {
    let mut endings =
        (1..20).map(|seed| play(home, &format!("--seed {seed}"), greedy, |_, _, _| {}));
    endings
        .find(|ending| ending["feats"]["new"][0].is_string())
        .unwrap()
}

#[test]
fn a_feat_opens_something_for_good_even_if_the_records_are_lost() {
    let home = Home::new();
    assert_eq!(locked(&home).len(), 41);
    let new = do_a_feat(&home)["feats"]["new"].as_array().unwrap().clone();
    let after = locked(&home);
    assert_eq!(after.len(), 41 - new.len());
    assert!(after.iter().all(|entry| !new.contains(&entry["opened_by"])));

    fs::write(home.path("records.json"), "{").unwrap();
    let _ = fs::remove_file(home.path("records.previous.json"));
    assert_eq!(locked(&home), after);

    fs::write(home.path("settings.toml"), "Unlock all: yes").unwrap();
    assert_eq!(locked(&home).len(), 0);
}

#[test]
fn only_a_persons_unseeded_run_goes_by_what_is_locked() {
    for (flags, has_locks) in [("", true), ("--seed 1", false), ("--json", false)] {
        let home = Home::new();
        home.run(&format!("plain --mode hustle --tier 2 {flags}"), "dice\n");
        let save = home.path(&format!("unfinished/{}/save.json", home.latest_id()));
        assert_eq!(
            fs::read_to_string(save).unwrap().contains("undone"),
            has_locks
        );
    }
}

#[test]
fn every_challenge_starts_by_its_id_and_ends() {
    let home = Home::new();
    for entry in entries(&home, |entry| entry["kind"] == "challenge") {
        let flags = format!(
            "--no-save --seed 1 --challenge {}",
            entry["id"].as_str().unwrap()
        );
        let ending = play(&home, &flags, <[Value]>::first, |_, _, _| {});
        assert_eq!(ending["hustle"]["challenge"]["id"], entry["id"]);
    }
    let misspelt = home.run("plain --challenge one-bowel", "");
    assert!(misspelt.status == Some(2) && misspelt.err.contains("one-bowl"));
}

#[test]
fn the_daily_run_is_the_same_whatever_is_unlocked_and_ends_with_lines_to_share() {
    let [newcomer, veteran] = [Home::new(), Home::new()];
    do_a_feat(&veteran);
    let daily = |home| play(home, "--daily", <[Value]>::first, |_, _, _| {});
    // Midnight may come between two runs, but not twice.
    let (before, hers, after) = (daily(&newcomer), daily(&veteran), daily(&newcomer));
    assert!(hers["hustle"] == before["hustle"] || hers["hustle"] == after["hustle"]);
    let lines = Vec::from_iter(hers["share"].as_str().unwrap().lines());
    assert_eq!((lines.len(), lines[1].split(' ').count()), (3, 10));
}

#[test]
fn the_coachs_advice_can_be_played_as_practice_which_leaves_no_trace() {
    let home = Home::new();
    play(&home, "--seed 1 --tier 4", <[Value]>::first, |_, _, _| {});
    let id = home.latest_id();
    let review = home.run(&format!("review {id} --json"), "").last();
    let dearest = &review["decisions"][0];
    assert!(dearest["cost"].as_i64() > Some(0) && dearest["exact"].is_boolean());
    let readable = home.run(&format!("review {id}"), "").out;
    let flags = format!("--practice {id} --from {}", dearest["move"]);
    assert!(readable.contains(&flags), "{readable}");

    let before = home.run("runs --json", "").out;
    let better = format!("{}\n", dearest["better"]["command"].as_str().unwrap());
    let practised = home.run(&format!("plain --json {flags}"), &better).last();
    assert_eq!(
        (&practised["ok"], &practised["day"]),
        (&true.into(), &dearest["day"])
    );
    assert_eq!(home.run("runs --json", "").out, before);
    let too_far = home.run(&format!("plain --practice {id} --from 9999"), "");
    assert_eq!(too_far.status, Some(2));
}

#[test]
fn the_coach_says_that_it_knows_only_the_hustle() {
    let home = Home::new();
    home.run("plain --mode classic", "yes\n");
    let refused = home.run(&format!("review {}", home.latest_id()), "");
    assert!(refused.status == Some(1) && refused.err.contains("only the Hustle"));
}
