//! What `lastwon odds` prints, held against long runs.

use super::{OddsArgs, OddsGame, OddsReport, report};
use crate::rules::tables::blackjack::odds::PlayMean;
use crate::rules::tables::blackjack::odds::in_won;
use crate::rules::tables::rolled::RolledGame;
use crate::rules::tests::free_play;
use crate::rules::tests::long_run::{LongRun, STAKE, Trial, dealt_in_free_play, lottery_tickets};
use crate::rules::{Action, ShownPieces, Table, Won};

fn odds(game: OddsGame, cards: &str, up: &str) -> OddsReport {
    let args = OddsArgs {
        game,
        cards: cards.split_whitespace().map(str::to_owned).collect(),
        up: (!up.is_empty()).then(|| up.to_owned()),
        json: true,
    };
    report(&args).unwrap()
}

fn betting(table: Table) -> LongRun {
    LongRun::of(&free_play(table, 1), &[Action::Bet(table, STAKE)])
}

#[test]
fn dice_and_slots() {
    for (subject, game) in [
        (OddsGame::Chinchiro, RolledGame::Chinchiro),
        (OddsGame::Slots, RolledGame::Slots),
    ] {
        let report = odds(subject, "", "");
        let trials = betting(game.table());
        trials.assert_mean(in_won(report.ev, STAKE));
        for outcome in report.pay_table.unwrap().outcomes {
            trials.assert_chance(outcome.chance, |trial| {
                let ShownPieces::Faces(faces) = trial.settlement().shown else {
                    return false;
                };
                outcome.name == <&str>::from(game.read(faces).line)
            });
        }
    }
}

#[test]
fn the_lottery() {
    let report = odds(OddsGame::Lottery, "", "");
    let trials = lottery_tickets();
    trials.assert_mean(in_won(report.ev, STAKE));
    for outcome in report.pay_table.unwrap().outcomes {
        trials.assert_chance(outcome.chance, |trial| trial.net == outcome.most);
    }
}

#[test]
fn wolnam_before_and_after_the_deal() {
    let bet = [Action::Bet(Table::Wolnam, STAKE)];
    let wins = |trial: &Trial| trial.net > Won::ZERO;
    let first_round = |seed| {
        let events = free_play(Table::Wolnam, seed).apply(&bet[0]).unwrap();
        let trial = Trial {
            net: Won::ZERO,
            forecast: Won::ZERO,
            events,
        };
        Trial {
            net: trial.settlement().net,
            ..trial
        }
    };
    let first_rounds = LongRun((0..5_000).map(first_round).collect());
    let report = odds(OddsGame::Wolnam, "", "");
    first_rounds.assert_mean(in_won(report.ev, STAKE));
    first_rounds.assert_chance(report.pay_table.unwrap().outcomes[0].chance, wins);

    for run in (1..=3).map(|seed| free_play(Table::Wolnam, seed)) {
        let [first, second] = run.seen().wolnam().unwrap().pair.unwrap();
        let report = odds(OddsGame::Wolnam, &format!("{first} {second}"), "");
        LongRun::of(&run, &bet).assert_mean(in_won(report.ev, STAKE));
    }
}

#[test]
fn a_whole_round_of_blackjack_and_of_the_duel() {
    for (subject, table) in [
        (OddsGame::Blackjack, Table::Blackjack),
        (OddsGame::Duel, Table::Duel),
    ] {
        betting(table).assert_mean(in_won(odds(subject, "", "").ev, STAKE));
    }
}

#[test]
fn each_move_of_a_hand_once_the_dealer_has_peeked() {
    let hands = [
        (OddsGame::Blackjack, Table::Blackjack, "9s 9h", "Ad"),
        (OddsGame::Blackjack, Table::Blackjack, "As 4h", "5d"),
        (OddsGame::Duel, Table::Duel, "10s 5h", ""),
    ];
    for (subject, table, hand, up) in hands {
        let run = dealt_in_free_play(table, hand, up);
        let moves = odds(subject, hand, up).hand.unwrap();
        assert_eq!(moves.peeked, up == "Ad");
        for PlayMean { play, mean } in moves.moves {
            LongRun::of(&run, &[Action::Blackjack(play)]).assert_mean(in_won(mean, STAKE));
        }
    }
}
