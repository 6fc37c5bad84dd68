//! Borrowing again after a win.

use super::Scene;
use crate::rules::action::HustleAction::{Endless, Sit};
use crate::rules::modes::hustle::HustleEvent;
use crate::rules::modes::hustle::state::Showdown;
use crate::rules::{Day, Ending, Refusal, Table, Won};

fn won() -> Scene {
    let mut scene = Scene::on(30).holding("plus");
    scene.purse().cash = scene.view().due();
    for table in [Table::Slots, Table::Poker] {
        scene.play(Sit(table));
        scene.leave_with(10_000_000);
    }
    assert_eq!(scene.run.ending(), Some(Ending::Feast));
    scene
}

/// Plays the showdown of `day` with nothing in hand, and leaves with `take`.
fn face(scene: &mut Scene, day: u8, take: i64) {
    scene.idle_until(day);
    scene.purse().cash = Won::ZERO;
    let Showdown::Boss { venue, .. } = scene.view().stretch.showdown else {
        panic!("Baek has no part in it");
    };
    scene.play(Sit(venue.table()));
    scene.leave_with(take);
}

#[test]
fn only_a_month_that_is_won_goes_on() {
    assert_eq!(Scene::on(30).refusal(Endless), Refusal::WinFirst);
    let mut lost = Scene::on(3).dice("1 2 4");
    lost.leave_with(0);
    assert_eq!(lost.refusal(Endless), Refusal::RunOver);
    assert_eq!(won().refusal(Sit(Table::Chinchiro)), Refusal::RunOver);
}

#[test]
fn the_build_stays_and_all_but_the_change_is_taken() {
    let mut scene = won();
    let events = scene.play(Endless);
    assert!(events.contains(&HustleEvent::Interest(Won(12_500_000))));
    let view = scene.view();
    assert_eq!((scene.run.ending(), view.day), (None, Day(31)));
    assert_eq!(
        (view.purse.cash, view.purse.debt),
        (Won(7_500_000), Won(30_000_000))
    );
    assert_eq!(
        (view.next_due().day, view.next_due().amount),
        (Day(33), Won(30_000_000))
    );
    assert_eq!(view.build.charms.len(), 1);
}

#[test]
fn it_ends_at_the_first_bill_that_is_missed_and_the_last_one_paid_is_its_best() {
    let mut scene = won();
    assert_eq!(scene.view().best_bill(), None);
    scene.play(Endless);
    let mut at_once = scene.clone();
    face(&mut at_once, 33, 29_999_999);
    assert_eq!(at_once.run.ending(), Some(Ending::Swallowed));
    assert_eq!(at_once.view().best_bill(), Some(Won::ZERO));

    face(&mut scene, 33, 30_000_000);
    assert_eq!(scene.view().purse.debt, Won(1_000_000_000));
    face(&mut scene, 36, 999_999_999);
    assert_eq!(scene.view().best_bill(), Some(Won(30_000_000)));
    assert_eq!(scene.refusal(Endless), Refusal::RunOver);
}

#[test]
fn the_largest_bill_has_an_ending_of_its_own() {
    let mut scene = won();
    scene.play(Endless);
    face(&mut scene, 33, 30_000_000);
    face(&mut scene, 36, 1_000_000_000);
    assert_eq!(scene.run.ending(), Some(Ending::Landlord));
    assert_eq!(scene.view().best_bill(), Some(Won(1_000_000_000)));
    assert_eq!(scene.refusal(Endless), Refusal::RunOver);
}
