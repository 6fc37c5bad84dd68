//! How a feat's story is followed, and what it keeps locked.

use std::collections::BTreeSet;

use super::{CONTENT, Scene, item, score};
use crate::rules::action::HustleAction::{Leave, Reroll, Sit};
use crate::rules::modes::hustle::content::Unlock;
use crate::rules::modes::hustle::state::StretchResult;
use crate::rules::modes::hustle::{Edition, HustleStart};
use crate::rules::{Table, Won};

fn done(scene: &Scene) -> Vec<&'static str> {
    let view = scene.view();
    let done = view.chronicle.feats_done(&CONTENT);
    done.map(|id| CONTENT.feats[id].id.as_str()).collect()
}

fn get_away(scene: &mut Scene) {
    scene.game().heat.0.fill(3);
    scene.lay("2 2 3");
    scene.win(score(&[0, 0, -1]));
}

/// Pays the first instalment, which is 3,000, out of `take`.
fn pay_with(scene: &mut Scene, take: i64) {
    scene.idle_until(3);
    scene.purse().cash = Won::ZERO;
    scene.play(Sit(Table::Chinchiro));
    scene.leave_with(take);
}

#[test]
fn a_feat_is_done_once_its_beats_have_come_in_order() {
    let mut scene = Scene::new().dice("2 2 5");
    scene.get_caught(score(&[0, 0, -3]));
    assert_eq!(done(&scene), [""; 0]);
    let mut lost = scene.clone();
    pay_with(&mut scene, 9_000);
    pay_with(&mut lost, 2_999);
    assert_eq!((done(&scene), done(&lost)), (vec!["comeback"], vec![]));

    let mut never_caught = Scene::new();
    pay_with(&mut never_caught, 9_000);
    assert_eq!(done(&never_caught), [""; 0]);
}

#[test]
fn a_story_that_is_broken_off_starts_again_and_remembers_how_far_it_got() {
    let mut scene = Scene::new().dice("1 2 4");
    get_away(&mut scene);
    scene.play(Leave);
    scene.idle_until(2);
    scene.play(Sit(Table::Chinchiro));
    assert_eq!(
        scene
            .view()
            .chronicle
            .furthest(CONTENT.feats.named("daring").unwrap()),
        1
    );
    get_away(&mut scene);
    assert_eq!(done(&scene), [""; 0]);
    get_away(&mut scene);
    assert_eq!(done(&scene), ["daring"]);
}

#[test]
fn a_collection_is_judged_by_what_was_in_hand_before_it() {
    for (take, feats) in [(3_300, vec!["whisker"]), (3_301, vec![])] {
        let mut scene = Scene::new();
        pay_with(&mut scene, take);
        assert_eq!(done(&scene), feats);
    }
}

#[test]
fn each_stretch_leaves_its_result() {
    let mut scene = Scene::new().dice("2 2 5");
    scene.get_caught(score(&[0, 0, -3]));
    pay_with(&mut scene, 9_000);
    scene.idle_until(6);
    scene.purse().cash = Won::ZERO;
    scene.play(scene.view().choices()[0].action);
    scene.leave_with(0);
    let first = StretchResult {
        was_caught: true,
        beat_boss: true,
        is_paid: true,
    };
    assert_eq!(
        scene.view().chronicle.stretches,
        [first, StretchResult::default()]
    );
}

#[test]
fn a_locked_charm_is_never_on_the_shelf() {
    let is_ever_offered = |undone| {
        let start = HustleStart {
            undone,
            ..HustleStart::default()
        };
        let mut scene = Scene::begun(start, 1).shopping("", 999);
        (0..30).any(|_| {
            scene.play(Reroll);
            scene.view().on_offer().contains(&Some(item("plus")))
        })
    };
    assert!(is_ever_offered(CONTENT.feats.ids().skip(1).collect()));
    assert!(!is_ever_offered(CONTENT.feats.ids().take(1).collect()));
}

#[test]
fn the_games_own_feats_open_35_charms_and_six_backgrounds_each_once() {
    let all = Edition::newest();
    let [mut charms, mut backgrounds] = [BTreeSet::new(), BTreeSet::new()];
    for unlock in all.feats.iter().filter_map(|feat| feat.opens.as_ref()) {
        assert!(match unlock {
            Unlock::Charm(id) => charms.insert(all.charms.named(id).unwrap().index()),
            Unlock::Background(id) =>
                backgrounds.insert(all.backgrounds.named(id).unwrap().index()),
        });
    }
    assert_eq!((charms.len(), backgrounds.len()), (35, 6));
    assert!(!backgrounds.contains(&0), "a first run needs the first");
    assert!(all.feats.len() <= 64 && all.feats.iter().all(|feat| !feat.beats.is_empty()));
}
