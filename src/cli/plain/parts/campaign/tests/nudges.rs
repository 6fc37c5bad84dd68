//! Typing, previewing and confirming a nudge.

use crate::cli::plain::command::{Question, Request};
use crate::cli::plain::tests::{event, json_replies, message, new_run, replies_to, request};
use crate::rules::nudge::Nudges;
use crate::rules::{Action, Mode, Run, Table, Won};
use crate::text::Lang;

fn staked(table: Table) -> Run {
    let mut run = new_run(Mode::Campaign, 1);
    run.apply(&Action::Yes).unwrap();
    run.apply(&Action::Bet(table, Won(1_000))).unwrap();
    run
}

/// The faces that the first roll of the dice lands on.
fn first_roll() -> Vec<u8> {
    let seen = staked(Table::Chinchiro).seen();
    let as_it_lies = seen.in_force.nudge_preview(Nudges::NONE).unwrap();
    as_it_lies.nudge_target.pieces()
}

/// A nudge of the first die that the first roll allows.
fn legal_nudge() -> &'static str {
    if first_roll()[0] > 1 {
        "nudge 1 down"
    } else {
        "nudge 1 up"
    }
}

fn preview(shifts: [i8; 3]) -> Request {
    Request::Show(Question::Preview(
        Nudges::try_from(shifts.to_vec()).unwrap(),
    ))
}

#[test]
fn a_nudge_reads_the_same_however_it_is_put() {
    let run = staked(Table::Chinchiro);
    for line in [
        "nudge 1 up 2, 3 down",
        "NUDGE die 1 up by 2; 3 down",
        "nudge 1 up up 3 down",
        "1번 2칸 위, 3번 아래 손대기",
    ] {
        assert_eq!(request(line, &run), Ok(preview([2, 0, -1])), "{line}");
    }
    let faces = first_roll();
    let to_fours = [0, 1, 2].map(|at| 4 - faces[at] as i8);
    for line in ["nudge 4 4 4", "nudge to 4-4-4", "손대기 4, 4, 4"] {
        assert_eq!(request(line, &run), Ok(preview(to_fours)), "{line}");
    }
    let wolnam = staked(Table::Wolnam);
    assert_eq!(request("nudge down", &wolnam), Ok(preview([-1, 0, 0])));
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
            request(&format!("nudge {line}"), &run),
            Err("bad-nudge"),
            "{line}"
        );
    }
    for (line, code) in [
        ("nudge 9 up", "no-such-piece"),
        ("nudge 0 up", "no-such-piece"),
        ("nudge 7 7 7", "off-the-end"),
    ] {
        assert_eq!(request(line, &run), Err(code), "{line}");
    }
    assert_eq!(request("settle 1 up", &run), Err("extra-words"));
    assert_eq!(
        request("nudge 1 up", &staked(Table::Poker)),
        Err("bad-cards")
    );
}

#[test]
fn a_preview_is_free_and_confirm_does_just_what_it_said() {
    let input = format!("yes\ndice 1000\n{}\nconfirm", legal_nudge());
    let [_, _, landed, previewed, confirmed] = &replies_to(Mode::Campaign, input)[..] else {
        panic!("one reply for each line")
    };
    assert_eq!(previewed["campaign"], landed["campaign"]);
    assert_eq!(previewed["cash"], landed["cash"]);
    let settled = event(confirmed, "settled");
    assert_eq!(settled["net"], previewed["preview"]["net"]);
    assert_eq!(settled["faces"], previewed["preview"]["pieces"]);
    assert_eq!(confirmed["campaign"]["tables"]["chinchiro"]["heat"], 1);
}

#[test]
fn neither_settle_nor_the_next_round_takes_up_a_nudge_that_was_only_previewed() {
    let input = format!(
        "yes\ndice 1000\n{}\nsettle\ndice 1000\nconfirm",
        legal_nudge()
    );
    let [_, _, landed, _, settled, _, confirmed] = &replies_to(Mode::Campaign, input)[..] else {
        panic!("one reply for each line")
    };
    assert_eq!(event(settled, "settled")["faces"], landed["table"]["faces"]);
    assert_eq!(confirmed["ok"], true);
    assert_eq!(confirmed["campaign"]["tables"]["chinchiro"]["heat"], 0);
}

#[test]
fn a_finished_blackjack_hand_is_read_out_as_nudged() {
    let input = "yes\nblackjack 1000\nhit\nhit\nhit\nconfirm down";
    let mut finished = 0;
    for seed in 0..20 {
        let replies = json_replies(&new_run(Mode::Campaign, seed), Lang::En, input);
        let last = replies.last().unwrap();
        let message = message(last);
        let Some(nudged) = message.strip_prefix("You make it the ") else {
            continue;
        };
        let card = nudged.split('.').next().unwrap();
        let is_read_out = |line: &str| line.starts_with("Your hand") && line.contains(card);
        assert!(message.lines().any(is_read_out), "{message}");
        if last["table"].is_null() {
            finished += 1;
        }
    }
    assert!(finished > 0);
}
