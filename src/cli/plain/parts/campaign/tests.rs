use serde_json::{Value, json};

use crate::cli::lines::InputLine;
use crate::cli::plain::Style;
use crate::cli::plain::command::{Request, read};
use crate::cli::plain::script::Script;
use crate::cli::plain::tests::{objects, session, transcript, typed};
use crate::rules::modes::campaign::{TABLES, numbers};
use crate::rules::nudge::{NudgeTarget, Nudges};
use crate::rules::tables::poker::PokerAction;
use crate::rules::tests::{Monkey, edited};
use crate::rules::{Action, Day, Mode, Run, Seed, Setup, Table, Verb, Won};
use crate::text::Lang;

fn staked(table: Table) -> Run {
    let mut run = Run::new(Setup::new(Mode::Campaign, Seed(1)));
    run.apply(&Action::Yes).unwrap();
    run.apply(&Action::Bet(table, Won(1_000))).unwrap();
    run
}

fn asked(line: &str, run: &Run) -> Result<Request, &'static str> {
    read(&InputLine::Text(line.to_owned()), run, &run.seen())
        .unwrap()
        .map_err(|refused| refused.code)
}

fn line_for(action: &Action, run: &Run, lang: Lang) -> String {
    let say = |english: &str, korean: &str| {
        if lang == Lang::En {
            english.to_owned()
        } else {
            korean.to_owned()
        }
    };
    match *action {
        Action::Confirm(Nudges::NONE) => say("settle", "그대로"),
        Action::Confirm(nudges) => {
            let nudge_target = run
                .seen()
                .campaign()
                .cloned()
                .unwrap()
                .nudge_target
                .unwrap();
            let each = nudges
                .0
                .iter()
                .enumerate()
                .filter(|(_, by)| **by != 0)
                .map(|(at, by)| {
                    let piece = match &nudge_target {
                        NudgeTarget::Poker(hand) => Script::new(lang).cards([&hand[at]]),
                        _ => (at + 1).to_string(),
                    };
                    format!(
                        "{piece} {} {}",
                        if *by > 0 {
                            say("up", "위")
                        } else {
                            say("down", "아래")
                        },
                        by.abs()
                    )
                });
            format!(
                "{} {}",
                say("confirm", "확정"),
                each.collect::<Vec<_>>().join(", ")
            )
        }
        Action::Buy(at) => format!("{} {}", say("buy", "사기"), at + 1),
        Action::Sell(at) => format!("{} {}", say("sell", "팔기"), at + 1),
        Action::Choose(at) => format!("{} {}", say("choose", "선택"), at + 1),
        Action::Reorder { from, to } => {
            format!("{} {} {}", typed(action, run, lang), from + 1, to + 1)
        }
        _ => typed(action, run, lang),
    }
}

/// Plays `run` to its ending by typing each move, and gives the last JSON object.
fn play_through(mut run: Run, lang: Lang, seed: u64, verbs: &mut Vec<Verb>) -> Value {
    let (start, mut monkey, mut script) = (run.clone(), Monkey::new(seed), String::from("help\n"));
    while let Some(action) = monkey.legal(&run) {
        // Jokers are moved as charms are, and repaying everything would end a rich run on its first
        // day.
        let skipped = matches!(
            action,
            Action::Poker(PokerAction::Reorder { .. }) | Action::Repay(_) | Action::No
        );
        if skipped || run.clone().apply(&action).is_err() {
            continue;
        }
        let line = line_for(&action, &run, lang);
        assert_eq!(
            asked(&line, &run),
            Ok(Request::Act(action.clone())),
            "{line}"
        );
        if let Some(nudge) = line.strip_prefix("confirm ") {
            script += &format!("nudge {nudge}\nconfirm\n");
        } else {
            script += &format!("{line}\n");
        }
        run.apply(&action).unwrap();
        verbs.push(action.verb());
        if let (true, Some(campaign)) = (
            run.played().is_multiple_of(7) && run.ending().is_none(),
            run.seen().campaign(),
        ) {
            let table = campaign
                .wager
                .map_or(TABLES[run.played() as usize % TABLES.len()], |wager| {
                    wager.table
                });
            script += &format!("status\nshop\ncharms\nodds {}\n", table.name());
        }
    }
    let session = || crate::cli::plain::Session::new(start.clone(), None, Vec::new(), lang);
    let spoken = transcript(session(), &script, Style::Words { ascii: true });
    assert!(
        lang == Lang::Ko || spoken.is_ascii(),
        "{:?}",
        spoken.lines().find(|line| !line.is_ascii())
    );
    let replies: Vec<Value> = transcript(session(), &script, Style::Json)
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(replies.iter().find(|reply| reply["ok"] != true), None);
    let last = replies.last().unwrap().clone();
    assert_eq!(
        (&last["cash"], &last["ending"]),
        (&json!(run.seen().purse.cash), &json!(run.ending().unwrap()))
    );
    last
}

