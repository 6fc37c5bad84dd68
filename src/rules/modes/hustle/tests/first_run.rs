//! A first run brings things in one at a time.

use super::{CONTENT, Scene};
use crate::rules::action::HustleAction::{Redraw, Sit, Ticket};
use crate::rules::modes::hustle::state::Item;
use crate::rules::modes::hustle::{Edition, HustleStart, Venue};
use crate::rules::scoring::Shape;
use crate::rules::{Mode, Percent, Refusal, Run, Seed, Setup, Table};

fn start() -> HustleStart {
    HustleStart {
        is_first_run: true,
        ..HustleStart::default()
    }
}

/// This one plays the built-in content, since the promise is that content's to keep.
#[test]
fn the_first_roll_is_one_safe_nudge_from_a_triple_for_everyone() {
    let edition = Edition::newest();
    for (seed, background) in edition.backgrounds.ids().enumerate() {
        for tier in edition.tiers.ids() {
            let mut setup = Setup::new(Mode::Hustle, Seed(seed as u64));
            setup.hustle = Some(HustleStart {
                tier,
                background,
                ..start()
            });
            let run = Run::new(setup);
            let mut scene = Scene { run };
            scene.play(Sit(Table::Chinchiro));
            let mut plays = scene
                .view()
                .choices()
                .into_iter()
                .filter_map(|it| it.appraisal);
            let is_won = plays.any(|play| {
                (play.shape, play.nudges, play.risk) == (Some(Shape::Triple), 1, Percent::ZERO)
            });
            assert!(is_won, "{setup:?}");
        }
    }
}

#[test]
fn the_first_night_has_no_risk_and_leaves_tips_for_a_plain_charm() {
    for seed in 0..30 {
        let mut scene = Scene::begun(start(), seed);
        assert_eq!(scene.refusal(Sit(Table::Slots)), Refusal::NotOpenYet);
        scene.play(Sit(Table::Chinchiro));
        assert!(scene.top().watched.is_empty());
        assert_eq!(
            scene.refusal(Redraw(super::places(&[0]))),
            Refusal::NoRedraws
        );
        let mut plays = scene
            .view()
            .choices()
            .into_iter()
            .filter_map(|it| it.appraisal);
        assert!(plays.all(|play| play.risk == Percent::ZERO));

        scene.leave_with(0);
        assert_eq!(scene.refusal(Ticket(None)), Refusal::NotOpenYet);
        let view = scene.view();
        let offers: Vec<Item> = view.on_offer().into_iter().flatten().collect();
        let is_plain =
            |item: &Item| matches!(item, Item::Charm(id) if CONTENT.charms[*id].is_plain);
        assert!(offers.iter().all(is_plain), "{offers:?}");
        let is_affordable = |item: &Item| item.usual_price(&CONTENT) <= view.tips;
        assert!(offers.iter().any(is_affordable), "{offers:?}");
    }
}

#[test]
fn the_tables_open_stretch_by_stretch() {
    let mut scene = Scene::begun(start(), 1);
    for (day, tables, has_extras) in [(2, 1, false), (4, 2, false), (7, 5, false), (10, 5, true)] {
        scene.idle_until(day);
        let view = scene.view();
        let is_open = |venue: &Venue| view.check_seat(*venue).is_ok();
        assert_eq!(Venue::ALL.into_iter().filter(is_open).count(), tables);
        assert_eq!(view.has_extras(), has_extras);
    }
}
