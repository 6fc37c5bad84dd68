//! Lines as people type them.

use serde_json::json;

use super::{seated, shopping, view};
use crate::cli::plain::command::Request;
use crate::cli::plain::parts::hustle::spelling;
use crate::cli::plain::tests::{event, json_replies, message, new_run, request};
use crate::rules::lottery::TicketNumbers;
use crate::rules::modes::hustle::Venue;
use crate::rules::modes::hustle::content::Id;
use crate::rules::modes::hustle::state::{Doctoring, Item, Puzzle, Stage, TableState};
use crate::rules::scoring::Shape;
use crate::rules::tables::marble::puzzles;
use crate::rules::{Action, Mode, Run, Won};
use crate::text::Lang;
use crate::text::hustle::content;

/// Each of the lines, which are parted by `|`, must read as the move that is spelt `meant`.
fn assert_reads(run: &Run, cases: &[(&str, &str)]) {
    for (meant, lines) in cases {
        for line in lines.split('|') {
            let Ok(Request::Act(Action::Hustle(action))) = request(line, run) else {
                panic!("{line}: {:?}", request(line, run));
            };
            let read = spelling::line(action, &view(run), Lang::En);
            assert_eq!(read, *meant, "{line}");
        }
    }
}

fn assert_refuses(run: &Run, cases: &[(&str, &str)]) {
    for (code, lines) in cases {
        for line in lines.split('|') {
            let replies = json_replies(run, Lang::Ko, line);
            assert_eq!(replies[1]["error"], *code, "{line}");
            for field in ["hustle", "table", "choices", "cash"] {
                assert_eq!(replies[1][field], replies[0][field], "{line}");
            }
        }
    }
}

#[test]
fn a_table_is_chosen_by_any_of_its_names() {
    let run = new_run(Mode::Hustle, 1);
    assert_reads(
        &run,
        &[
            (
                "dice",
                "DICE|sit dice|sit at the dice table|친치로|주사위에 앉기",
            ),
            (
                "slots",
                "play slots|go to the slots|슬롯에 앉기|앉기 슬롯|Slot.",
            ),
            ("wolnam", "Wolnam-ppong|sit wolnam-ppong|월남뽕"),
            ("poker", "joker poker|조커 포커|sit down at poker"),
        ],
    );
    assert_refuses(
        &run,
        &[
            ("extra-words", "dice 1000"),
            ("bad-table", "sit|sit marble|odds"),
            ("not-at-table", "score|hit|nudge 1 up|confirm|cheat"),
            ("sit-first", "buy 1|sleep|shop"),
            ("not-covered", "raise|skip"),
            ("not-here", "borrow 5000|yes|split|draw|move 1"),
        ],
    );
}

#[test]
fn dice_are_nudged_by_place_or_by_the_faces_wanted() {
    let run = seated(Venue::Chinchiro, "5 4 1");
    assert_reads(
        &run,
        &[
            ("score", "score|settle|그대로"),
            (
                "score 2 up",
                "Score die 2 UP|confirm 5 5 1|정산 2번 위|2번 위로 정산",
            ),
            (
                "score 1 down, 3 up 3",
                "confirm 4,4,4|score 1 down and 3 up by 3",
            ),
            (
                "rethrow 1 3",
                "rethrow 3, 1|reroll 1 and 3|1번 3번 다시 던지기|다시 던지기 1 3",
            ),
            ("rethrow 1 2 3", "rethrow all|전부 다시던지기"),
        ],
    );
    assert_refuses(
        &run,
        &[
            ("bad-nudge", "score 1 2 3|nudge up|nudge 2|nudge 1 2 up"),
            ("bad-number", "rethrow 1 1|rethrow x"),
            ("no-such-piece", "rethrow 4|rethrow 0|nudge 9 up"),
            ("off-the-end", "nudge 3 down|nudge 7 7 7"),
            ("too-hot", "nudge 6 6 6"),
            ("pick-between", "rethrow"),
            ("round-open", "leave|deal"),
        ],
    );
}

