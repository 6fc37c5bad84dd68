//! What saves survive: being killed, failed writes, damage and a second game.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use jiff::Timestamp;
use jiff::tz::{self, TimeZone};
use serde_json::Value;

use super::{Finished, Home};

fn latest_folder(home: &Home) -> PathBuf {
    home.path("unfinished").join(home.latest_id())
}

/// Every file and folder under `folder`, with when it last changed.
fn changes(folder: &Path) -> BTreeMap<PathBuf, SystemTime> {
    let mut found = BTreeMap::from([(
        folder.to_owned(),
        folder.metadata().unwrap().modified().unwrap(),
    )]);
    for entry in fs::read_dir(folder).into_iter().flatten() {
        found.extend(changes(&entry.unwrap().path()));
    }
    found
}

#[test]
fn a_continued_run_goes_on_exactly_as_it_would_have() {
    let first = "yes\nticket auto\ndice 500\nsleep\n";
    let second = "slots 500\ndice 500\nticket auto\nsleep\n";
    let whole = Home::new()
        .run("plain --seed 9 --json", &format!("{first}{second}"))
        .out;
    let home = Home::new();
    home.run("plain --seed 9 --json", first);
    let rest = home.run("plain --continue --json", second).out;
    assert_eq!(
        rest.lines().skip(1).collect::<Vec<_>>(),
        whole.lines().skip(5).collect::<Vec<_>>()
    );
}

/// Kills one run 250 times. Each `lane` does so at other moments.
fn kill_often(lane: u64) {
    let home = Home::new();
    let mut acknowledged = home.run("plain --json", "yes").last()["debt"]
        .as_i64()
        .unwrap();
    let opening = acknowledged;
    for kill in 0..250 {
        let mut game = home.open("plain --continue --json");
        let greeting = game.reply().unwrap();
        // Each move takes one won off the debt, so the debt counts the moves.
        let debt = greeting["debt"].as_i64().unwrap();
        assert!(
            (0..=1).contains(&(acknowledged - debt)) && greeting["warning"].is_null(),
            "{greeting}"
        );
        acknowledged = debt;
        game.send(&"repay 1\n".repeat(20));
        thread::sleep(Duration::from_micros((kill * 4 + lane) * 997 % 8_000));
        game.kill();
        while let Some(reply) = game.reply() {
            acknowledged = reply["debt"].as_i64().unwrap();
        }
    }
    let replayed = home
        .run(&format!("replay {} --json", home.latest_id()), "")
        .last();
    assert!(
        acknowledged < opening && replayed["ok"] == true,
        "{replayed}"
    );
}

#[test]
fn killed_a_thousand_times_a_run_reopens_at_the_last_acknowledged_move_or_the_next() {
    thread::scope(|scope| {
        for lane in 0..4 {
            scope.spawn(move || kill_often(lane));
        }
    });
}

#[test]
fn a_second_window_is_refused_and_a_crash_leaves_no_lock() {
    let home = Home::new();
    let mut first = home.open("plain --json");
    first.send("yes\n");
    // The greeting, and then the answer.
    first.reply().unwrap();
    first.reply().unwrap();
    let second = home.run("plain --continue", "sleep");
    assert!(
        second.status == Some(1) && second.err.contains("another window"),
        "{second:?}"
    );
    first.kill();
    assert_eq!(
        home.run("plain --continue --json", "sleep").last()["day"],
        2
    );
}

/// A limit on file size stops root's writes too.
#[cfg(unix)]
#[test]
fn when_writes_fail_play_goes_on_and_the_old_save_stays_whole() {
    let home = Home::new();
    home.run("plain", "yes\nsleep");
    let mut limited = home.command("sh");
    let script = "ulimit -f 0; exec \"$0\" plain --continue --json";
    limited.args(["-c", script]).arg(super::binary());
    let ran = Finished::of(&mut limited, "sleep\nsleep");
    assert_eq!((ran.status, &ran.last()["day"]), (Some(0), &4.into()));
    assert!(
        ran.last()["warning"]
            .as_str()
            .unwrap()
            .contains("file size")
            && ran.err.contains("Can't save")
    );
    assert_eq!(home.run("plain --continue --json", "").last()["day"], 2);
}

