//! The Hustle, through the real binary.

use std::fs;

use serde_json::{Value, json};

use super::Home;

/// Far more than a month has.
const MOST_MOVES: usize = 3_000;

/// Plays to the ending, each time with the choice that `pick` takes. `each` is shown that choice,
/// and the replies before and after it.
pub fn play(
    home: &Home,
    flags: &str,
    pick: fn(&[Value]) -> Option<&Value>,
    mut each: impl FnMut(&Value, &Value, &Value),
) -> Value {
    let mut game = home.open(&format!("plain --mode hustle --json {flags}"));
    let mut reply = game.reply().unwrap();
    for _ in 0..MOST_MOVES {
        let Some(choice) = pick(reply["choices"].as_array().unwrap()) else {
            assert!(reply["ending"].is_string(), "{reply}");
            game.kill();
            return reply;
        };
        game.send(&format!("{}\n", choice["command"].as_str().unwrap()));
        let next = game.reply().unwrap();
        assert_eq!(next["ok"], true, "{choice}: {}", next["message"]);
        each(choice, &reply, &next);
        reply = next;
    }
    panic!("{flags} does not end");
}

/// The play that pays most, whatever its risk, or else the first choice.
pub fn greedy(choices: &[Value]) -> Option<&Value> {
    let choices = choices.iter().rev();
    choices.max_by_key(|choice| choice["pays"].as_i64())
}

fn event<'a>(reply: &'a Value, name: &str) -> Option<&'a Value> {
    let mut events = reply["events"].as_array()?.iter();
    events.find(|event| event["type"] == name)
}

fn file(home: &Home, name: &str) -> Value {
    serde_json::from_slice(&fs::read(home.path(name)).unwrap()).unwrap()
}

#[test]
fn the_first_choice_every_time_reaches_an_ending_and_so_does_the_last() {
    for seed in 1..=3 {
        let flags = format!("--no-save --seed {seed}");
        play(&Home::new(), &flags, <[Value]>::first, |_, _, _| {});
        play(&Home::new(), &flags, <[Value]>::last, |_, _, _| {});
    }
}

#[test]
fn a_choice_pays_what_it_said_or_is_caught_at_a_risk() {
    let [mut settled, mut caught] = [0, 0];
    for seed in 1..=4 {
        let flags = format!("--no-save --seed {seed}");
        play(&Home::new(), &flags, greedy, |choice, before, after| {
            let Some(pays) = choice["pays"].as_i64() else {
                return;
            };
            let take = before["hustle"]["take"].as_i64().unwrap();
            if let Some(round) = event(after, "settled") {
                assert_eq!(round["net"], pays);
                assert_eq!(round["table"], before["hustle"]["table"]);
                assert_eq!(after["hustle"]["take"], take + pays);
                assert_eq!(event(after, "caught"), None);
                settled += 1;
            } else {
                assert!(event(after, "caught").is_some() && choice["risk"].as_f64() > Some(0.0));
                assert_eq!(after["hustle"]["table"], Value::Null);
                caught += 1;
            }
        });
    }
    assert!(settled > 20 && caught > 0, "{settled} and {caught}");
}

#[test]
fn the_json_keeps_its_names() {
    let input = "dice\nscore\nleave\n";
    let ran = Home::new().run("plain --mode 타짜 --json --seed 1 --tier 8", input);
    let replies = ran.out.lines().map(|it| serde_json::from_str(it).unwrap());
    let replies: Vec<Value> = replies.collect();
    let start = &replies[0]["hustle"];
    assert_eq!([&start["tier"], &start["take"]], [8, 0]);
    assert_eq!(
        [&start["table"], &start["charms"]],
        [&json!(null), &json!([])]
    );
    assert_eq!(start["due"]["day"], 3);
    assert_eq!(replies[1]["hustle"]["table"], "chinchiro");
    for (reply, path, fields) in [
        (
            0,
            "/hustle",
            "tips instalments slots pockets tricks favours",
        ),
        (0, "/hustle/tier_rules/7", "id name description"),
        (0, "/hustle/due", "amount short"),
        (0, "/hustle/boss", "id name description day table target"),
        (0, "/hustle/cheat", "id name description left"),
        (0, "/hustle/shapes/pair", "chips mult level"),
        (0, "/hustle/kit", "dice reels deck odds"),
        (0, "/hustle/tables/poker", "open heat safe_heat risks point"),
        (1, "/hustle/night", "rounds_left redraws_left tips pile"),
        (1, "/table", "pieces watched"),
        (1, "/table/pieces/0", "number fresh nudge_heat"),
        (1, "/choices/0", "command action pays risk shape chips mult"),
        (3, "/hustle/shelf/0", "kind id name description price"),
    ] {
        for field in fields.split(' ') {
            let value = replies[reply].pointer(&format!("{path}/{field}"));
            assert!(value.is_some_and(|it| !it.is_null()), "{path}/{field}");
        }
    }
}