#[test]
fn cards_go_by_place_or_by_name() {
    let run = seated(Venue::Poker, "As 3h 3d 7c 9h 10h Qh Ks");
    assert_reads(
        &run,
        &[
            (
                "play 2 3",
                "play 3h 3d|play 2,3|내기 하트 3, 다이아 3|2번 3번 내기",
            ),
            (
                "play 5 6 7, 7 down",
                "play 9h 10h Qh down|play 5 6, 7 down|play 5 6 7 with Qh down",
            ),
            ("play 2 3 4, 4 down 4", "내기 2 3, 4번 4칸 아래"),
            ("discard 1 8", "discard ace of spades, K♠|버리기 1 8"),
        ],
    );
    assert_refuses(
        &run,
        &[
            ("not-in-hand", "play 2c"),
            ("bad-cards", "play 1x"),
            ("bad-nudge", "play 1 up 2 3 down|nudge up"),
            ("pick-between", "play|play 1 2 3 4 5 6|confirm"),
        ],
    );
    assert_reads(
        &seated(Venue::Wolnam, "2c 5d 9h Js Kh"),
        &[("posts 1 5", "posts 2c Kh|pick 5 1|기둥 1번 5번")],
    );
    assert_reads(
        &seated(Venue::Blackjack, "9c 7d"),
        &[
            ("stand 2 up", "stand up 1|stay 7d up|스탠드 위"),
            ("double 1 down 5", "double 9c down 5"),
            ("double", "double down"),
        ],
    );
}

#[test]
fn wares_go_by_number_or_by_name_and_doctoring_takes_a_target() {
    let charm = Item::Charm(Id::FIRST);
    let [repaint, file] = [Doctoring::Renumber, Doctoring::Remove].map(Item::Doctoring);
    let mut run = shopping(&[charm, Item::Lesson(Shape::Run), repaint, file]);
    run.hustle_mut().0.build.tricks.push(Id::FIRST);
    let name = content::item(charm, &view(&run).content).name;
    let [english, korean] = [Lang::En, Lang::Ko].map(|lang| lang.say(&name));
    assert_reads(
        &run,
        &[
            ("buy 1", &format!("buy {english}|{korean} 사기|1번 사기")),
            (
                "buy 2",
                "buy run|buy straight|스트레이트 사기|스트레이트 수련 사기|buy Lesson: straights|스트레이트 수련을 사기",
            ),
            (
                "buy 3 dice 1 to 6",
                "buy 3 dice 1 6|buy repaint, the 1s of the dice to 6|사기 3 주사위의 1을 6으로",
            ),
            (
                "buy 4 deck K",
                "buy 4 kings of the deck|사기 갈아 내기 덱 13",
            ),
            ("ticket auto", "buy a lottery ticket auto|복권 자동"),
            ("drop 1", "꼼수 버리기 1|꼼수 1번 버리기"),
            ("sleep", "go to sleep|자기"),
        ],
    );
    assert_refuses(
        &run,
        &[
            (
                "needs-target",
                "buy 3|buy 3 dice 1|buy 4 5|buy 4 dice 1 to 6",
            ),
            ("bad-target", "buy 4 hats 1"),
            ("off-the-end", "buy 4 dice 7"),
            ("changes-nothing", "buy 3 dice 2 to 2"),
            ("extra-words", "buy 1 2"),
            ("bad-number", "buy|buy no such thing"),
            ("not-on-shelf", "buy 5|buy 0"),
        ],
    );
}

#[test]
fn confirm_plays_the_last_preview_and_a_move_forgets_it() {
    let run = seated(Venue::Chinchiro, "5 4 5");
    let replies = json_replies(
        &run,
        Lang::En,
        "nudge 6 4 5\nnudge 5 5 5\nnudge 9 up\nconfirm",
    );
    let (preview, settled) = (&replies[2]["preview"], event(&replies[4], "settled"));
    assert_eq!(preview["shape"], "triple");
    assert_eq!(settled["net"], preview["pays"]);

    let replies = json_replies(&run, Lang::En, "nudge 2 up\nrethrow 1\nconfirm");
    assert_eq!(event(&replies[3], "settled")["nudges"], 0);
}

