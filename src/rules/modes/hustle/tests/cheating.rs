//! Heat, risk, the crowd, the watched piece, and being caught.

use super::scene::tips;
use super::{CONTENT, Scene, has, places, score};
use crate::rules::action::HustleAction::{Leave, Sit};
use crate::rules::modes::hustle::HustleEvent::{Caught, JobDone, Settled};
use crate::rules::modes::hustle::{TipReason, Venue};
use crate::rules::scoring::Mark;
use crate::rules::{Percent, Refusal, Table, Won};

fn heated(heat: u8, faces: &str) -> Scene {
    let mut scene = Scene::new();
    scene.game().heat[Venue::Chinchiro] = heat;
    scene.dice(faces)
}

#[test]
fn each_point_above_the_safe_heat_adds_risk_and_crowd() {
    // The triple is 180 points.
    for (before, risk, pays, tips) in [
        (0, 0, 180, 0),
        (1, 0, 180, 0),
        (2, 5, 225, 2),
        (3, 10, 270, 2),
        (4, 15, 315, 2),
        (5, 20, 360, 2),
    ] {
        let play = heated(before, "5 4 5").appraise(score(&[0, 1]));
        assert_eq!(play.heat, before + 1);
        assert_eq!((play.risk.0, play.pays.0, play.tips), (risk, pays, tips));
    }
    let too_hot = Refusal::TooHot { heat: 6, most: 6 };
    assert_eq!(heated(6, "5 4 5").refusal(score(&[0, 1])), too_hot);
}

#[test]
fn a_round_with_no_nudge_has_no_risk_and_no_crowd_at_any_heat() {
    let play = heated(6, "5 5 5").appraise(score(&[]));
    assert_eq!((play.risk.0, play.pays.0, play.tips), (0, 180, 0));
}

#[test]
fn a_nudge_that_does_not_raise_the_score_runs_the_risk_for_nothing() {
    let play = heated(3, "5 5 1").appraise(score(&[0, 0, 1]));
    assert_eq!((play.risk.0, play.pays.0, play.tips), (10, 40, 0));
}

#[test]
fn no_piece_goes_past_its_end() {
    let scene = heated(0, "6 1 3");
    assert_eq!(scene.refusal(score(&[1])), Refusal::OffTheEnd);
    assert_eq!(scene.refusal(score(&[0, -1])), Refusal::OffTheEnd);
    let missing = Refusal::NoSuchPiece { pieces: 3 };
    assert_eq!(scene.refusal(score(&[0, 0, 0, 1])), missing);
}

#[test]
fn each_nudge_of_the_watched_piece_adds_two() {
    let mut scene = heated(0, "3 3 3");
    scene.top().watched = places(&[1]);
    let heat = |shifts| scene.appraise(score(shifts)).heat;
    assert_eq!([heat(&[2]), heat(&[0, 2]), heat(&[1, -1, 1])], [2, 4, 4]);
}

#[test]
fn the_dealer_watches_each_die_as_often() {
    let mut watched = [0; 3];
    let scene = Scene::new();
    for seed in 0..600 {
        let mut scene = scene.reseeded(seed);
        scene.play(Sit(Table::Chinchiro));
        let [place] = Vec::from(scene.top().watched)[..] else {
            panic!("not one die");
        };
        watched[place] += 1;
    }
    assert!(
        watched.iter().all(|it| (160..240).contains(it)),
        "{watched:?}"
    );
}

#[test]
fn marks_lengthen_a_nudge_or_hide_it() {
    let heat = |mark: &str| {
        let mut scene = heated(0, "3 3 3");
        let mark = Mark(CONTENT.marks.named(mark).unwrap().index() as u8);
        scene.top().pieces[0].piece.mark = Some(mark);
        scene.top().watched = places(&[0]);
        scene.appraise(score(&[3])).heat
    };
    assert_eq!(["dot", "grease", "dull"].map(heat), [6, 4, 3]);
}

#[test]
fn a_round_is_caught_as_often_as_its_risk() {
    for (before, expected) in [(1, 0..1), (3, 165..235), (5, 355..445)] {
        let scene = heated(before, "5 4 5");
        let is_caught =
            |seed: &u64| has!(scene.reseeded(*seed).play(score(&[0, 1])), Caught { .. });
        let caught = (0..2_000).filter(is_caught).count();
        assert!(expected.contains(&caught), "{caught} at heat {before}");
    }
}

#[test]
fn being_caught_ends_the_night_and_loses_the_take_the_job_and_the_risks_tips() {
    let mut scene = Scene::new();
    scene.game().jobs[Venue::Chinchiro] = CONTENT.jobs.named("runs");
    scene.game().heat[Venue::Chinchiro] = 2;
    let mut scene = scene.dice("1 2 3");
    scene.play(score(&[]));
    scene.lay("1 2 4");
    scene.win(score(&[0, 0, -1]));
    assert_eq!(scene.view().take(), Won(78 + 97));
    assert!(has!(scene.clone().play(Leave), JobDone(_)));

    scene.lay("5 4 5");
    let events = scene.get_caught(score(&[0, 1]));
    assert!(has!(
        events,
        Caught {
            lost: Won(175),
            lost_tips: 2,
            ..
        }
    ));
    assert!(!has!(events, Settled { .. } | JobDone(_)));
    assert_eq!(tips(&events), [(TipReason::Night, 2)]);
    let view = scene.view();
    assert_eq!((view.purse.cash, view.take()), (Won(1), Won::ZERO));
    assert_eq!((view.heat[Venue::Chinchiro], view.standing.caught), (4, 1));
    assert!(view.shelf().is_some());
}

#[test]
fn a_nudged_hand_that_loses_heats_the_table_but_is_never_caught() {
    let mut scene = Scene::new();
    scene.game().heat[Venue::Blackjack] = 5;
    let scene = scene.at(Venue::Blackjack, "10h 9s Kc");
    for seed in 0..50 {
        let mut scene = scene.reseeded(seed);
        let events = scene.play(score(&[0, 0, -1]));
        assert!(has!(events, Settled { is_won: false, .. }));
        assert_eq!(scene.view().heat[Venue::Blackjack], 6);
    }
}

#[test]
fn no_build_frees_more_than_two_nudges_a_night_or_halves_the_risk_twice() {
    let mut scene = Scene::new().holding("safe").dice("1 1 1");
    assert_eq!(scene.appraise(score(&[2])).heat, 0);
    let hot = scene.appraise(score(&[4, 4]));
    assert_eq!((hot.heat, hot.risk), (6, Percent(10)));
    scene.play(score(&[1]));
    scene.lay("1 1 1");
    assert_eq!(scene.appraise(score(&[2])).heat, 1);
}
