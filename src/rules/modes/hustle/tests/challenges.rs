//! Set starts, and the daily run.

use std::collections::BTreeSet;

use super::{CONTENT, Scene};
use crate::rules::action::HustleAction::{Reroll, Sit, Sleep};
use crate::rules::modes::hustle::content::{Id, acts_at};
use crate::rules::modes::hustle::state::{Item, Showdown};
use crate::rules::modes::hustle::{Edition, HustleStart, Venue};
use crate::rules::scoring::{Setting, Ware};
use crate::rules::{Refusal, Seed, Setup, Table, Won};

fn cards() -> Scene {
    let content = Edition::newest().with(CONTENT.clone());
    Scene::begun(HustleStart::challenge(Id::FIRST, &content), 1)
}

#[test]
fn a_challenge_sets_the_start_and_bends_the_rules() {
    let view = cards().view();
    assert_eq!(
        (view.start.tier_number(), &*view.background().id),
        (2, "seer")
    );
    let held = view.build.charms.iter().map(|it| &CONTENT.charms[it.id].id);
    assert_eq!(Vec::from_iter(held), ["plus", "melting"]);
    assert_eq!(view.tips, 3 + 10);
    assert_eq!(
        (view.build.kit.deck.len(), view.build.kit.dice[0].len()),
        (32, 4)
    );
    assert_eq!(view.book().get(Setting::Plays), 3);
}

#[test]
fn only_its_tables_are_open_and_the_bosses_sit_there() {
    let mut scene = cards();
    assert_eq!(scene.refusal(Sit(Table::Chinchiro)), Refusal::NotOpenYet);
    for day in [1, 4, 7] {
        scene.idle_until(day);
        let showdown = scene.view().stretch.showdown.clone();
        assert!(matches!(
            showdown,
            Showdown::Boss {
                venue: Venue::Poker,
                ..
            }
        ));
    }
}

#[test]
fn a_lone_table_counts_for_all_of_baeks_share() {
    let mut scene = cards();
    scene.idle_until(30);
    scene.purse().cash = scene.view().due();
    scene.play(Sit(Table::Poker));
    assert_eq!(scene.view().take_to_beat(), Some(Won(7_000_000)));
    scene.leave_with(7_000_000);
    assert!(scene.run.ending().unwrap().is_win());
}

#[test]
fn only_its_wares_are_sold_or_won() {
    let mut scene = cards();
    let mut offered = BTreeSet::new();
    for day in 1..=3 {
        scene.idle_until(day);
        scene.play(Sit(Table::Poker));
        scene.leave_with(1_000_000);
        assert!(!scene.view().on_offer().is_empty());
        offered.extend(
            scene
                .view()
                .on_offer()
                .into_iter()
                .flatten()
                .map(Item::ware),
        );
        if day < 3 {
            scene.play(Reroll);
            scene.play(Sleep);
        }
    }
    assert!(scene.view().prize().is_some());
    assert_eq!(offered, BTreeSet::from([Ware::Lesson]));
}

#[test]
fn the_games_own_challenges_start_with_charms_that_work_there() {
    let all = Edition::newest();
    for challenge in all.challenges.iter() {
        let tables = challenge.tables.as_deref().unwrap_or(&Venue::ALL);
        for name in &challenge.charms {
            let charm = &all.charms[all.charms.named(name).unwrap()];
            assert!(tables.iter().any(|it| acts_at(&charm.abilities, *it)));
        }
    }
}

#[test]
fn the_daily_run_has_everything_open_and_the_backgrounds_take_turns() {
    let days = (20_270_301..20_270_309).map(|date| Setup::daily(Seed(date)).hustle.unwrap());
    let starts = Vec::from_iter(days);
    assert!(
        starts
            .iter()
            .all(|it| it.undone.is_empty() && it.tier_number() == 3)
    );
    assert_eq!(
        BTreeSet::from_iter(starts.iter().map(|it| it.background)).len(),
        8
    );
}
