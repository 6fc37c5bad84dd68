//! Whole runs, and their saves.

use std::fs;
use std::time::Duration;

use rustix::process::Signal;
use serde_json::Value;

use crate::home::Home;
use crate::window::{ENTER, ESC};

/// Seed 1 opens with three fours, which pay forty times the stake.
#[test]
fn classic_is_played_from_the_loan_to_freedom_and_replayed() {
    let home = Home::new();
    let mut window = home.open("--mode classic --seed 1 --speed instant");
    window.see("Before you sign");
    window.press("y", "Esc skip");
    window.press(ESC, "Sleep");
    window.press("4", "Enter borrow");
    window.submit("40m", "₩90,000,000");
    window.press(ESC, "Sleep");
    window.press("1", "Enter roll");
    window.submit("10m", "₩430,100,000");
    window.press(ESC, "Sleep");
    window.press("4", "Enter repay");
    window.submit("all", "Esc skip");
    window.press(ESC, "The end: Paid in full");
    window.send("q");
    assert!(window.end().success());
    let saved = home.saved();
    assert_eq!(
        (&saved["ending"], &saved["cash"]),
        (&"free".into(), &340_100_000.into())
    );

    let mut window = home.open(&format!(
        "replay {} --speed instant",
        saved["id"].as_str().unwrap()
    ));
    window.see("Replay ");
    window.press(&"\x1b[A".repeat(5), "Replay over, 4/4");

    // A held key goes on stepping from one place to the next.
    let mut window = home.open(&format!(
        "replay {} --speed slow",
        saved["id"].as_str().unwrap()
    ));
    window.see("Replay ");
    window.press(&"\x1b[C".repeat(20), "Replay over, 4/4");
}

#[test]
fn a_game_killed_while_the_dice_roll_continues_with_their_result() {
    let home = Home::in_town();
    let mut window = home.open("--continue --speed slow");
    window.see("Sleep");
    window.press("1", "Enter roll");
    window.submit("1001", "Esc skip");
    window.signal(Signal::KILL);
    window.end();
    home.resume().see("₩139,039");
}

#[test]
fn a_failure_to_save_is_shown_and_made_good() {
    let home = Home::in_town();
    let mut window = home.resume();
    // A folder in the file's place stops even root.
    let blocker = home
        .path()
        .join("unfinished")
        .join(home.saved()["id"].as_str().unwrap())
        .join("save.new.json");
    fs::create_dir(&blocker).unwrap();
    window.press("n", "Can't save: a folder is where a file should be");
    window.see("Not saved");
    window.press("q", "Are you sure?");
    assert_eq!(home.saved()["day"], 1);
    fs::remove_dir(blocker).unwrap();
    window.send(ESC);
    window.until("the warning go", |window| {
        !window.text().contains("Not saved")
    });
    assert_eq!(home.saved()["day"], 2);
}

#[test]
fn a_bad_save_and_a_bad_setting_are_both_told() {
    let home = Home::in_town();
    home.run("plain --continue", "sleep");
    fs::write(
        home.path()
            .join("unfinished")
            .join(home.saved()["id"].as_str().unwrap())
            .join("save.json"),
        "",
    )
    .unwrap();
    fs::write(home.path().join("settings.toml"), "ascii = maybe").unwrap();
    let mut window = home.resume();
    window.see("The latest save is empty");
    window.see("line 1");
}

#[test]
fn a_second_window_on_a_run_is_told_that_it_is_open_elsewhere() {
    let home = Home::in_town();
    let mut first = home.resume();
    let mut second = home.open("--continue");
    assert_eq!(second.end().exit_code(), 1);
    assert!(second.text().contains("open in another window") && second.is_cooked());

    let mut third = home.open("--speed instant");
    third.see("Continue");
    third.press(ENTER, "resume");
    third.lift_finger();
    third.press(ENTER, "open in another window");
    first.press("n", "Day 2");
}

/// The run is played to its last move in line mode, by the first choice each time.
#[test]
fn a_daily_run_is_shared_and_reviewed_and_then_practised() {
    let home = Home::new();
    let mut script = String::new();
    let last = loop {
        let printed = home
            .run("plain --mode hustle --daily --json --no-save", &script)
            .stdout;
        let reply = String::from_utf8(printed).unwrap();
        let reply: Value = serde_json::from_str(reply.lines().last().unwrap()).unwrap();
        let Some(command) = reply["choices"][0]["command"].as_str() else {
            break script.trim_end().rfind('\n').unwrap();
        };
        script += &format!("{command}\n");
    };
    home.run("plain --mode hustle --daily", &script[..last]);

    let mut window = home.open("--continue --speed instant");
    window.see("Day ");
    window.until("the ending", |window| {
        window.lift_finger();
        window.send(ENTER);
        window.watch(Duration::from_millis(50));
        window.text().contains("Copy the result")
    });
    assert!(window.has_written("\x1b]52;c;TGFzdCBXb24sIGRhaWx5IHJ1"));
    window.press("c", "Skill and luck");
    window.press("1", "Better: ");
    window.press(ENTER, "Practice");
    window.send("q");
    assert!(window.end().success());
    assert!(window.text().contains("Last Won, daily run"));
}
