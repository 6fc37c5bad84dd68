//! Flags, help, exit statuses and the environment.

use std::fs;

use serde_json::json;

use super::{Finished, Home};

#[test]
fn help_version_and_completions_succeed() {
    for (args, expected) in [
        ("--help", "Examples:"),
        ("plain --lang KO --help", "화면 낭독기"),
        ("odds -h", "Arguments:\n  <GAME>"),
        ("--lang ko -h", "사용법: lastwon"),
        (
            "--lang ko sim -h",
            "[기본값: expert] [고를 수 있는 값: expert, ",
        ),
        ("help runs", "Delete this run"),
        ("pack -h --lang ko", "help   이 도움말"),
        ("--version", env!("CARGO_PKG_VERSION")),
        ("completions Bash", "--no-save"),
    ] {
        let ran = Home::new().run(args, "");
        assert!(
            ran.status == Some(0) && ran.out.contains(expected),
            "{args}: {ran:?}"
        );
    }
}

#[test]
fn each_command_that_the_man_page_lists_has_a_page_in_the_same_language() {
    let home = Home::new();
    assert_eq!(home.run("man pages/ko --lang ko", "").status, Some(0));
    let page = |name: &str| std::fs::read_to_string(home.path(&format!("pages/ko/{name}.1")));
    let top = page("lastwon").unwrap().replace("\\-", "-");
    let listed: Vec<&str> = top
        .lines()
        .filter_map(|it| it.strip_suffix("(1)"))
        .collect();
    assert!(listed.contains(&"lastwon-plain"), "{top}");
    for name in listed {
        assert!(page(name).unwrap().contains("니다"), "{name}");
    }
    let refused = home.run("man pages/ko/lastwon.1", "");
    assert_eq!(refused.status, Some(1));
    assert!(
        refused.err.contains("man pages in pages/ko/lastwon.1"),
        "{refused:?}"
    );
}

#[test]
fn wrong_usage_exits_2_and_another_failure_1_with_the_cause() {
    for (args, status, cause) in [
        ("--mode blackjak", 2, "'blackjack'"),
        ("--mode \u{1b}[2J", 2, "'[2J'"),
        ("plain --seed -1", 2, "whole number"),
        ("plain --tier 6", 2, "1 to 5"),
        ("sim --runs 0", 2, "from 1 to"),
        ("sim --runs", 2, "--runs <N> needs a value"),
        ("odds", 2, "<GAME> is missing"),
        ("--sed 1", 2, "Did you mean '--seed'?"),
        ("--lang ko plan", 2, "혹시 'plain'인가요?"),
        ("--lang ko --tier 6", 2, "1부터 5까지"),
        ("--lang ko --ascii=3", 2, "쓸 수 없는 값"),
        ("--seed 1 --daily", 2, "--daily"),
        ("--continue --mode slots", 2, "--mode"),
        ("--seed 1 runs", 2, "after the command"),
        ("runs --delete ../x", 2, "not the name of a run"),
        ("plain --continue", 1, "no unfinished run"),
        ("--lang ko plain --continue", 1, "이어서 할 게임이 없습니다"),
        ("replay nothing --check", 1, "no run or file"),
    ] {
        let ran = Home::new().run(args, "");
        assert!(
            ran.status == Some(status) && ran.err.contains(cause) && ran.out.is_empty(),
            "{args}: {ran:?}"
        );
    }
}

#[test]
fn with_ascii_every_command_prints_only_that() {
    let home = Home::new();
    home.run("plain --seed 1", "yes");
    for command in [
        "odds slots",
        "odds blackjack 10 6 --up 10",
        "score As",
        "runs",
        "sim --bot random --runs 3",
    ] {
        let ran = home.run(&format!("{command} --ascii"), "");
        assert!(
            ran.status == Some(0) && ran.out.is_ascii(),
            "{command}: {ran:?}"
        );
    }
}

#[test]
fn values_are_read_in_any_case_and_language() {
    let play = |args| Home::new().run(args, "move 1\nmove 2").out;
    let clean = play("plain --mode marble --opponent easy --seed 1000 --lang en");
    assert!(clean.contains("Mini Marble, seed 1000"), "{clean}");
    assert_eq!(
        play("plain --mode MARBLE --opponent Easy --seed 1,000 --lang English"),
        clean
    );
    assert_eq!(
        play("--mode 미니마블 --opponent easy --seed １０００ plain"),
        clean
    );
}

#[test]
fn the_language_comes_from_the_flag_else_the_settings_else_the_locale() {
    let home = Home::new();
    let is_korean = |args| {
        !Finished::of(home.lastwon(args).env("LC_ALL", "ko_KR.UTF-8"), "")
            .out
            .is_ascii()
    };
    assert!(is_korean("runs") || !cfg!(target_os = "linux"));
    fs::write(home.path("settings.toml"), "lang = \"en\"").unwrap();
    assert!(!is_korean("runs") && is_korean("runs --lang ko"));
}