#[test]
fn whole_campaigns_can_be_typed_and_are_told_in_both_languages() {
    let mut verbs = Vec::new();
    for (seed, lang) in [(1, Lang::En), (2, Lang::Ko)] {
        let mut run = Run::new(Setup::new(Mode::Campaign, Seed(seed)));
        play_through(run.clone(), lang, seed, &mut verbs);
        run.apply(&Action::Yes).unwrap();
        let rich = edited(&run, |run| run["purse"]["cash"] = json!(500_000_000));
        assert_eq!(
            play_through(rich, lang, seed, &mut verbs)["day"],
            json!(Day::LAST)
        );
    }
    let own = [
        Verb::Confirm,
        Verb::Buy(0),
        Verb::Sell(0),
        Verb::Reroll,
        Verb::Reorder,
        Verb::Choose(0),
    ];
    assert_eq!(
        TABLES
            .map(Verb::Bet)
            .into_iter()
            .chain(own)
            .find(|verb| !verbs.contains(verb)),
        None
    );
}

#[test]
fn a_nudge_reads_the_same_however_it_is_put() {
    let run = staked(Table::Chinchiro);
    let nudge = |shifts: [i8; 3]| Ok(Request::Preview(Nudges::try_from(shifts.to_vec()).unwrap()));
    for line in [
        "nudge 1 up 2, 3 down",
        "NUDGE die 1 up by 2; 3 down",
        "nudge 1 up up 3 down",
        "1번 2칸 위, 3번 아래 손대기",
    ] {
        assert_eq!(asked(line, &run), nudge([2, 0, -1]), "{line}");
    }
    let pieces = run
        .seen()
        .campaign()
        .cloned()
        .unwrap()
        .nudge_target
        .unwrap()
        .pieces();
    for line in ["nudge 4 4 4", "nudge to 4-4-4", "손대기 4, 4, 4"] {
        assert_eq!(
            asked(line, &run),
            nudge([0, 1, 2].map(|at| 4 - pieces[at] as i8)),
            "{line}"
        );
    }
    assert_eq!(
        asked("nudge down", &staked(Table::Wolnam)),
        nudge([-1, 0, 0])
    );
}

#[test]
fn a_nudge_that_could_mean_two_things_is_refused() {
    let run = staked(Table::Chinchiro);
    for line in [
        "",
        "up",
        "3",
        "3 -1",
        "1 +1 2",
        "1 -1 2",
        "1 up 2 3 down",
        "1 up 0",
        "1 up 999",
        "1 sideways",
    ] {
        assert_eq!(
            asked(&format!("nudge {line}"), &run),
            Err("bad-nudge"),
            "{line}"
        );
    }
    for (line, code) in [
        ("nudge 9 up", "no-such-piece"),
        ("nudge 0 up", "no-such-piece"),
        ("nudge 7 7 7", "off-the-end"),
    ] {
        assert_eq!(asked(line, &run), Err(code), "{line}");
    }
    assert_eq!(asked("settle 1 up", &run), Err("extra-words"));
    assert_eq!(asked("nudge 1 up", &staked(Table::Poker)), Err("bad-cards"));
}

