//! Every move can be typed, and the replies hold what they should and no more.

use serde_json::json;

use super::typist::line_for;
use super::{event, json_replies, message, new_run, replies_to, request, transcript};
use crate::cli::plain::command::{Command, Request};
use crate::cli::plain::conversation::ReplyFormat;
use crate::cli::plain::vocabulary;
use crate::rules::tests::Monkey;
use crate::rules::{Mode, Table};
use crate::text::Lang;

/// Types up to 120 random moves, and holds the replies against the run itself.
fn type_random_moves(mode: Mode, seed: u64, lang: Lang) {
    let start = new_run(mode, seed);
    let mut run = start.clone();
    let mut monkey = Monkey::new(seed);
    let mut input = String::from("help\n");
    while run.played() < 120
        && let Some(action) = monkey.legal(&run)
    {
        let line = line_for(&action, &run, lang);
        assert_eq!(
            request(&line, &run),
            Ok(Request::Act(action.clone())),
            "{line}"
        );
        run.apply(&action).unwrap();
        input += &format!("{line}\nstatus\n");
    }

    let spoken = transcript(
        &start,
        lang,
        &input,
        ReplyFormat::Words {
            ascii: true,
            is_terminal: false,
        },
    );
    assert_eq!(spoken.is_ascii(), lang == Lang::En, "{spoken}");

    let replies = json_replies(&start, lang, &input);
    assert_eq!(replies.len(), 1 + input.lines().count());
    let last = replies.last().unwrap();
    assert_eq!(last["cash"], json!(run.seen().purse.cash));
    assert_eq!(last["ending"], json!(run.ending()));
}

/// A mode with commands of its own has this test beside them.
#[test]
fn every_move_of_every_mode_can_be_typed_and_is_told_in_both_languages() {
    for mode in Mode::all().filter(|mode| matches!(mode, Mode::Classic | Mode::Free(_))) {
        for seed in 0..12 {
            type_random_moves(mode, seed, Lang::ALL[seed as usize % 2]);
        }
    }
}

#[test]
fn no_spelling_means_two_things_in_one_mode() {
    for mode in Mode::all() {
        let seen = new_run(mode, 1).seen();
        let mut words: Vec<&str> = vocabulary::commands(&seen)
            .flat_map(Command::spellings)
            .collect();
        words.sort_unstable();
        let repeated = words.windows(2).find(|pair| pair[0] == pair[1]);
        assert_eq!(repeated, None, "{mode:?}");
    }
}

#[test]
fn the_json_keeps_its_names() {
    let input = "yes\nticket 45 3 11 24 37\ndice 1001";
    let mut reply = replies_to(Mode::Classic, input).pop().unwrap();
    assert!(message(&reply).contains("You win ₩39,039."));
    reply["message"] = json!(null);
    let expected = json!({
        "ok": true,
        "error": null,
        "message": null,
        "day": 1,
        "cash": 138_039,
        "debt": 50_000_000,
        "ending": null,
        "events": [{
            "type": "settled",
            "table": "chinchiro",
            "stake": 1001,
            "net": 39_039,
            "faces": [4, 4, 4],
        }],
        "moves": ["dice", "slots", "ticket", "borrow", "repay", "sleep"],
        "tickets": [{
            "numbers": [3, 11, 24, 37, 45],
            "draw_day": 6,
            "last_day": 8,
            "matches": null,
        }],
        "draw": null,
        "table": null,
    });
    assert_eq!(reply, expected);
}

#[test]
fn the_json_of_each_table_keeps_its_names() {
    for (table, input, keys) in [
        (Table::Wolnam, "", "cards chance"),
        (Table::Blackjack, "bet 100", "hands dealer"),
        (Table::Poker, "", "hand target score plays discards jokers"),
        (Table::Marble, "move 1", "turn players"),
    ] {
        let reply = replies_to(Mode::Free(table), input).pop().unwrap();
        for key in keys.split(' ') {
            assert!(!reply["table"][key].is_null(), "{key} in {reply}");
        }
    }
}

#[test]
fn the_dealers_hole_card_is_not_printed_until_it_is_turned() {
    let replies = replies_to(Mode::Free(Table::Blackjack), "bet 100\nstatus\nstand");
    let hole = event(&replies[3], "revealed")["card"].to_string();
    for reply in &replies[..3] {
        assert!(!reply.to_string().contains(&hole), "{reply}");
    }
}
