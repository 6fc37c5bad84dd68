//! The pawnshop, and prizes.

use std::collections::BTreeSet;

use super::{Scene, item};
use crate::rules::Refusal;
use crate::rules::action::HustleAction::{self, Drop, Pass, Reroll, Sell, Sleep};
use crate::rules::modes::hustle::state::{Item, Prize, PrizeReason};
use crate::rules::scoring::Ware;

fn buy(offer: usize) -> HustleAction {
    HustleAction::Buy(offer.into())
}

#[test]
fn each_thing_has_its_price_and_is_sold_once() {
    let wares = "plus times again blackout pair slot";
    let mut scene = Scene::new().shopping(wares, 40);
    let mut left = Vec::new();
    for offer in 0..6 {
        scene.play(buy(offer));
        left.push(scene.view().tips);
    }
    assert_eq!(left, [36, 30, 22, 18, 15, 3]);
    assert_eq!(scene.refusal(buy(4)), Refusal::AlreadySold);
    assert_eq!(scene.refusal(buy(6)), Refusal::NotOnShelf { offers: 6 });
    assert_eq!(scene.view().build, Scene::new().holding(wares).view().build);
    let poor = Scene::new().shopping("times", 5);
    assert_eq!(poor.refusal(buy(0)), Refusal::NoTips { needed: 6 });
}

#[test]
fn full_slots_and_pockets_take_no_more_until_room_is_made() {
    let scene = Scene::new().holding("plus odd nudged times again match palm");
    let mut scene = scene.shopping("mirror bribe slot", 30);
    assert_eq!(scene.refusal(buy(0)), Refusal::SlotsFull { slots: 5 });
    assert_eq!(scene.refusal(buy(1)), Refusal::PocketsFull);
    scene.play(Drop(0));
    scene.play(buy(1));
    scene.play(buy(2));
    scene.play(buy(0));
    let build = scene.view().game.build;
    assert_eq!(build.charms.len(), 6);
    assert_eq!(Item::Trick(build.tricks[0]), item("palm"));
}

#[test]
fn a_charm_sells_for_half_but_not_at_a_table() {
    let scene = Scene::new().holding("plus again");
    assert_eq!(
        scene.clone().dice("1 2 3").refusal(Sell(0)),
        Refusal::LeaveFirst
    );
    let mut scene = scene.shopping("", 0);
    scene.play(Sell(1));
    assert_eq!(scene.view().tips, 4);
    assert_eq!(scene.refusal(Sell(1)), Refusal::NoSuchCharm { held: 1 });
}

#[test]
fn a_reroll_costs_two_and_then_one_more_each_time() {
    let mut scene = Scene::new().shopping("plus", 13);
    for left in [11, 8, 4] {
        scene.play(Reroll);
        assert_eq!(scene.view().tips, left);
    }
    assert_eq!(scene.refusal(Reroll), Refusal::NoTips { needed: 5 });
}

#[test]
fn the_shelf_has_two_new_charms_three_other_things_and_the_stretchs_favour() {
    let scene = Scene::new().holding("plus times again").dice("1 2 3");
    let favour = Item::Favour(scene.view().stretch.favour.unwrap());
    for seed in 0..200 {
        let mut scene = scene.reseeded(seed);
        scene.leave_with(0);
        let view = scene.view();
        let offers: Vec<Item> = view.on_offer().into_iter().flatten().collect();
        let is_charm = offers.iter().map(|it| it.ware() == Ware::Charm);
        assert!(
            is_charm.eq([true, true, false, false, false, false]),
            "{offers:?}"
        );
        assert_eq!(offers[5], favour);
        assert_eq!(BTreeSet::from_iter(&offers).len(), 6);
        assert!(!offers.iter().any(|it| view.build.has(*it)));
    }
}

/// Late in a run, or with few charms to draw from, a whole rarity may be held already.
#[test]
fn the_shelf_has_its_two_charms_even_if_one_rarity_has_run_out() {
    let scene = Scene::new().holding("times safe diagonals").dice("1 2 3");
    for seed in 0..50 {
        let mut scene = scene.reseeded(seed);
        scene.leave_with(0);
        let offers = scene.view().on_offer().into_iter().flatten();
        assert_eq!(offers.filter(|it| it.ware() == Ware::Charm).count(), 2);
    }
}

#[test]
fn a_stretch_has_one_favour() {
    let mut scene = Scene::new().dice("1 2 3");
    scene.leave_with(0);
    scene.game().tips = 30;
    scene.play(buy(5));
    scene.play(Reroll);
    let mut offers = scene.view().on_offer().into_iter().flatten();
    assert!(offers.all(|it| it.ware() != Ware::Favour));
}

#[test]
fn a_prize_is_free_and_comes_before_anything_else() {
    let mut scene = Scene::new().shopping("plus", 9);
    let prize = Prize {
        reason: PrizeReason::Gift,
        items: vec![item("again"), item("times")],
    };
    scene.game().prizes = vec![prize.clone(), prize];
    assert_eq!(scene.refusal(buy(0)), Refusal::PickPrizeFirst);
    assert_eq!(scene.refusal(Sleep), Refusal::PickPrizeFirst);
    let pick = HustleAction::Pick(1.into());
    scene.play(pick);
    assert_eq!(scene.refusal(pick), Refusal::AlreadyHeld);
    scene.play(Pass);
    assert_eq!(scene.refusal(Pass), Refusal::NothingToPick);
    let view = scene.view();
    assert!(view.build.has(item("times")) && view.tips == 9);
}
