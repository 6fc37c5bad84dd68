//! The take, tips and jobs.

use super::scene::tips;
use super::{CONTENT, Scene, has, score};
use crate::rules::action::HustleAction::{Deal, Leave, Sit, Sleep};
use crate::rules::modes::hustle::HustleEvent::JobDone;
use crate::rules::modes::hustle::state::{Item, PrizeReason};
use crate::rules::modes::hustle::{HustleEvent, HustleStart, TipReason, Venue};
use crate::rules::{Refusal, Table, Won};

#[test]
fn four_rounds_make_a_take_that_is_cash_only_on_leaving() {
    let mut scene = Scene::new().dice("5 5 5");
    assert_eq!(scene.refusal(Leave), Refusal::RoundOpen(Table::Chinchiro));
    for _ in 0..4 {
        scene.lay("5 5 5");
        scene.play(score(&[]));
    }
    assert_eq!(scene.refusal(Deal), Refusal::NoRoundsLeft);
    assert_eq!(scene.refusal(Sleep), Refusal::LeaveFirst);
    let purse = scene.view().purse;
    assert_eq!((purse.cash, purse.staked), (Won(1), Won(720)));
    scene.play(Leave);
    let purse = scene.view().purse;
    assert_eq!((purse.cash, purse.staked), (Won(721), Won::ZERO));
    assert_eq!(scene.refusal(Sit(Table::Slots)), Refusal::SleepFirst);
}

#[test]
fn tips_come_for_the_night_for_each_risk_and_for_every_five_held() {
    for (held, interest) in [(4, 0), (5, 1), (14, 2), (15, 3), (40, 3)] {
        let mut scene = Scene::new().dice("5 5 2");
        scene.game().tips = held;
        scene.win(score(&[0, 0, 3]));
        scene.lay("5 5 4");
        scene.win(score(&[0, 0, 1]));
        assert_eq!(scene.view().tips, held);
        scene.play(Leave);
        assert_eq!(scene.view().tips, held + 2 + 4 + interest, "with {held}");
    }
}

/// Plays these throws under a job, and walks away.
fn work(job: &str, throws: &[&str]) -> (Scene, Vec<HustleEvent>) {
    let mut scene = Scene::new();
    scene.game().jobs[Venue::Chinchiro] = CONTENT.jobs.named(job);
    scene.play(Sit(Table::Chinchiro));
    for faces in throws {
        scene.lay(faces);
        scene.play(score(&[]));
    }
    let events = scene.play(Leave);
    (scene, events)
}

#[test]
fn a_job_pays_once_enough_rounds_have_counted() {
    let (_, short) = work("runs", &["1 2 3", "5 5 5"]);
    assert_eq!(tips(&short), [(TipReason::Night, 2)]);
    let (_, done) = work("runs", &["1 2 3", "5 5 5", "4 2 3", "1 2 3"]);
    assert_eq!(tips(&done), [(TipReason::Night, 2), (TipReason::Job, 3)]);
}

#[test]
fn a_job_of_never_needs_the_whole_night_and_may_pay_an_item() {
    assert!(!has!(work("no-pairs", &["1 2 3"; 3]).1, JobDone(_)));
    let slip = ["1 2 3", "1 1 2", "1 2 3", "1 2 3"];
    assert!(!has!(work("no-pairs", &slip).1, JobDone(_)));
    let (scene, _) = work("no-pairs", &["1 1 1"; 4]);
    let prize = scene.view().prize().cloned().unwrap();
    assert_eq!((prize.reason, prize.items.len()), (PrizeReason::Job, 3));
    assert!(prize.items.iter().all(|it| matches!(it, Item::Lesson(_))));
}

#[test]
fn two_tables_have_different_jobs_that_can_be_done_there() {
    let flush = CONTENT.jobs.named("flush");
    for seed in 0..100 {
        let jobs = Scene::begun(HustleStart::default(), seed).view().jobs;
        let posted: Vec<_> = jobs.0.iter().flatten().collect();
        assert!(matches!(posted[..], [one, other] if one != other));
        for venue in [Venue::Chinchiro, Venue::Slots, Venue::Wolnam] {
            assert_ne!(jobs[venue], flush);
        }
    }
}
