//! `lastwon odds` and `lastwon score`, through the real binary.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use super::{Finished, Home};

fn run(args: &str, input: &str) -> Finished {
    Home::new().run(args, input)
}

fn odds(args: &str) -> Value {
    let ran = run(&format!("odds {args} --json"), "");
    assert!(
        ran.status == Some(0) && ran.err.is_empty(),
        "{args}: {ran:?}"
    );
    serde_json::from_str(&ran.out).unwrap()
}

fn is_near(value: &Value, right: f64) -> bool {
    (value.as_f64().unwrap() - right).abs() < 5e-7
}

#[test]
fn every_game_has_its_known_mean() {
    for (game, mean, tabled) in [
        ("chinchiro", -1147.0 / 432.0, true),
        ("slots", -432.0 / 343.0, true),
        ("lottery", -2067.0 / 7567.0, true),
        ("wolnam", -571.0 / 1275.0, true),
        ("wolnam 4 J", -0.04, true),
        ("월남뽕 7 7", -1.0, true),
        ("blackjack", -0.005_703_88, false),
        ("DUEL", -0.124_367_94, false),
    ] {
        let report = odds(game);
        assert!(is_near(&report["ev"], mean), "{report}");
        let chances = report["outcomes"].as_array().map(|rows| {
            rows.iter()
                .map(|row| row["chance"].as_f64().unwrap())
                .sum::<f64>()
        });
        assert_eq!(
            chances.map(|sum| is_near(&sum.into(), 1.0)),
            tabled.then_some(true)
        );
    }
}

#[test]
fn a_hand_gives_each_legal_move_however_it_is_written() {
    let report = odds("blackjack 10 6 --up 10");
    assert!(
        is_near(&report["moves"]["stand"], -0.540_430)
            && is_near(&report["moves"]["hit"], -0.539_826)
    );
    assert_eq!(
        (&report["best"], report["moves"].get("split")),
        (&json!("hit"), None)
    );
    for same in [
        "blackjack k,6 --up Q",
        "blackjack Th ♠6 --up 10d",
        "blackjack --up J １０ six",
    ] {
        assert_eq!(odds(same), report, "{same}");
    }
    assert_eq!(odds("blackjack 8 8 --up 10")["best"], "split");
    assert_eq!(odds("blackjack A K --up 5")["moves"], json!({"stand": 1.5}));
    assert_eq!(odds("duel 5 A A 5")["moves"], odds("duel 10 2")["moves"]);
}

#[test]
fn the_tables_read_in_either_language() {
    let english = run("odds chinchiro", "").out;
    assert!(
        english.contains("+₩49,000") && english.contains("−1147/432"),
        "{english}"
    );
    let korean = run("odds blackjack 6 5 --up 6 --lang ko", "").out;
    assert!(
        korean.contains("+0.667380") && korean.contains("최선의 수: 더블"),
        "{korean}"
    );
}

#[test]
fn wrong_usage_exits_2_and_names_the_cause() {
    for (args, cause) in [
        ("odds roulette", "chinchiro"),
        ("odds blackjack 10 6", "--up 10"),
        ("odds blackjack 10 6 --up 14", "\"14\" is not a card"),
        ("odds blackjack K Q 5 --up 2", "over 21"),
        ("odds duel 10 6 --up 2", "none for the dealer"),
        ("odds slots 7 7", "not played with cards"),
        ("score As As", "As"),
        ("score 1x", "1x"),
        ("score 2s 3s 4s 5s 6s 7s", "6"),
    ] {
        let ran = run(args, "");
        assert!(
            ran.status == Some(2) && ran.out.is_empty() && ran.err.contains(cause),
            "{args}: {ran:?}"
        );
    }
}

#[test]
fn a_hand_is_scored_from_arguments_or_from_lines_in_any_form() {
    let royal = "{\"hand\":\"straight-flush\",\"chips\":151,\"mult\":8,\"score\":1208}\n";
    assert_eq!(run("score As Ks Qs Js 10s --json", "").out, royal);
    let lines = "\u{feff}As Ks Qs Js 10s\r\n\r\n# a note\n  ♠A,k♠, QS\tjs Ts # again";
    let ran = run("score --json", lines);
    assert_eq!(ran.status, Some(0));
    assert_eq!(ran.out, royal.repeat(2));
    assert_eq!(ran.err, "");
    assert_eq!(run("score 7s 7h As", "").out, "Pair: 24 × 2 = 48\n");
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_scored() {
    let input = format!("As\r\nKs Ks\r\n{}\r\n2c\r\n", "As ".repeat(2_000));
    let ran = run("score", &input);
    assert_eq!(ran.status, Some(1));
    assert_eq!(ran.out.lines().count(), 2);
    assert!(
        ran.err.contains("Line 2: ") && ran.err.contains("Line 3: "),
        "{ran:?}"
    );
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let home = Home::new();
    let mut child = home.lastwon("score").spawn().unwrap();
    let mut answer = String::new();
    child.stdin.as_mut().unwrap().write_all(b"2c\n").unwrap();
    BufReader::new(child.stdout.take().unwrap())
        .read_line(&mut answer)
        .unwrap();
    assert_eq!(answer, "High card: 7 × 1 = 7\n");
    assert!(child.wait().unwrap().success());
}
