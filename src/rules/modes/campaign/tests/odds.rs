//! The odds shown are the odds paid, under any charms and house rule.

use chacha20::ChaCha8Rng;
use rand::SeedableRng;
use rand::seq::IteratorRandom;

use super::tables::blackjack;
use super::*;
use crate::rules::odds::{PayCase, PayTable, Ratio};
use crate::rules::tables::blackjack::BlackjackView;
use crate::rules::tables::blackjack::odds::{Advice, advise};
use crate::rules::tables::rolled::{RolledGame, RolledLine};

const STAKE: Won = Won(1_000);

/// A house rule, and five charms that have a say at `table`.
fn bent(seed: u64, table: Table) -> StagedRun {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let matter =
        Trinket::all().filter(|trinket| trinket.rules.iter().any(|rule| rule.at.covers(table)));
    let names: Vec<&str> = matter.map(Trinket::name).sample(&mut rng, 5);
    let scene = StagedRun::new(seed)
        .holding(&names)
        .set("house_rules", json!([HouseRule::all().choose(&mut rng)]));
    scene.seat(table, |seat| seat.streak = seed as u8 % 3)
}

#[test]
fn with_nothing_bent_the_pay_tables_are_classics() {
    for game in [RolledGame::Chinchiro, RolledGame::Slots] {
        assert_eq!(
            StagedRun::new(1)
                .seen()
                .odds(game.table())
                .pay_table(game, STAKE)
                .mean_per_won(STAKE),
            game.pay_table(STAKE).mean_per_won(STAKE)
        );
    }
}

#[test]
fn every_roll_is_paid_as_the_pay_table_says() {
    for (seed, game) in (0..4).zip(
        [RolledGame::Chinchiro, RolledGame::Slots]
            .into_iter()
            .cycle(),
    ) {
        let mut scene = bent(seed, game.table());
        let seen = scene.seen();
        let stake = scene.top(game.table());
        scene.play(Action::Bet(game.table(), stake));
        let bias = seen.at(game.table()).bias(game);
        let paid = game.rolls().map(|faces| {
            let mut landed = StagedRun(scene.0.clone())
                .edit(|campaign| campaign["round"] = json!({ "faces": faces }));
            PayCase {
                line: seen.odds(game.table()).reader(game)(faces).line,
                ways: bias.ways(faces),
                net: settled(&landed.confirm(&[])).unwrap(),
            }
        });
        assert_eq!(
            PayTable::tally(paid),
            seen.odds(game.table()).pay_table(game, stake),
            "{:?}",
            seen.charms
        );
    }
}

#[test]
fn weighted_faces_land_as_often_as_the_pay_table_says() {
    let mut scene = StagedRun::new(1)
        .holding(&["lead-pip", "ox-bone-dice"])
        .set("hours", 250.into());
    let weights = scene.seen().at(DICE).bias(RolledGame::Chinchiro).weights;
    let mut landed = [0.0; 6];
    for _ in 0..250 {
        scene.play(Action::Bet(DICE, LEAST_STAKE));
        for face in scene.seen().nudge_target.unwrap().pieces() {
            landed[usize::from(face - 1)] += 1.0;
        }
        scene.confirm(&[]);
    }
    for (weight, landed) in weights.iter().zip(landed) {
        let mean = 750.0 * f64::from(*weight) / f64::from(weights.iter().sum::<u32>());
        assert!(
            (landed - mean).abs() <= 3.5 * mean.sqrt(),
            "{weights:?}: {landed} against {mean}"
        );
    }
}

#[test]
fn every_third_card_is_paid_as_the_pay_table_says() {
    for seed in 0..8 {
        let mut scene = bent(seed, Table::Wolnam);
        let seen = scene.seen();
        scene.play(Action::Bet(Table::Wolnam, STAKE));
        let thirds = seen
            .peeked
            .map_or(seen.wolnam.unseen.clone(), |card| vec![card]);
        let paid = thirds.into_iter().map(|third| {
            let mut turned = StagedRun(scene.0.clone())
                .edit(|campaign| campaign["wolnam"]["turned"]["card"] = json!(third));
            PayCase {
                line: seen.wolnam.line(third.rank).unwrap(),
                ways: 1,
                net: settled(&turned.confirm(&[])).unwrap(),
            }
        });
        assert_eq!(PayTable::tally(paid), seen.wolnam_pay_table(STAKE));
    }
}

fn advice(scene: &StagedRun) -> Option<(BlackjackView, Advice)> {
    let seen = scene.seen();
    let table = scene.0.seen().blackjack()?.clone();
    let advice = seen.odds(Table::Blackjack).advise(
        &table,
        scene.purse().cash,
        seen.wager?,
        seen.seats.get(Table::Blackjack).heat,
    );
    Some((table, advice))
}

#[test]
fn with_nothing_bent_the_blackjack_odds_are_the_casinos() {
    for hand in [
        "10s 6h", "6s 5h", "8s 8h", "As Ah", "As 7h", "2s 3h 4d", "Ks Ah",
    ] {
        let scene = blackjack(StagedRun::new(1), hand);
        let (table, ours) = advice(&scene).unwrap();
        let theirs = advise(&table, scene.purse().cash);
        assert_eq!(ours.moves.len(), theirs.moves.len());
        assert!(
            theirs
                .moves
                .iter()
                .all(|each| (ours.mean(each.play).unwrap() - each.mean).abs() < 1e-9),
            "{hand}"
        );
    }
}

#[test]
fn blackjack_played_by_its_advice_pays_what_was_advised() {
    let mut scene =
        StagedRun::new(1).holding(&["dried-rose", "one-plus-one", "long-receipt", "aunts-policy"]);
    let mut misses = Vec::new();
    scene = scene.set("hours", 250.into());
    for _ in 0..250 {
        scene.play(Action::Bet(Table::Blackjack, STAKE));
        let mut events = scene.confirm(&[]);
        let mut promised = None;
        while let Some((table, advice)) = advice(&scene) {
            let best = advice.best().unwrap();
            promised = promised.or(advice.mean(best));
            events = if table.is_hand_over() {
                scene.confirm(&[])
            } else {
                scene.play(Action::Blackjack(best))
            };
        }
        misses.extend(
            promised.map(|mean| settled(&events).unwrap().0 as f64 / STAKE.0 as f64 - mean),
        );
    }
    let spread = misses.iter().map(|miss| miss * miss).sum::<f64>().sqrt();
    assert!(misses.iter().sum::<f64>().abs() < 3.0 * spread);
}

#[test]
fn a_run_has_a_line_of_its_own_only_while_a_charm_pays_for_it() {
    let runs = |charms: &[&str], game: RolledGame| {
        let table = StagedRun::new(1)
            .set("house_rules", json!([]))
            .holding(charms)
            .seen()
            .odds(game.table())
            .pay_table(game, STAKE);
        table
            .rows
            .iter()
            .find(|row| row.line == RolledLine::Run)
            .map(|row| (table.chance(row), row.least > Won::ZERO))
    };
    // 1-2-3, 2-3-4 and 3-4-5 in six orders each. 4-5-6 has its own line.
    assert_eq!(
        runs(&["stepladder"], RolledGame::Chinchiro),
        Some((Ratio::new(18, 216), true))
    );
    assert_eq!(
        (
            runs(&["stepladder"], RolledGame::Slots),
            runs(&[], RolledGame::Chinchiro)
        ),
        (None, None)
    );
}
