use super::{Turns, assert_agrees_with_odds, free_play};
use crate::rules::cards::Rank;
use crate::rules::odds::Ratio;
use crate::rules::tables::wolnam::{self, Wolnam, WolnamLine};
use crate::rules::{Action, Ending, Event, ShownPieces, Table, TableView, Won};

const STAKE: Won = wolnam::LEAST_STAKE;

#[test]
fn the_first_deal_wins_352_times_in_1275() {
    let table = wolnam::first_deal(STAKE);
    assert_eq!(
        (table.rows[0].line, table.chance(&table.rows[0])),
        (WolnamLine::Between, Ratio::new(352, 1275))
    );
    assert_eq!(table.mean_per_won(STAKE), Ratio::new(-571, 1275));
}

#[test]
fn only_strictly_between_wins_whichever_card_came_first() {
    let rank = |number| Rank::new(number).unwrap();
    let winners = |pair: [u8; 2]| -> Vec<u8> {
        (1..=13)
            .filter(|third| WolnamLine::of(pair.map(rank), rank(*third)).net(STAKE) == STAKE)
            .collect()
    };
    assert_eq!(winners([4, 7]), [5, 6]);
    assert_eq!(winners([7, 4]), [5, 6]);
    assert_eq!(winners([13, 1]).len(), 11);
    assert!(winners([6, 7]).is_empty() && winners([7, 7]).is_empty());
}

#[test]
fn a_deck_lasts_seventeen_rounds_and_the_odds_count_what_has_gone() {
    let mut endings = Vec::new();
    for seed in 0..20 {
        let mut run = free_play(Table::Wolnam, seed);
        let mut shown = Vec::new();
        while let (None, Some(TableView::Wolnam(table))) = (run.ending(), run.seen().table_view) {
            assert_eq!(
                (table.rounds_left, table.unseen.len(), table.third),
                (17 - shown.len() / 3, 50 - shown.len(), None)
            );
            assert!(
                table.unseen.is_sorted() && table.unseen.iter().all(|card| !shown.contains(card))
            );
            let mut pair = table.pair.unwrap().map(|card| card.rank);
            pair.sort();
            let outs = table
                .unseen
                .iter()
                .filter(|card| pair[0] < card.rank && card.rank < pair[1])
                .count();
            assert_eq!(
                table.chance(),
                Ratio::new(outs as i128, 50 - shown.len() as i128)
            );
            for event in run.apply(&Action::Bet(Table::Wolnam, STAKE)).unwrap() {
                if let Event::Settled(crate::rules::Settlement {
                    shown: ShownPieces::Cards(cards),
                    ..
                }) = event
                {
                    assert_eq!(cards[..2], table.pair.unwrap());
                    shown.extend(cards);
                }
            }
        }
        let broke = run.seen().purse.cash < STAKE;
        assert_eq!(
            run.ending(),
            Some(if broke {
                Ending::Broke
            } else {
                Ending::DeckOut
            })
        );
        assert!(broke || shown.len() == 51);
        endings.extend(run.ending());
    }
    assert!(endings.contains(&Ending::Broke) && endings.contains(&Ending::DeckOut));
}

#[test]
fn a_changed_third_card_decides_the_round_and_leaves_the_deck_alone() {
    let mut turns = Turns::new(3);
    let mut game = Wolnam::default();
    turns.turn(|turn| game.deal(turn));
    turns.turn(|turn| game.turn_third(turn, STAKE));
    let mut changed = game.clone();
    let post = game.view().pair.unwrap()[0].rank;
    changed.set_third(post);
    assert_eq!(changed.third().unwrap().rank, post);
    let plain = game.settlement().unwrap();
    let nudged = changed.settlement().unwrap();
    game.clear();
    changed.clear();
    assert_eq!(
        (nudged.net, nudged.forecast, changed),
        (-STAKE, plain.forecast, game)
    );
}

#[test]
fn a_long_run_over_many_decks_agrees_with_the_odds() {
    let mut turns = Turns::new(1);
    let mut game = Wolnam::default();
    let round = |turn: &mut crate::rules::turn::Turn<Event>, game: &mut Wolnam| {
        game.deal(turn);
        game.turn_third(turn, STAKE);
        assert!(game.is_possible());
        let settlement = game.settlement().unwrap();
        game.clear();
        settlement
    };
    let rounds: Vec<_> = (0..10_000)
        .map(|_| turns.turn(|turn| round(turn, &mut game)).0)
        .collect();
    assert_agrees_with_odds(&rounds);
}