#[cfg(target_os = "linux")]
#[test]
fn the_language_is_the_first_of_the_players_that_the_game_has() {
    for (list, locale, is_korean) in [
        ("ja:ko", "ja_JP.UTF-8", true),
        ("fr:ko_KR:en", "en_US.UTF-8", true),
        ("ja:en:ko", "ko_KR.UTF-8", false),
        ("", "C", false),
        ("", "C.UTF-8", false),
    ] {
        let home = Home::new();
        let mut command = home.lastwon("runs");
        command
            .env("LANGUAGE", list)
            .env("LC_ALL", locale)
            .env("LANG", "ko_KR.UTF-8");
        assert_eq!(
            !Finished::of(&mut command, "").out.is_ascii(),
            is_korean,
            "{list} {locale}"
        );
    }
}

#[test]
fn a_pipe_gets_the_same_words_whatever_the_terminal() {
    let play = |term, locale| {
        let home = Home::new();
        let mut command = home.lastwon("plain --seed 1");
        command.env("TERM", term).env("LC_ALL", locale);
        Finished::of(&mut command, "yes").out
    };
    assert_eq!(play("linux", "ko_KR.EUC-KR"), play("xterm", "ko_KR.UTF-8"));
    assert!(play("dumb", "en_US.ISO-8859-1").contains('₩'));
}

#[test]
fn a_mistake_in_the_settings_is_told_beside_the_json() {
    let home = Home::new();
    fs::write(home.path("settings.toml"), "\nspeed = \"warp\"").unwrap();
    let ran = home.run("plain --json", "");
    assert!(
        ran.last()["ok"] == true && ran.err.contains("line 2"),
        "{ran:?}"
    );
}

#[test]
fn the_daily_seed_is_a_date() {
    let home = Home::new();
    home.run("plain --daily", "yes");
    let seed = home.run("runs --json", "").last()[0]["seed"].to_string();
    let date = format!("{}-{}", &seed[..4], &seed[4..6]);
    assert!(
        seed.len() == 8 && home.run("runs", "").out.contains(&date),
        "{seed}"
    );
}

#[test]
fn a_closed_pipe_ends_line_mode_quietly() {
    let mut game = Home::new().open("plain --no-save --json");
    game.reply().unwrap();
    game.send(&"help\n".repeat(500));
    drop(game.out);
    let output = game.child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn runs_are_listed_replayed_exported_and_deleted() {
    let home = Home::new();
    let friend = Home::new();
    home.run("plain --seed 1 --no-save", "yes");
    assert_eq!(fs::read_dir(&home.0).unwrap().count(), 0);
    home.run("plain --seed 1", "yes\ndice 1001\nsleep");
    let id = home.latest_id();
    let listed = json!([{
        "id": id, "mode": "classic", "seed": 1, "day": 2, "cash": 139_039, "debt": 50_000_000,
        "ending": null, "moves": 3, "error": null,
    }]);
    assert_eq!(home.run("runs --json", "").last(), listed);

    let export = format!("replay {} --export run.json", id.to_uppercase());
    assert_eq!(home.run(&export, "").status, Some(0));
    let replay = fs::read_to_string(home.path("run.json")).unwrap();
    fs::write(friend.path("run.json"), &replay).unwrap();
    assert_eq!(
        friend.run("replay run.json --check --json", "").last()["cash"],
        139_039
    );
    fs::write(friend.path("run.json"), replay.replace("1001", "1002")).unwrap();
    let altered = friend.run("replay run.json --check", "");
    assert!(
        altered.status == Some(1) && altered.err.contains("altered"),
        "{altered:?}"
    );
    assert_eq!(
        friend.run("replay nothing --json", "").last()["error"],
        "no-such-run"
    );

    assert_eq!(home.run(&format!("runs --delete {id}"), "").status, Some(0));
    assert_eq!(home.run("runs --json", "").last(), json!([]));
}

#[cfg(unix)]
#[test]
fn a_replay_is_read_from_a_pipe() {
    let home = Home::new();
    home.run("plain --seed 1", "yes\ndice 1001");
    home.run(
        &format!("replay {} --export run.json", home.latest_id()),
        "",
    );
    let replay = fs::read_to_string(home.path("run.json")).unwrap();
    assert_eq!(
        home.run("replay /dev/stdin --json", &replay).last()["moves"],
        2
    );
    // A second reading of the pipe would not find the save, and so would not miss the journal
    // beside it.
    let save = include_str!("../saves/classic/save.json");
    let refused = home.run("replay /dev/stdin --json", save).last();
    assert!(
        refused["message"].as_str().unwrap().contains("journal"),
        "{refused}"
    );
}

/// Not even root can make a file in `/dev/fd`.
#[cfg(unix)]
#[test]
fn a_replay_is_exported_to_a_pipe() {
    let home = Home::new();
    home.run("plain --seed 1", "yes\ndice 1001");
    let exported = home.run(
        &format!("replay {} --export /dev/fd/1", home.latest_id()),
        "",
    );
    assert_eq!(exported.last()["format"], "lastwon-replay");
}