#[test]
fn a_preview_of_doctoring_gives_the_new_odds_and_buys_nothing() {
    let run = shopping(&[Item::Doctoring(Doctoring::Remove)]);
    let replies = json_replies(&run, Lang::En, "preview 1 dice 1");
    assert_eq!(replies[1]["hustle"], replies[0]["hustle"]);
    // Five of the 125 throws of three five-sided dice.
    assert_eq!(replies[1]["preview"]["kit"]["odds"]["dice"]["triple"], 0.04);
    assert!(message(&replies[1]).contains("Triple 4%"));
}

#[test]
fn after_a_purchase_the_shelf_is_told_briefly_unless_it_is_asked_for() {
    let run = shopping(&[Shape::Pair, Shape::Run].map(Item::Lesson));
    let replies = json_replies(&run, Lang::En, "buy 1\nshop");
    assert!(message(&replies[1]).contains("Still on the shelf: 2 Lesson: straights ("));
    let is_in_full = replies.iter().map(|it| message(it).contains(" is worth "));
    assert!(is_in_full.eq([true, false, true]));
}

#[test]
fn only_a_blackjack_hand_that_is_bust_has_a_certain_pay() {
    let live = json_replies(&seated(Venue::Blackjack, "10c 9d"), Lang::En, "");
    let stand = &live[0]["choices"][0];
    assert_eq!(stand["command"], "stand");
    assert!(stand["pays"].is_null() && stand["pays_if_won"].as_i64() > Some(0));

    let mut run = seated(Venue::Blackjack, "10c 9d Kh");
    let (game, purse) = run.hustle_mut();
    purse.staked = Won(1_000);
    let top = game.night_mut().unwrap().tabletop.as_mut().unwrap();
    if let TableState::Blackjack { is_doubled, .. } = &mut top.state {
        *is_doubled = true;
    }
    let bust = json_replies(&run, Lang::En, "stand");
    let pays = &bust[0]["choices"][0]["pays"];
    assert!(pays.as_i64() < Some(0));
    assert_eq!(event(&bust[1], "settled")["net"], *pays);
}

#[test]
fn the_balls_are_nudged_by_place_or_by_the_numbers_wanted() {
    let numbers = |all: [u64; 5]| TicketNumbers::try_from(all.to_vec()).unwrap();
    let mut run = new_run(Mode::Hustle, 1);
    let (game, _) = run.hustle_mut();
    game.tickets = vec![numbers([3, 11, 24, 37, 45])];
    game.stage = Stage::Draw(numbers([2, 13, 20, 30, 40]));
    let meant = "draw 1 up, 2 down 2";
    assert_reads(
        &run,
        &[(meant, "draw 3 11 20 30 40|draw ball 1 up, ball 2 down 2")],
    );
    let replies = json_replies(&run, Lang::En, "nudge 1 up, 2 down 2\nconfirm");
    assert_eq!(event(&replies[2], "lottery")["matches"], json!([2]));
}

#[test]
fn the_puzzle_is_told_and_can_be_won_by_moves() {
    let mut run = new_run(Mode::Hustle, 1);
    run.hustle_mut().0.stage = Stage::Puzzle(Puzzle {
        position: puzzles(1)[0],
        moves_left: 1,
    });
    for &lang in Lang::ALL {
        let won = json_replies(&run, lang, "help\nmove 3");
        assert_eq!(won[0]["choices"][2]["command"], "move 3");
        assert_eq!(event(&won[2], "puzzle-ended")["won"], true);
        let lost = json_replies(&run, lang, "이동 1칸");
        assert_eq!(event(&lost[1], "puzzle-ended")["won"], false);
    }
}
