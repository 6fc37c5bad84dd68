//! What a night's sleep changes, and how a run starts.

use super::{CONTENT, Scene, pieces, score};
use crate::rules::action::HustleAction::Sleep;
use crate::rules::modes::hustle::{ByVenue, HustleStart, Venue};
use crate::rules::{Day, Percent, Won};

#[test]
fn a_run_starts_with_one_won_and_the_whole_debt() {
    let view = Scene::new().view();
    assert_eq!(
        (view.purse.cash, view.purse.debt),
        (Won(1), Won(50_000_000))
    );
    assert_eq!((view.day, view.due()), (Day(1), Won(3_000)));
}

#[test]
fn the_tables_that_were_not_played_cool_by_two() {
    let mut scene = Scene::new();
    scene.game().heat = ByVenue([5, 6, 3, 1, 0]);
    let mut scene = scene.dice("1 2 3");
    scene.leave_with(0);
    scene.play(Sleep);
    assert_eq!(scene.view().heat, ByVenue([5, 4, 1, 0, 0]));
}

#[test]
fn a_table_played_two_nights_running_pays_half() {
    let mut scene = Scene::new().dice("5 5 5");
    scene.leave_with(0);
    scene.play(Sleep);
    assert_eq!(scene.clone().dice("5 5 5").pays(), 90);

    let mut scene = scene.against("down", Venue::Chinchiro);
    scene = scene.at(Venue::Blackjack, "9h 9s");
    assert_eq!(scene.pays(), 56);
    scene.leave_with(0);
    scene.play(Sleep);
    assert_eq!(scene.dice("5 5 5").pays(), 180);
}

#[test]
fn a_tier_has_its_own_pay_and_the_rules_of_those_below() {
    let start = HustleStart {
        tier: CONTENT.tiers.named("poor").unwrap(),
        ..HustleStart::default()
    };
    let scene = Scene::begun(start, 1).dice("5 5 3");
    assert_eq!(scene.pays(), 20);
    assert_eq!(scene.appraise(score(&[0, 0, 2])).risk, Percent(5));
}

#[test]
fn a_background_brings_its_own_tips_and_pieces() {
    let start = HustleStart {
        background: CONTENT.backgrounds.named("seer").unwrap(),
        ..HustleStart::default()
    };
    let view = Scene::begun(start, 1).view();
    assert_eq!(view.tips, 3);
    assert_eq!(view.build.kit.dice[2], pieces("2 4 6 6"));
    assert_eq!(view.build.kit.deck.len(), 52);
}
