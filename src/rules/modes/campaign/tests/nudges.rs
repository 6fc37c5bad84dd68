//! The nudge, heat, the crowd and being caught.

use super::*;
use crate::rules::tables::rolled::{Face, RolledGame};

const STAKE: Won = Won(1_000);

fn landed(seed: u64, heat: u8, faces: [u8; 3]) -> StagedRun {
    StagedRun::new(seed)
        .heat(DICE, heat)
        .landed(DICE, STAKE, faces)
}

#[test]
fn a_safe_nudge_pays_the_nudged_faces_and_adds_a_pip() {
    let mut scene = landed(1, 0, [4, 4, 5]);
    assert_eq!(
        scene
            .seen()
            .preview(Nudges::NONE)
            .unwrap()
            .payout
            .unwrap()
            .net,
        STAKE * -2
    );
    let preview = scene.seen().preview(nudges(&[0, 0, -1])).unwrap();
    assert_eq!(
        preview.nudge_target,
        NudgeTarget::Faces(RolledGame::Chinchiro, [Face(4); 3])
    );
    assert_eq!(
        (
            preview.nudges,
            preview.heat_after,
            preview.risk,
            preview.crowd
        ),
        (1, 1, Percent::ZERO, Percent::ZERO)
    );
    assert_eq!(settled(&scene.confirm(&[0, 0, -1])), Some(STAKE * 39));
    assert_eq!(
        (
            scene.seen().seats.get(DICE).heat,
            scene.seen().seats.get(Table::Slots).heat
        ),
        (1, 0)
    );
    assert_eq!(
        (scene.seen().tallies.nudges, scene.seen().today.hours),
        (1, numbers().hours - 1)
    );
}

#[test]
fn a_nudge_stops_at_the_ends_and_at_the_hottest_pip() {
    let most = numbers().heat.most;
    let mut scene = landed(1, most - 1, [1, 3, 6]);
    scene.refuses(Action::Confirm(nudges(&[-1])), Refusal::OffTheEnd);
    scene.refuses(Action::Confirm(nudges(&[0, 0, 1])), Refusal::OffTheEnd);
    scene.refuses(Action::Confirm(nudges(&[0, i8::MIN])), Refusal::OffTheEnd);
    scene.refuses(
        Action::Confirm(nudges(&[0, 0, 0, 1])),
        Refusal::NoSuchPiece { pieces: 3 },
    );
    scene.refuses(
        Action::Confirm(nudges(&[1, -1])),
        Refusal::TooHot {
            heat: most - 1,
            most,
        },
    );
    scene.confirm(&[1]);
    scene.refuses(Action::Confirm(Nudges::NONE), Refusal::NothingToNudge);
}

#[test]
fn a_landed_round_allows_nothing_but_its_own_moves() {
    let mut scene = landed(1, 0, [1, 3, 6]);
    for action in [
        Action::Sleep,
        Action::Bet(Table::Slots, STAKE),
        Action::Repay(STAKE),
        Action::Leave,
        Action::Reroll,
    ] {
        scene.refuses(action, Refusal::RoundOpen(DICE));
    }
}

#[test]
fn risk_and_crowd_grow_with_each_pip_above_the_safe_ones() {
    let heat = &numbers().heat;
    for above in 0..=heat.most - heat.safe {
        let preview = landed(1, heat.safe + above - 1, [6, 6, 5])
            .seen()
            .preview(nudges(&[0, 0, 1]))
            .unwrap();
        assert_eq!(preview.risk, Percent(heat.risk.0 * u32::from(above)));
        let crowd = i64::from(heat.crowd.0) * i64::from(above);
        assert_eq!(
            preview.payout.unwrap().net,
            STAKE * 59 * (100 + crowd) / 100
        );
    }
}

#[test]
fn an_honest_round_at_a_hot_table_has_neither_risk_nor_crowd() {
    for seed in 0..20 {
        let events = landed(seed, numbers().heat.most, [6, 6, 6]).confirm(&[]);
        assert_eq!(
            (settled(&events), was_caught(&events)),
            (Some(STAKE * 59), false)
        );
    }
}

