use super::{Turns, assert_agrees_with_odds, free_play};
use crate::rules::host::{DealTerms, TableHost};
use crate::rules::run::Impossible;
use crate::rules::tables::rolled::RolledGame;
use crate::rules::{Action, Ending, Event, Limits, Refusal, Run, Table, Verb, Won};

#[test]
fn the_cash_must_cover_a_stakes_worst_case() {
    for (table, least, most) in [
        (Table::Chinchiro, 100, 16_666),
        (Table::Slots, 100, 12_500),
        (Table::Wolnam, 1_000, 10_000),
        (Table::Blackjack, 100, 100_000),
        (Table::Duel, 100, 100_000),
    ] {
        assert_eq!(
            free_play(table, 0).offer(Verb::Bet(table)).unwrap().limits,
            Limits::new(Won(least), Won(most))
        );
    }
}

#[test]
fn staking_the_most_ends_broke_and_never_in_debt() {
    for (table, needed) in [(Table::Chinchiro, 600), (Table::Slots, 800)] {
        let mut run = free_play(table, 1);
        while let Ok(offer) = run.offer(Verb::Bet(table)) {
            run.apply(&Action::Bet(table, offer.limits.unwrap().most))
                .unwrap();
        }
        let purse = run.seen().purse;
        assert_eq!((run.ending(), purse.debt), (Some(Ending::Broke), Won::ZERO));
        assert!(purse.cash < Won(needed));
    }
}

#[test]
fn only_a_money_table_can_be_left() {
    for &table in Table::ALL {
        let left = free_play(table, 0).apply(&Action::Leave);
        match table {
            Table::Poker | Table::Marble => assert_eq!(left, Err(Refusal::NotHere)),
            Table::Chinchiro | Table::Slots | Table::Wolnam | Table::Blackjack | Table::Duel => {
                assert_eq!(left, Ok(vec![Event::Ended(Ending::CashedOut)]))
            }
        }
    }
}

#[test]
fn long_runs_at_dice_and_slots_agree_with_the_odds() {
    for game in [RolledGame::Chinchiro, RolledGame::Slots] {
        let (_, events) = Turns::new(1).turn(|turn| {
            let mut host = TableHost::default();
            for _ in 0..20_000 {
                host.deal(turn, &DealTerms::plain(game.table(), Won(1_000)));
                host.run_on(turn, game.table());
            }
        });
        let settled = |event| {
            if let Event::Settled(round) = event {
                Some(round)
            } else {
                None
            }
        };
        assert_agrees_with_odds(&events.into_iter().filter_map(settled).collect::<Vec<_>>());
    }
}

#[test]
fn a_stored_table_that_play_could_not_reach_is_found_out() {
    for (table, from, to) in [
        (Table::Wolnam, r#""deck":["#, r#""deck":["As","As","As","#),
        (Table::Wolnam, r#""ending":null"#, r#""ending":"deck-out""#),
        (Table::Poker, r#""number":1"#, r#""number":0"#),
        (Table::Poker, r#""plays":4"#, r#""plays":0"#),
        (Table::Marble, r#""square":0"#, r#""square":255"#),
        (Table::Marble, r#""turn":"first""#, r#""turn":"second""#),
        (Table::Slots, r#""mode":"slots""#, r#""mode":"duel""#),
    ] {
        let saved = serde_json::to_string(&free_play(table, 0))
            .unwrap()
            .replace(from, to);
        assert_eq!(
            serde_json::from_str::<Run>(&saved).unwrap().verify(),
            Err(Impossible::Game),
            "{to}"
        );
    }
}
