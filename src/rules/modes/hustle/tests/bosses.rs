//! Showdowns and their twists.

use super::{CONTENT, Scene, has, places, score};
use crate::rules::action::HustleAction::{Sit, Sleep};
use crate::rules::modes::hustle::HustleEvent::ShowdownOver;
use crate::rules::modes::hustle::state::{Item, PrizeReason, Showdown};
use crate::rules::modes::hustle::{ByVenue, HustleStart, Venue};
use crate::rules::scoring::Rarity;
use crate::rules::{Refusal, Table, Won};

fn showdown(boss: &str, build: &str, faces: &str) -> Scene {
    let scene = Scene::on(3).holding(build);
    scene.against(boss, Venue::Chinchiro).dice(faces)
}

fn seat(scene: &Scene) -> Option<Venue> {
    let showdown = scene.view().game.stretch.showdown;
    let has_boss = |venue: &Venue| showdown.twist_at(*venue).is_some();
    Venue::ALL.into_iter().find(has_boss)
}

#[test]
fn the_first_boss_sits_at_the_dice_and_must_be_played_on_the_third_night() {
    let early = Scene::new().against("down", Venue::Chinchiro).dice("5 4 5");
    assert_eq!(early.appraise(score(&[0, 1])).pays, Won(180));
    let waits = Refusal::BossWaits(Table::Chinchiro);
    assert_eq!(Scene::on(3).refusal(Sit(Table::Slots)), waits);
}

#[test]
fn the_next_sits_where_most_was_won_but_never_twice_running() {
    let mut scene = showdown("down", "", "1 2 3");
    scene.game().stretch.takes = ByVenue([900, 10, 0, 500, 20].map(Won));
    scene.leave_with(3_000);
    scene.game().prizes.clear();
    scene.play(Sleep);
    assert_eq!(seat(&scene), Some(Venue::Blackjack));
}

#[test]
fn bosses_wait_for_their_stretch_and_come_again_only_when_all_have_been_met() {
    for seed in 0..10 {
        let mut scene = Scene::begun(HustleStart::default(), seed);
        scene.idle_until(13);
        let mut met = scene.view().game.bosses_met;
        assert_eq!(CONTENT.bosses[met[0]].from, 1);
        met.sort_unstable();
        met.dedup();
        assert_eq!(met.len(), 5);
    }
}

#[test]
fn twists_forbid_some_nudges() {
    let down = showdown("down", "", "5 4 5");
    assert_eq!(down.refusal(score(&[0, 1])), Refusal::WrongWay);
    assert_eq!(down.appraise(score(&[-1, 0, -1])).pays, Won(42 * 4));
    let weld = showdown("weld", "", "5 4 5");
    assert_eq!(weld.refusal(score(&[0, 1])), Refusal::HeldFast);
}

#[test]
fn twists_watch_more_or_nudge_back() {
    let mut twins = Scene::on(3).against("twins", Venue::Chinchiro);
    twins.play(Sit(Table::Chinchiro));
    assert_eq!(twins.top().watched.len(), 2);

    let mut meddler = showdown("meddler", "", "5 5 5");
    meddler.top().watched = places(&[0]);
    assert_eq!(meddler.pays(), 20 * 2);
    assert_eq!(meddler.appraise(score(&[1])).pays, Won(180));
}

#[test]
fn twists_take_the_dearest_charm_or_refuse_a_shape_twice() {
    let bailiff = showdown("bailiff", "plus times odd", "2 2 5");
    assert_eq!(bailiff.pays(), 14 * (2 + 4));

    let mut critic = showdown("critic", "plus", "2 2 5");
    critic.play(score(&[]));
    critic.lay("6 6 1");
    assert_eq!(critic.pays(), 0);
    critic.lay("1 2 3");
    assert_eq!(critic.pays(), 26 * (3 + 4));
}

#[test]
fn the_target_is_two_fifths_of_the_instalment_and_decides_the_prize() {
    for (take, is_won, reason, rarity) in [
        (1_200, true, PrizeReason::BossBeaten, Rarity::Rare),
        (1_199, false, PrizeReason::BossMissed, Rarity::Common),
    ] {
        let mut scene = showdown("down", "", "1 2 3");
        scene.purse().cash = Won(2_000);
        let boss = CONTENT.bosses.named("down").unwrap();
        assert!(
            scene
                .leave_with(take)
                .contains(&ShowdownOver { boss, is_won })
        );
        let prize = scene.view().prize().cloned().unwrap();
        assert_eq!((prize.reason, prize.items.len()), (reason, 3));
        let Item::Charm(first) = prize.items[0] else {
            panic!("{prize:?}");
        };
        assert_eq!(CONTENT.charms[first].rarity, rarity);
    }
}

#[test]
fn being_caught_misses_the_target() {
    let mut scene = showdown("weld", "", "5 5 2");
    scene.purse().cash = Won(3_000);
    scene.purse().staked = Won(5_000);
    let events = scene.get_caught(score(&[0, 0, 3]));
    assert!(has!(events, ShowdownOver { is_won: false, .. }));
}

#[test]
fn baek_borrows_twists_that_were_met() {
    let view = Scene::on(28).view();
    let Showdown::Baek { twists, .. } = view.stretch.showdown else {
        panic!("not Baek");
    };
    assert!(twists.0.iter().all(|boss| view.bosses_met.contains(boss)));
    assert_ne!(Some(twists[Venue::Poker]), CONTENT.bosses.named("weld"));
}
