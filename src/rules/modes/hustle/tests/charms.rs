//! How a build adds to a round.

use super::{CONTENT, Scene, has, score};
use crate::rules::action::HustleAction::{Leave, Reorder};
use crate::rules::modes::hustle::HustleEvent::WornOut;
use crate::rules::modes::hustle::Venue;
use crate::rules::scoring::Mark;
use crate::rules::{Ending, Won};

/// A pair of fives is 20 chips and 2 mult.
fn pair_with(build: &str) -> Scene {
    Scene::new().holding(build).dice("5 5 1")
}

#[test]
fn charms_fire_from_the_left() {
    let mut scene = pair_with("plus times");
    assert_eq!(scene.pays(), 20 * ((2 + 4) * 2));
    scene.play(Reorder { from: 1, to: 0 });
    assert_eq!(scene.pays(), 20 * (2 * 2 + 4));
}

#[test]
fn only_the_pieces_of_the_shape_set_a_charm_off() {
    assert_eq!(pair_with("odd").pays(), 20 * (2 + 3 + 3));
    let scene = pair_with("nudged");
    assert_eq!(scene.appraise(score(&[0, 0, 1])).pays, Won(20 * 2));
    assert_eq!(scene.appraise(score(&[1, 1])).pays, Won((22 + 60) * 2));
}

#[test]
fn a_piece_that_scores_again_fires_its_mark_and_the_charms_again() {
    let mut scene = pair_with("again odd");
    let dot = CONTENT.marks.named("dot").unwrap();
    scene.top().pieces[0].piece.mark = Some(Mark(dot.index() as u8));
    assert_eq!(scene.pays(), (10 + 4 * 5) * (2 + 2 * 5 + 4 * 3));
}

#[test]
fn a_copy_scores_as_its_neighbour_or_as_nothing() {
    assert_eq!(pair_with("times mirror").pays(), 20 * 2 * 2 * 2);
    assert_eq!(pair_with("mirror times").pays(), 20 * 2 * 2);
}

#[test]
fn a_copy_with_a_condition_copies_only_when_that_holds_and_so_does_a_copy_of_it() {
    let scene = pair_with("times sly mirror");
    assert_eq!(scene.pays(), 20 * 2 * 2);
    let nudged = scene.appraise(score(&[0, 0, 1]));
    assert_eq!(nudged.tally.mult.hundredths, 200 * 2 * 2 * 2);
}

#[test]
fn a_lesson_raises_its_shape_at_every_table() {
    assert_eq!(pair_with("pair pair").pays(), (20 + 30) * (2 + 4));
    assert_eq!(pair_with("triple").pays(), 20 * 2);
    let cards = Scene::new().holding("pair").at(Venue::Blackjack, "9h 9s");
    assert_eq!(cards.pays(), (10 + 15 + 18) * (2 + 2));
}

#[test]
fn what_grows_counts_at_once_and_is_kept() {
    let mut scene = Scene::new().holding("growing").dice("5 5 2");
    scene.win(score(&[0, 0, 3]));
    // 45 chips × (4 + 2), and the crowd's quarter.
    assert_eq!(scene.view().take(), Won(337));
    scene.lay("5 5 1");
    assert_eq!(scene.pays(), 20 * (2 + 2));
}

#[test]
fn a_charm_with_charges_is_gone_with_the_last() {
    let mut scene = pair_with("melting plus");
    assert!(!has!(scene.leave_with(0), WornOut(_)));
    scene.idle_until(2);
    let mut scene = scene.dice("5 5 1");
    assert!(has!(scene.leave_with(0), WornOut(_)));
    assert_eq!(scene.view().build.charms.len(), 1);
}

#[test]
fn a_charm_pays_its_tips_at_once() {
    let mut scene = pair_with("honest");
    scene.play(score(&[1]));
    assert_eq!(scene.view().tips, 0);
    scene.lay("5 5 1");
    scene.play(score(&[]));
    assert_eq!(scene.view().tips, 1);
    scene.play(Leave);
    assert_eq!(scene.view().tips, 3);
}

#[test]
fn a_month_of_the_hugest_scores_still_adds_up() {
    let mut scene = Scene::new().holding("giant mirror again");
    assert_eq!(scene.clone().dice("6 6 6").pays(), 9_999_999_999_999_999);
    while scene.run.ending().is_none() {
        scene.play(scene.view().choices()[0].action);
        assert_eq!(scene.run.verify(), Ok(()));
    }
    assert_eq!(scene.run.ending(), Some(Ending::Ghost));
}
