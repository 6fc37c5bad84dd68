//! Each table's best take, and the goals that go by it.

use super::Scene;
use super::scene::tips;
use crate::rules::action::HustleAction::{Sit, Sleep};
use crate::rules::modes::hustle::{ByVenue, TipReason, Venue};
use crate::rules::scoring::Setting;
use crate::rules::{Table, Won};

/// The tips for a record, and the record afterwards, when the dice pay `take` on `day`.
fn night(day: u8, record: i64, take: i64) -> (u32, i64) {
    let mut scene = Scene::on(day).with_content(|content| {
        let settings = &mut content.numbers.settings;
        settings.get_mut(&Setting::RecordTips).unwrap().usual = 2;
    });
    scene.game().records[Venue::Chinchiro] = Won(record);
    scene.play(Sit(Table::Chinchiro));
    let earned = tips(&scene.leave_with(take));
    let earned = earned.iter().find(|(why, _)| *why == TipReason::Record);
    let record = scene.view().records[Venue::Chinchiro];
    (earned.map_or(0, |(_, count)| *count), record.0)
}

#[test]
fn beating_a_tables_record_earns_tips_on_a_working_night() {
    assert_eq!(night(2, 5_000, 5_001), (2, 5_001));
    assert_eq!(night(2, 5_000, 5_000), (0, 5_000));
    assert_eq!(night(2, 5_000, 10), (0, 5_000));
}

#[test]
fn a_first_take_and_a_showdowns_set_the_record_for_no_tips() {
    assert_eq!(night(2, 0, 5_000), (0, 5_000));
    assert_eq!(night(3, 5_000, 9_000), (0, 9_000));
}

#[test]
fn a_boss_asks_more_than_the_record_at_their_table_as_the_stretch_began() {
    // The instalment alone would make it 8,800.
    for (record, target) in [(5_000, 8_800), (40_000, 60_000)] {
        let mut scene = Scene::on(3);
        scene.game().stretch.takes = ByVenue([0, 1, 0, 0, 0].map(Won));
        scene.game().records[Venue::Slots] = Won(record);
        scene.play(Sit(Table::Chinchiro));
        scene.leave_with(900_000);
        scene.game().prizes.clear();
        scene.play(Sleep);
        scene.play(Sit(Table::Slots));
        scene.leave_with(700_000);
        let view = scene.view();
        assert_eq!(view.target(view.purse), Some(Won(target)));
    }
}
