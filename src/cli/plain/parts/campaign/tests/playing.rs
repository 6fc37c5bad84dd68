//! The campaign, played by typing.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::cli::plain::command::Request;
use crate::cli::plain::conversation::ReplyFormat;
use crate::cli::plain::tests::typist::line_for;
use crate::cli::plain::tests::{
    event, json_replies, message, new_run, replies_to, request, transcript,
};
use crate::rules::modes::campaign::{TABLES, numbers};
use crate::rules::tables::poker::PokerAction;
use crate::rules::tests::{Monkey, edited};
use crate::rules::{Action, Day, Mode, Run, Verb};
use crate::text::Lang;

/// Plays `start` to its ending by typing random moves, whose verbs it adds to `verbs`. Returns the
/// last reply.
fn play_through(start: &Run, lang: Lang, seed: u64, verbs: &mut Vec<Verb>) -> Value {
    let mut run = start.clone();
    let mut monkey = Monkey::new(seed);
    let mut input = String::from("help\n");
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
            request(&line, &run),
            Ok(Request::Act(action.clone())),
            "{line}"
        );
        input += &match line.strip_prefix("confirm ") {
            Some(nudge) => format!("nudge {nudge}\nconfirm\n"),
            None => format!("{line}\n"),
        };
        run.apply(&action).unwrap();
        verbs.push(action.verb());
        if run.played().is_multiple_of(7) && run.ending().is_none() {
            let table = match run.seen().round {
                Some(round) => round.table,
                None => TABLES[run.played() as usize % TABLES.len()],
            };
            input += &format!("status\nshop\ncharms\nodds {}\n", table.name());
        }
    }

    let spoken = transcript(
        start,
        lang,
        &input,
        ReplyFormat::Words {
            ascii: true,
            is_terminal: false,
        },
    );
    if lang == Lang::En {
        assert_eq!(spoken.lines().find(|line| !line.is_ascii()), None);
    }

    let mut replies = json_replies(start, lang, &input);
    assert_eq!(replies.iter().find(|reply| reply["ok"] != true), None);
    let last = replies.pop().unwrap();
    assert_eq!(last["cash"], json!(run.seen().purse.cash));
    assert_eq!(last["ending"], json!(run.ending().unwrap()));
    last
}

#[test]
fn whole_campaigns_can_be_typed_and_are_told_in_both_languages() {
    let mut verbs = Vec::new();
    for (seed, lang) in [(1, Lang::En), (2, Lang::Ko)] {
        let mut run = new_run(Mode::Campaign, seed);
        play_through(&run, lang, seed, &mut verbs);
        run.apply(&Action::Yes).unwrap();
        let rich = edited(&run, |run| run["purse"]["cash"] = json!(500_000_000));
        let last = play_through(&rich, lang, seed, &mut verbs);
        assert_eq!(last["day"], json!(Day::LAST));
    }
    let own = [
        Verb::Confirm,
        Verb::Buy(0),
        Verb::Sell(0),
        Verb::Reroll,
        Verb::Reorder,
        Verb::Choose(0),
    ];
    for verb in TABLES.map(Verb::Bet).into_iter().chain(own) {
        assert!(verbs.contains(&verb), "{verb:?} was never typed");
    }
}

#[test]
fn wolnams_third_card_is_not_printed_before_it_is_turned() {
    let turned = replies_to(Mode::Campaign, "yes\nwolnam 1000");
    let third = &turned[2]["campaign"]["round"]["cards"][0];
    assert!(third.is_string());
    for reply in replies_to(Mode::Campaign, "yes\nstatus\nodds wolnam") {
        assert!(!reply.to_string().contains(&third.to_string()), "{reply}");
    }
}

#[test]
fn the_dealers_hole_card_is_not_printed_before_it_is_turned() {
    let input = "yes\nblackjack 1000\nstatus\nodds\nnudge down\nstand";
    let replies = replies_to(Mode::Campaign, input);
    let hole = event(&replies[6], "revealed")["card"].to_string();
    for reply in &replies[2..6] {
        assert!(!reply.to_string().contains(&hole), "{reply}");
    }
}

#[test]
fn status_gives_the_figures_in_force() {
    let reply = replies_to(Mode::Campaign, "yes\nstatus").pop().unwrap();
    let hours = &reply["campaign"]["hours"];
    let due = numbers().periods[0].last_day.0;
    let status = message(&reply);
    for fact in [
        &format!("Hours left: {hours}"),
        &format!("night of day {due}"),
        "House rule",
        "Charms: 0",
    ] {
        assert!(status.contains(fact), "{fact} in {status}");
    }
}

#[test]
fn odds_reads_a_table_and_a_stake() {
    let input = "odds dice\nyes\nodds mini marble\n확률 주사위 500\nodds\nodds dice 1m";
    let [_, unsigned, _, marble, dice, no_table, too_much] = &replies_to(Mode::Campaign, input)[..]
    else {
        panic!("one reply for each line")
    };
    assert_eq!(marble["odds"]["table"], "marble");
    assert_eq!(dice["odds"]["stake"], 500);
    let outcomes = dice["odds"]["outcomes"].as_array().unwrap();
    let chances = outcomes.iter().map(|row| row["chance"].as_f64().unwrap());
    assert!((chances.sum::<f64>() - 1.0).abs() < 1e-9);
    assert_eq!(unsigned["error"], "answer-first");
    assert_eq!(no_table["error"], "bad-table");
    assert_eq!(too_much["error"], "too-much");
}

#[test]
fn resigning_a_match_loses_the_stake() {
    let [_, _, staked, resigned] = &replies_to(Mode::Campaign, "yes\nmarble 1000\ngive up")[..]
    else {
        panic!("one reply for each line")
    };
    assert_eq!(resigned["cash"], staked["cash"]);
    assert_eq!(resigned["campaign"]["round"], Value::Null);
    let events = resigned["events"].as_array().unwrap();
    assert_eq!(events.last().unwrap()["net"], -1000);
}

/// Some first weeks have a house rule that lowers the top stake.
#[test]
fn the_first_lesson_names_a_small_stake_that_the_table_takes() {
    let mut named = BTreeSet::new();
    for seed in 1..=8 {
        let run = new_run(Mode::Campaign, seed);
        let replies = json_replies(&run, Lang::En, "yes");
        let (_, advice) = message(&replies[1]).split_once("Type dice ").unwrap();
        let (stake, _) = advice.split_once(':').unwrap();
        let replies = json_replies(&run, Lang::En, format!("yes\ndice {stake}"));
        assert!(message(&replies[2]).contains("On the table"), "{stake}");
        named.insert(stake.to_owned());
    }
    assert_eq!(Vec::from_iter(named), ["₩1,000", "₩900"]);
}