#[test]
fn line_mode_says_when_saving_fails_and_when_it_works_again() {
    let home = Home::new();
    let blocker = home.path("unfinished");
    fs::write(&blocker, "").unwrap();
    let mut game = home.open("plain --json");
    game.reply().unwrap();
    let mut said = |line| {
        game.send(line);
        game.reply().unwrap()["message"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    assert!(said("yes\n").contains("Can't save") && !said("sleep\n").contains("Can't save"));
    fs::remove_file(blocker).unwrap();
    assert!(said("sleep\n").contains("Saving works again"));
    game.kill();
    assert_eq!(
        home.run(&format!("replay {} --json", home.latest_id()), "")
            .last()["moves"],
        3
    );
}

#[test]
fn no_save_and_the_commands_that_only_read_write_nothing() {
    let home = Home::new();
    // One run has ended and is not recorded yet, and the other has a bad save and no lock file.
    home.run("plain", "no");
    let ended = home.latest_id();

    fs::rename(
        home.path("finished").join(&ended),
        home.path("unfinished").join(&ended),
    )
    .unwrap();
    fs::write(home.path("records.json"), "").unwrap();
    home.run("plain", "yes\nsleep\nsleep");
    let id = home.latest_id();
    fs::write(latest_folder(&home).join("save.json"), "{").unwrap();
    fs::remove_file(latest_folder(&home).join("lock")).unwrap();

    let before = changes(home.0.path());
    for (args, status, said) in [
        ("plain --continue --no-save".to_owned(), 0, "last good one"),
        (format!("plain --run {id} --no-save"), 0, "last good one"),
        (format!("plain --run {ended} --no-save"), 1, "already over"),
        ("plain --no-save".to_owned(), 0, "Classic"),
        ("runs".to_owned(), 0, "a move earlier"),
        (format!("replay {id} --check"), 0, "a move earlier"),
        (
            format!("replay unfinished/{id} --json"),
            0,
            "a move earlier",
        ),
    ] {
        let ran = home.run(&args, "yes\nsleep\nquit");
        assert!(
            ran.status == Some(status) && (ran.out.contains(said) || ran.err.contains(said)),
            "{args}: {ran:?}"
        );
        assert_eq!(changes(home.0.path()), before, "{args}");
    }
}

#[test]
fn runs_that_cannot_be_listed_are_not_said_to_be_none() {
    let home = Home::new();
    fs::write(home.path("unfinished"), "").unwrap();
    for args in [
        "runs",
        "runs --json",
        "plain --continue",
        "plain --run x",
        "replay x --check",
        "runs --delete x",
    ] {
        let ran = home.run(args, "");
        assert!(
            ran.status == Some(1) && ran.err.contains("Can't read") && !ran.out.contains("No run"),
            "{ran:?}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_run_is_named_as_its_folder_is_or_as_it_is_listed() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;
    for (name, listed) in [
        (&b"a:b"[..], "a:b"),
        (b"run\xff", "run%FF"),
        ("\u{1112}\u{1161}\u{11ab}".as_bytes(), "한"),
    ] {
        let home = Home::new();
        home.run("plain", "yes");
        let folder = latest_folder(&home);
        fs::rename(&folder, folder.with_file_name(OsStr::from_bytes(name))).unwrap();
        assert_eq!(home.latest_id(), listed);
        let by_folder = Finished::of(
            home.lastwon("plain --json --run")
                .arg(OsStr::from_bytes(name)),
            "sleep",
        );
        assert_eq!(by_folder.last()["day"], 2);
        assert_eq!(
            home.run(&format!("replay {listed} --json"), "").last()["moves"],
            2
        );
    }
}

/// At any moment, one of these two zones is on another date than UTC. Windows takes its zone from
/// elsewhere.
#[cfg(unix)]
#[test]
fn runs_gives_the_local_date() {
    let home = Home::new();
    home.run("plain", "yes");
    let save: Value =
        serde_json::from_slice(&fs::read(latest_folder(&home).join("save.json")).unwrap()).unwrap();
    let saved = Timestamp::from_millisecond(save["body"]["saved"].as_i64().unwrap()).unwrap();
    for (zone, hours) in [("EAST-14", 14), ("WEST12", -12)] {
        let date = TimeZone::fixed(tz::offset(hours)).to_datetime(saved).date();
        let ran = Finished::of(home.lastwon("runs").env("TZ", zone), "");
        assert!(ran.out.contains(&date.to_string()), "{zone}: {ran:?}");
    }
}

#[test]
fn line_mode_tells_of_records_that_it_had_to_rebuild() {
    let home = Home::new();
    home.run("plain", "no");
    fs::write(home.path("records.json"), "").unwrap();
    assert!(
        home.run("plain", "no")
            .out
            .contains("rebuilt from the saved runs")
    );
}