#[test]
fn a_script_plays_the_same_in_korean_and_as_windows_saves_it() {
    let last = |input| {
        let args = "plain --mode hustle --json --no-save --seed 5";
        Home::new().run(args, input).last()
    };
    let plain = last("dice\nrethrow 1 2\nscore\ndeal\nscore\nleave\nsleep\n");
    assert_eq!(plain["day"], 2);
    assert_eq!(
        last("\u{feff}DICE\r\n\r\nRethrow 1, 2\r\nscore # ok\r\nDeal.\r\nscore\r\nleave\r\nsleep"),
        plain
    );
    assert_eq!(
        last("친치로\n1번 2번 다시 던지기\n그대로\n다음 판\n정산\n일어나기\n잠자기\n"),
        plain
    );
}

#[test]
fn only_a_persons_first_hustle_is_a_first_run_unless_it_is_asked_for() {
    let home = Home::new();
    let is_first_run = |flags: &str| {
        let ran = home.run(&format!("plain --mode hustle --no-save {flags}"), "poker");
        ran.out.contains("That comes later in the month.")
    };
    assert!(is_first_run(""));
    for flags in ["--json", "--seed 1", "--tier 1", "--edition 1"] {
        assert!(!is_first_run(flags), "{flags}");
    }
    play(&home, "--seed 1 --tier 8", <[Value]>::last, |_, _, _| {});
    assert!(!is_first_run(""));
    assert!(is_first_run("--first-run --seed 1"));
}

#[test]
fn a_hustle_is_continued_listed_replayed_and_recorded() {
    let home = Home::new();
    let left = home.run("plain --mode hustle --json --seed 4", "blackjack\nhit");
    let taken_up = home.run("plain --continue --json", "").last();
    for field in ["hustle", "table", "choices"] {
        assert_eq!(taken_up[field], left.last()[field]);
    }
    let save = format!("unfinished/{}/save.json", home.latest_id());
    assert_eq!(file(&home, &save)["version"], 2);

    let ended = play(&home, "--seed 1 --tier 8", <[Value]>::last, |_, _, _| {});
    let listed = home.run("runs --json", "").last();
    assert_eq!([&listed[0]["mode"], &listed[1]["mode"]], ["hustle"; 2]);
    assert_eq!(listed[0]["ending"], ended["ending"]);
    assert!(home.run("runs --lang ko", "").out.contains("타짜"));
    home.run(
        &format!("replay {} --export run.json", home.latest_id()),
        "",
    );
    let replayed = home.run("replay run.json --json", "").last();
    for field in ["ok", "day", "cash", "debt", "ending"] {
        assert_eq!(replayed[field], ended[field]);
    }
    assert_eq!(file(&home, "run.json")["version"], 2);
    assert_eq!(file(&home, "records.json")["version"], 2);
}

#[test]
fn sim_takes_tier_four_and_play_tier_one_unless_told() {
    let home = Home::new();
    let sim = |flags| {
        home.run(
            &format!("sim --mode hustle --runs 2 --bot random --json {flags}"),
            "",
        )
    };
    assert_eq!(sim("").last(), sim("--tier 4").last());
    assert_ne!(sim("").last(), sim("--tier 1").last());
    let plain = |flags| home.run(&format!("plain --json {flags}"), "").last();
    assert_eq!(plain("--mode hustle")["hustle"]["tier"], 1);
    assert_eq!(plain("--tier 2")["hustle"], Value::Null);
}

#[test]
fn wrong_start_flags_name_their_cause() {
    for (args, cause) in [
        ("plain --mode hustle --tier 9", "1 to 8"),
        ("sim --mode hustle --tier 0", "1 to 8"),
        ("--edition 1 --tier 9", "1 to 8"),
        ("plain --tier 8", "1 to 5"),
        ("plain --mode hustle --background clerc", "mean 'clerk'"),
        (
            "plain --background clerc",
            "clerk, magician, courier, heir.",
        ),
        ("plain --edition 0", "from 1 to"),
        ("plain --edition 200", "from 1 to"),
        ("plain --mode campaign --edition 1", "belong to the Hustle"),
        ("--mode slots --first-run", "belong to the Hustle"),
        ("plain --first-run --json", "can't be used with --json"),
        ("--first-run plain --json", "can't be used with --json"),
        ("sim --first-run", "not a flag"),
        ("plain --continue --edition 1", "--edition"),
        ("plain --continue --first-run", "--first-run"),
    ] {
        let ran = Home::new().run(args, "");
        assert!(
            ran.status == Some(2) && ran.err.contains(cause) && ran.out.is_empty(),
            "{args}: {ran:?}"
        );
    }
}
