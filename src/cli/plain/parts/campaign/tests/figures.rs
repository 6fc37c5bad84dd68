//! The means and chances of line mode, in words and in JSON, held against long runs of the very
//! situation.

use serde_json::{Value, json};

use crate::cli::plain::conversation::ReplyFormat;
use crate::cli::plain::tests::{json_replies, message, new_run, transcript};
use crate::rules::modes::campaign::tests::{StagedRun, nudges, was_caught};
use crate::rules::tables::blackjack::BlackjackPlay;
use crate::rules::tables::rolled::RolledGame;
use crate::rules::tests::free_play;
use crate::rules::tests::long_run::{
    LongRun, STAKE, Trial, after, amount_in, chance_in, dealt, playing,
};
use crate::rules::{Action, Mode, Run, ShownPieces, Table, Won};
use crate::text::Lang;

fn ask(run: &Run, line: &str) -> Value {
    json_replies(run, Lang::En, line).pop().unwrap()
}

fn won(value: &Value) -> Won {
    Won(value.as_i64().unwrap())
}

fn outcomes(reply: &Value) -> &[Value] {
    reply["odds"]["outcomes"].as_array().unwrap()
}

#[test]
fn a_natural_against_an_ace_may_yet_be_a_push() {
    let input = "yes\nblackjack 1000\nodds\n";
    let run = new_run(Mode::Campaign, 683);
    let words = transcript(
        &run,
        Lang::En,
        input,
        ReplyFormat::Words {
            ascii: false,
            is_terminal: false,
        },
    );
    assert!(words.contains("Stand: +₩1,038 on average"), "{words}");
    assert!(words.contains("The chance of one is 30.8%"), "{words}");
}

#[test]
fn odds_at_blackjack_gives_the_mean_of_each_move() {
    for (hand, up) in [("Ks 9h", "Ad"), ("Ks Qh", "Jd"), ("Ks Ah", "10d")] {
        let table = StagedRun::new(1).holding(&["gold-card"]);
        let StagedRun(staked) = table.staked(Table::Blackjack, STAKE);
        let run = dealt(&staked, hand, up);
        let reply = ask(&run, "odds");
        assert!(!outcomes(&reply).is_empty());
        for outcome in outcomes(&reply) {
            let play: BlackjackPlay = serde_json::from_value(outcome["line"].clone()).unwrap();
            LongRun::of(&run, &[playing(&run, play)]).assert_mean(won(&outcome["mean"]));
        }
    }
}

#[test]
fn odds_at_dice_and_slots_gives_each_line_and_the_mean() {
    let StagedRun(run) =
        StagedRun::new(1).holding(&["nail-polish", "stepladder", "fridge-magnet", "dried-lemon"]);
    let seen = run.seen();
    for game in [RolledGame::Chinchiro, RolledGame::Slots] {
        let reply = ask(&run, &format!("odds {} 1000", game.table().name()));
        let trials = LongRun::of(&run, &[Action::Bet(game.table(), STAKE)]);
        let line = |trial: &Trial| match trial.settlement().shown {
            ShownPieces::Faces(faces) => <&str>::from(seen.in_force.reading(game, faces).line),
            ShownPieces::Cards(_) => panic!("no faces"),
        };
        for outcome in outcomes(&reply) {
            trials.assert_chance(outcome["chance"].as_f64().unwrap(), |trial| {
                outcome["line"] == line(trial)
            });
        }
        trials.assert_mean(amount_in(after(message(&reply), "it comes to")));
        let help = ask(&run, "help");
        let rules = after(message(&help), &format!("1 to {} come up", game.sides()));
        trials.assert_mean(amount_in(after(rules, "comes to")));
    }
}

#[test]
fn odds_of_a_round_that_has_landed_says_what_it_comes_to_as_it_lies() {
    let StagedRun(run) = StagedRun::new(1).landed(Table::Chinchiro, STAKE, [4, 4, 4]);
    let reply = ask(&run, "odds");
    assert!(
        message(&reply).contains("before it landed") && !message(&reply).contains("it comes to")
    );
    LongRun::repeating(1, &run, &[])
        .assert_mean(amount_in(after(message(&reply), "You would win")));
}

#[test]
fn wolnam_gives_its_chance_in_free_play_and_in_the_campaign() {
    let bet = [Action::Bet(Table::Wolnam, STAKE)];
    let wins = |trial: &Trial| trial.net > Won::ZERO;
    let mut deals = (0..).map(|seed| free_play(Table::Wolnam, seed));
    let free = deals
        .find(|run| run.seen().wolnam().unwrap().outs() > 10)
        .unwrap();
    let reply = ask(&free, "status");
    let trials = LongRun::of(&free, &bet);
    trials.assert_chance(reply["table"]["chance"].as_f64().unwrap(), wins);
    trials.assert_chance(chance_in(message(&reply)), wins);
    for charm in ["gold-card", "dental-mirror"] {
        let StagedRun(run) = StagedRun::new(1).holding(&[charm]);
        let reply = ask(&run, "odds wolnam 1000");
        let between = outcomes(&reply)
            .iter()
            .find(|outcome| outcome["line"] == "between");
        let trials = LongRun::repeating(500, &run, &bet);
        trials.assert_chance(
            between.map_or(0.0, |outcome| outcome["chance"].as_f64().unwrap()),
            wins,
        );
        trials.assert_mean(amount_in(after(message(&reply), "it comes to")));
    }
}

#[test]
fn nudge_gives_the_risk_the_loss_and_the_mean() {
    let hot = |table| StagedRun::new(1).set("tier", json!(4)).heat(table, 4);
    let StagedRun(dice) = hot(Table::Chinchiro).landed(Table::Chinchiro, STAKE, [4, 5, 5]);
    let blackjack = dealt(
        &hot(Table::Blackjack).staked(Table::Blackjack, STAKE).0,
        "Ks 8h",
        "Ad",
    );
    for run in [dice, blackjack] {
        let reply = ask(&run, "nudge 1 up");
        let trials = LongRun::of(&run, &[Action::Confirm(nudges(&[1]))]);
        let is_caught = |trial: &Trial| was_caught(&trial.events);
        trials.assert_chance(reply["preview"]["risk"].as_f64().unwrap(), is_caught);
        trials.assert_chance(
            chance_in(after(message(&reply), "being caught is")),
            is_caught,
        );
        trials.assert_mean(amount_in(after(message(&reply), "then comes to")));
        trials
            .given(is_caught)
            .assert_mean(won(&reply["preview"]["caught_net"]));
    }
}

#[test]
fn help_status_and_a_morning_say_what_holds_now() {
    let staged = StagedRun::new(1)
        .under("open-all-night")
        .holding(&["rubber-thimble", "dried-rose"]);
    let staged = staged
        .seat(Table::Poker, |seat| seat.rounds = 1)
        .set("incident", json!("gift-box"));
    let help = ask(&staged.0, "help");
    for words in [
        "A day has 10 hours",
        "5 discards",
        "wins ₩2,625",
        "up to ×4",
    ] {
        assert!(message(&help).contains(words), "{words}");
    }
    let status = ask(&staged.0, "status");
    for words in [
        "Joker poker: No more rounds today",
        "Today: 1 free",
        "next instalment +₩60,000",
    ] {
        assert!(message(&status).contains(words), "{words}");
    }
}