#[test]
fn nudges_are_caught_as_often_as_the_preview_says() {
    let scene = |seed| landed(seed, numbers().heat.most - 1, [6, 6, 5]);
    let risk = scene(0)
        .seen()
        .preview(nudges(&[0, 0, 1]))
        .unwrap()
        .risk
        .ratio()
        .to_f64();
    let caught = (0..600)
        .filter(|seed| was_caught(&scene(*seed).confirm(&[0, 0, 1])))
        .count();
    assert!(
        (caught as f64 - 600.0 * risk).abs() < 3.5 * (600.0 * risk * (1.0 - risk)).sqrt(),
        "{caught}"
    );
}

pub(super) struct Caught {
    /// Just after being caught.
    pub scene: StagedRun,
    /// The player's, before the nudge.
    pub worth: Won,
    pub events: Vec<Event>,
}

/// Tries the same nudge under one seed after another, until it is caught.
pub(super) fn caught(stage: impl Fn(u64) -> StagedRun, shifts: &[i8]) -> Caught {
    for seed in 0..200 {
        let mut scene = stage(seed);
        let worth = scene.purse().worth();
        let events = scene.confirm(shifts);
        if was_caught(&events) {
            return Caught {
                scene,
                worth,
                events,
            };
        }
    }
    panic!("the nudge was never caught");
}

#[test]
fn being_caught_costs_the_worst_result_a_fine_and_some_days() {
    for (table, worst) in [(DICE, -6), (Table::Slots, -8)] {
        let hot = |seed| {
            StagedRun::new(seed)
                .heat(table, numbers().heat.most - 1)
                .landed(table, STAKE, [6, 6, 5])
        };
        let Caught {
            mut scene,
            worth,
            events,
        } = caught(hot, &[0, 0, 1]);
        assert_eq!(
            RolledGame::at(table).unwrap().pay_table(STAKE).worst(),
            STAKE * worst
        );
        assert_eq!(settled(&events), Some(STAKE * worst));
        assert_eq!(
            scene.purse().worth() - worth,
            STAKE * (worst - i64::from(numbers().heat.fine))
        );
        assert_eq!(scene.seen().tallies.caught, 1);
        let until = Day::FIRST.plus(numbers().heat.barred_days);
        while scene.seen().today.day < until {
            scene.refuses(Action::Bet(table, STAKE), Refusal::Barred { table, until });
            scene = scene.next_day();
        }
        scene.play(Action::Bet(table, STAKE));
    }
}

#[test]
fn a_fine_that_cash_cannot_cover_becomes_debt() {
    let poor = |seed| {
        StagedRun::new(seed)
            .cash(STAKE)
            .heat(DICE, numbers().heat.most - 1)
            .landed(DICE, STAKE, [6, 6, 5])
    };
    let purse = caught(poor, &[0, 0, 1]).scene.purse();
    assert_eq!(
        (purse.cash, purse.debt),
        (
            Won::ZERO,
            OPENING_DEBT + STAKE * (5 + i64::from(numbers().heat.fine))
        )
    );
}

#[test]
fn each_night_cools_every_table() {
    let scene = StagedRun::new(1)
        .heat(DICE, 5)
        .heat(Table::Poker, 1)
        .next_day();
    assert_eq!(
        scene.seen().seats.get(DICE).heat,
        5 - numbers().heat.cooling
    );
    assert_eq!(scene.seen().seats.get(Table::Poker).heat, 0);
}

#[test]
fn a_rule_that_deepens_losses_deepens_being_caught() {
    let stake = Won(10_000);
    let net = |charms: &[&str]| {
        StagedRun::new(1)
            .holding(charms)
            .seen()
            .at(Table::Wolnam)
            .penalty(stake)
            .net
    };
    assert_eq!((net(&[]), net(&["gold-card"])), (-stake, Won(-15_000)));
}