#[test]
fn a_preview_is_free_and_confirm_does_just_what_it_said() {
    let first = staked(Table::Chinchiro)
        .seen()
        .campaign()
        .cloned()
        .unwrap()
        .nudge_target
        .unwrap()
        .pieces()[0];
    let nudge = if first > 1 {
        "nudge 1 down"
    } else {
        "nudge 1 up"
    };
    let [_, _, landed, previewed, confirmed] =
        &objects(Mode::Campaign, format!("yes\ndice 1000\n{nudge}\nconfirm"))[..]
    else {
        panic!("one object for each line")
    };
    assert_eq!(
        (&previewed["campaign"], &previewed["cash"]),
        (&landed["campaign"], &landed["cash"])
    );
    let settled = |reply: &Value| {
        reply["events"]
            .as_array()
            .unwrap()
            .iter()
            .find(|e| e["type"] == "settled")
            .cloned()
    };
    let (preview, round) = (&previewed["preview"], settled(confirmed).unwrap());
    assert_eq!(
        (&round["net"], &round["faces"]),
        (&preview["net"], &preview["pieces"])
    );
    assert_eq!(confirmed["campaign"]["tables"]["chinchiro"]["heat"], 1);

    // Neither `settle` nor the next round takes up a nudge that was only looked at.
    let replies = objects(
        Mode::Campaign,
        format!("yes\ndice 1000\n{nudge}\nsettle\ndice 1000\nconfirm"),
    );
    assert_eq!(
        settled(&replies[4]).unwrap()["faces"],
        landed["table"]["faces"]
    );
    assert_eq!(
        (
            &replies[6]["ok"],
            &replies[6]["campaign"]["tables"]["chinchiro"]["heat"]
        ),
        (&json!(true), &json!(0))
    );
}

#[test]
fn a_finished_blackjack_hand_is_read_out_as_nudged() {
    let mut checked = 0;
    for seed in 0..20 {
        let script = "yes\nblackjack 1000\nhit\nhit\nhit\nconfirm down";
        let output = transcript(session(Mode::Campaign, seed, Lang::En), script, Style::Json);
        let last: Value = serde_json::from_str(output.lines().last().unwrap()).unwrap();
        let message = last["message"].as_str().unwrap();
        if let Some(card) = message
            .strip_prefix("You make it the ")
            .and_then(|rest| rest.split('.').next())
        {
            assert!(
                message
                    .lines()
                    .any(|line| line.starts_with("Your hand") && line.contains(card)),
                "{message}"
            );
            checked += usize::from(last["table"].is_null());
        }
    }
    assert!(checked > 0);
}

#[test]
fn no_card_is_printed_before_it_is_turned() {
    let before = transcript(
        session(Mode::Campaign, 1, Lang::En),
        "yes\nstatus\nodds wolnam",
        Style::Json,
    );
    let third = &objects(Mode::Campaign, "yes\nwolnam 1000")[2]["campaign"]["round"]["cards"][0];
    assert!(third.is_string() && !before.contains(&third.to_string()));

    let replies = objects(
        Mode::Campaign,
        "yes\nblackjack 1000\nstatus\nodds\nnudge down\nstand",
    );
    let revealed = replies[6]["events"]
        .as_array()
        .unwrap()
        .iter()
        .find(|event| event["type"] == "revealed")
        .unwrap();
    assert!(
        replies[2..6]
            .iter()
            .all(|reply| !reply.to_string().contains(&revealed["card"].to_string()))
    );
}

#[test]
fn status_and_odds_give_the_figures_in_force() {
    let replies = objects(
        Mode::Campaign,
        "odds dice\nyes\nstatus\nodds mini marble\n확률 주사위 500\nodds\nodds dice 1m",
    );
    let (hours, due) = (
        &replies[3]["campaign"]["hours"],
        numbers().periods[0].last_day.0,
    );
    let status = replies[3]["message"].as_str().unwrap();
    for fact in [
        format!("Hours left: {hours}"),
        format!("night of day {due}"),
        "House rule".into(),
        "Charms: 0".into(),
    ] {
        assert!(status.contains(&fact), "{fact} in {status}");
    }
    assert_eq!(
        (&replies[4]["odds"]["table"], &replies[5]["odds"]["stake"]),
        (&json!("marble"), &json!(500))
    );
    let chances = replies[5]["odds"]["outcomes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row["chance"].as_f64().unwrap());
    assert!((chances.sum::<f64>() - 1.0).abs() < 1e-9);
    assert_eq!(
        [1, 6, 7].map(|at| replies[at]["error"].as_str().unwrap()),
        ["answer-first", "bad-table", "too-much"]
    );
}

#[test]
fn resigning_a_match_loses_the_stake() {
    let replies = objects(Mode::Campaign, "yes\nmarble 1000\ngive up");
    assert_eq!(
        (&replies[3]["cash"], &replies[3]["campaign"]["round"]),
        (&replies[2]["cash"], &Value::Null)
    );
    assert_eq!(
        replies[3]["events"].as_array().unwrap().last().unwrap()["net"],
        -1000
    );
}
