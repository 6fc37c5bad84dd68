use std::thread;
use std::time::Duration;

use super::Home;

#[test]
fn a_continued_run_goes_on_exactly_as_it_would_have() {
    let (first, second) = ("yes\nticket auto\ndice 500\nsleep\n", "slots 500\ndice 500\nticket auto\nsleep\n");
    let whole = Home::new().run("plain --seed 9 --json", &format!("{first}{second}")).out;
    let home = Home::new();
    home.run("plain --seed 9 --json", first);
    let rest = home.run("plain --continue --json", second).out;
    assert_eq!(rest.lines().skip(1).collect::<Vec<_>>(), whole.lines().skip(5).collect::<Vec<_>>());
}

#[test]
fn killed_a_thousand_times_a_run_reopens_at_the_last_acknowledged_move_or_the_next() {
    let kill_often = |lane: u64| {
        let home = Home::new();
        let mut acknowledged = home.run("plain --json", "yes").last()["debt"].as_i64().unwrap();
        let opening = acknowledged;
        for kill in 0..250 {
            let mut window = home.open("plain --continue --json");
            let greeting = window.reply().unwrap();
            // Each move takes one won off the debt, so the debt counts the moves.
            let debt = greeting["debt"].as_i64().unwrap();
            assert!((0..=1).contains(&(acknowledged - debt)) && greeting["warning"].is_null(), "{greeting}");
            acknowledged = debt;
            window.send(&"repay 1\n".repeat(20));
            thread::sleep(Duration::from_micros((kill * 4 + lane) * 997 % 8_000));
            window.kill();
            while let Some(reply) = window.reply() {
                acknowledged = reply["debt"].as_i64().unwrap();
            }
        }
        let replayed = home.run(&format!("replay {} --json", home.latest_id()), "").last();
        assert!(acknowledged < opening && replayed["ok"] == true, "{replayed}");
    };
    thread::scope(|scope| (0..4).for_each(|lane| drop(scope.spawn(move || kill_often(lane)))));
}

#[test]
fn a_second_window_is_refused_and_a_crash_leaves_no_lock() {
    let home = Home::new();
    let mut first = home.open("plain --json");
    first.send("yes\n");
    first.reply().and(first.reply()).unwrap();
    let second = home.run("plain --continue", "sleep");
    assert!(second.status == Some(1) && second.err.contains("another window"), "{second:?}");
    first.kill();
    assert_eq!(home.run("plain --continue --json", "sleep").last()["day"], 2);
}

/// A limit on file size stops root's writes too.
#[cfg(unix)]
#[test]
fn when_writes_fail_play_goes_on_and_the_old_save_stays_whole() {
    let home = Home::new();
    home.run("plain", "yes\nsleep");
    let mut limited = home.command("sh");
    limited.args(["-c", "ulimit -f 0; exec \"$0\" plain --continue --json", env!("CARGO_BIN_EXE_lastwon")]);
    let ran = super::Ran::of(&mut limited, "sleep\nsleep");
    assert_eq!((ran.status, &ran.last()["day"]), (Some(0), &4.into()));
    assert!(ran.last()["warning"].as_str().unwrap().contains("file size") && ran.err.contains("Can't save"));
    assert_eq!(home.run("plain --continue --json", "").last()["day"], 2);
}

#[test]
fn line_mode_says_when_saving_fails_and_when_it_works_again() {
    let home = Home::new();
    let blocker = home.0.path().join("unfinished");
    std::fs::write(&blocker, "").unwrap();
    let mut window = home.open("plain --json");
    window.reply().unwrap();
    let mut said = |line| {
        window.send(line);
        window.reply().unwrap()["message"].as_str().unwrap().to_owned()
    };
    assert!(said("yes\n").contains("Can't save") && !said("sleep\n").contains("Can't save"));
    std::fs::remove_file(blocker).unwrap();
    assert!(said("sleep\n").contains("Saving works again"));
    window.kill();
    assert_eq!(home.run(&format!("replay {} --json", home.latest_id()), "").last()["moves"], 3);
}
