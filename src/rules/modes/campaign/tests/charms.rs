//! Each kind of effect and condition, through a charm that has it.

use super::nudges::{Caught, caught};
use super::tables::{blackjack, wolnam};
use super::*;
use crate::rules::tables::rolled::{Face, RolledGame};

const STAKE: Won = Won(1_000);

fn holding(name: &str) -> StagedRun {
    StagedRun::new(1).holding(&[name])
}

/// The figure that the charm's rule of this kind carries, so that these tests outlast any tuning.
macro_rules! figure {
    ($name:expr, $kind:ident) => {
        charm($name)
            .rules()
            .iter()
            .find_map(|rule| {
                if let RuleEffect::$kind(figure) = rule.does {
                    Some(figure)
                } else {
                    None
                }
            })
            .unwrap()
    };
}

#[track_caller]
fn pays(
    name: &str,
    right: impl Fn(StagedRun) -> Vec<Event>,
    wrong: impl Fn(StagedRun) -> Vec<Event>,
) {
    let plain = settled(&right(StagedRun::new(1))).unwrap();
    let charmed = right(holding(name));
    let net = plain.times(figure!(name, Payout).into());
    assert_eq!(settled(&charmed), Some(net), "{name}");
    assert!(
        fired(&charmed)
            .iter()
            .any(|fired| fired.amount == net - plain && plain > Won::ZERO),
        "{name}"
    );
    assert_eq!(
        settled(&wrong(holding(name))),
        settled(&wrong(StagedRun::new(1))),
        "{name}"
    );
}

fn roll(faces: [u8; 3], shifts: &'static [i8]) -> impl Fn(StagedRun) -> Vec<Event> {
    move |scene| scene.landed(DICE, STAKE, faces).confirm(shifts)
}

/// A nudged triple at chinchiro, after a round at `table` that showed `faces`.
fn after(table: Table, faces: [u8; 3]) -> impl Fn(StagedRun) -> Vec<Event> {
    move |scene| {
        let mut scene = scene.landed(table, STAKE, faces);
        scene.confirm(&[]);
        roll([3, 3, 4], &[0, 0, -1])(scene)
    }
}

#[test]
fn a_payout_fires_only_when_its_conditions_hold() {
    let triple = || roll([3; 3], &[]);
    let cards = |three| move |scene| wolnam(scene, three).confirm(&[]);
    let hand = |hand| move |scene| blackjack(scene, hand).confirm(&[]);
    pays(
        "white-gloves",
        roll([3, 3, 4], &[0, 0, -1]),
        roll([3, 3, 5], &[0, 0, -2]),
    );
    pays("nail-polish", roll([1; 3], &[]), triple());
    pays("lead-pip", roll([6; 3], &[]), roll([4, 5, 6], &[]));
    pays("first-sale", triple(), after(DICE, [2; 3]));
    pays(
        "transit-card",
        after(Table::Slots, [2; 3]),
        after(DICE, [2; 3]),
    );
    pays(
        "roly-poly",
        after(Table::Slots, [1, 2, 4]),
        after(Table::Slots, [2; 3]),
    );
    pays(
        "taxi-meter",
        |scene| triple()(scene.set("hours", 1.into())),
        |scene| triple()(scene.set("hours", 2.into())),
    );
    pays("darning-needle", cards("3h 7d 5s"), cards("3h 8d 5s"));
    pays("dried-rose", hand("Ks 5h 6d"), |scene| {
        blackjack(scene, "Ks Qh").play(Action::Blackjack(
            crate::rules::tables::blackjack::BlackjackPlay::Stand,
        ))
    });
    pays("long-receipt", hand("Ks 2c 3h 6d"), hand("Ks 5h 6d"));
}

#[test]
fn a_least_win_turns_a_loss_and_insurance_softens_one() {
    assert_eq!(
        settled(&roll([3, 1, 2], &[])(holding("stepladder"))),
        Some(STAKE * figure!("stepladder", AtLeast).into())
    );
    assert_eq!(
        settled(&roll([4, 1, 2], &[])(holding("stepladder"))),
        Some(STAKE * -6)
    );
    assert_eq!(
        settled(&roll([4, 1, 2], &[])(holding("aunts-policy"))),
        Some((STAKE * -6).times(figure!("aunts-policy", Loss).into()))
    );
}

#[test]
fn a_growing_charm_adds_all_it_has_grown_to_later_wins() {
    let mut scene = holding("piggy-bank");
    let step = figure!("piggy-bank", Grow);
    for grown in 0..3 {
        assert_eq!(scene.seen().charms[0].grown(), Percent(step.0 * grown));
        scene = scene.landed(Table::Slots, STAKE, [3; 3]);
        assert_eq!(
            settled(&scene.confirm(&[])),
            Some((STAKE * 8).times(Percent(step.0 * grown).on_top().into()))
        );
        scene = scene.rolled(Table::Slots, [1, 2, 4]);
        scene.confirm(&[]);
    }
}

#[test]
fn free_nudges_add_no_heat_and_come_back_each_morning() {
    let mut scene = holding("talcum-powder");
    let free = scene.seen().at(DICE).free_nudges();
    for nudge in 1..=free + 1 {
        scene = scene.landed(DICE, STAKE, [3, 3, 4]);
        scene.confirm(&[0, 0, -1]);
        assert_eq!(scene.seen().seats.get(DICE).heat, u8::from(nudge > free));
    }
    assert_eq!(scene.next_day().seen().at(Table::Slots).free_nudges(), free);
}

#[test]
fn a_nudge_can_reach_further_and_wrap() {
    let preview = holding("coat-hanger")
        .landed(Table::Slots, STAKE, [7, 5, 4])
        .seen()
        .preview(nudges(&[0, 2, 3]))
        .unwrap();
    assert_eq!(preview.nudges, 3);
    let preview = holding("sandpaper")
        .rolled(DICE, [6, 1, 1])
        .seen()
        .preview(nudges(&[1]))
        .unwrap();
    assert_eq!(
        (preview.nudge_target.pieces(), preview.fired[0].effect),
        (vec![1; 3], RuleEffect::Wrap)
    );
}

#[test]
fn charms_change_risk_crowd_and_cooling() {
    let heat = numbers().heat.safe + 1;
    let plain = StagedRun::new(1).seen();
    assert_eq!(
        holding("grey-cardigan").seen().at(DICE).risk(heat),
        Percent::ZERO
    );
    assert_eq!(
        holding("grey-cardigan").seen().at(DICE).crowd(heat),
        plain.at(DICE).crowd(heat)
    );
    assert!(holding("mirror-shades").seen().at(DICE).risk(heat) < plain.at(DICE).risk(heat));
    assert!(holding("sequin-jacket").seen().at(DICE).crowd(heat) > plain.at(DICE).crowd(heat));
    let mut scene = holding("paper-fan")
        .heat(DICE, 6)
        .heat(Table::Slots, 6)
        .landed(DICE, STAKE, [3; 3]);
    scene.confirm(&[]);
    let seen = scene.next_day().seen();
    assert_eq!(
        seen.seats.get(DICE).heat - seen.seats.get(Table::Slots).heat,
        figure!("paper-fan", Cool)
    );
}

#[test]
fn a_pardon_works_once_and_a_bribe_softens_being_caught() {
    let hot = |name| {
        move |seed| {
            StagedRun::new(seed)
                .holding(&[name])
                .heat(DICE, 5)
                .landed(DICE, STAKE, [6, 6, 5])
        }
    };
    let Caught { scene, worth, .. } = caught(hot("lawyers-card"), &[0, 0, 1]);
    let seen = scene.seen();
    assert!(
        scene.purse().worth() > worth
            && seen.charms.is_empty()
            && seen.seats.get(DICE).barred_until.is_none()
    );
    let Caught { scene, worth, .. } = caught(hot("tonic-box"), &[0, 0, 1]);
    let until = Day::FIRST.plus(
        numbers()
            .heat
            .barred_days
            .saturating_add_signed(figure!("tonic-box", Bar)),
    );
    assert_eq!(
        (
            scene.purse().worth() - worth,
            scene.seen().seats.get(DICE).barred_until
        ),
        (STAKE * -6, Some(until))
    );
    assert_eq!(
        scene.seen().seats.get(DICE).heat,
        6 - figure!("tonic-box", Vent)
    );
}

#[test]
fn an_hour_is_given_back_only_so_often_and_only_for_the_top_stake() {
    let mut scene = holding("barley-tea").landed(DICE, LEAST_STAKE, [1, 3, 6]);
    scene.confirm(&[]);
    for _ in 0..4 {
        scene = scene.rolled(DICE, [1, 3, 6]);
        scene.confirm(&[]);
    }
    let daily = charm("barley-tea")
        .rules()
        .iter()
        .find_map(|rule| rule.daily)
        .unwrap();
    assert_eq!(scene.seen().today.hours, numbers().hours - 5 + daily);
}

#[test]
fn a_streak_can_be_longer_or_survive_a_loss() {
    let mut scene = wolnam(
        holding("hand-warmer").seat(Table::Wolnam, |seat| seat.streak = 3),
        "3h 9d 7s",
    );
    assert_eq!(settled(&scene.confirm(&[])), Some(STAKE * 8));
    let mut scene = wolnam(
        holding("bookmark").seat(Table::Wolnam, |seat| seat.streak = 2),
        "3h 9d Ks",
    );
    scene.confirm(&[]);
    assert_eq!(scene.seen().at(Table::Wolnam).streak_multiple(), 2);
}

#[test]
fn a_stuck_reel_stays_until_the_night_and_a_peek_shows_the_third_card() {
    let mut scene = holding("chewing-gum").landed(Table::Slots, STAKE, [6, 1, 2]);
    scene.confirm(&[1]);
    for _ in 0..5 {
        scene.play(Action::Bet(Table::Slots, STAKE));
        assert_eq!(scene.seen().nudge_target.unwrap().pieces()[0], 7);
        scene.confirm(&[]);
    }
    assert_eq!(
        scene.seen().at(Table::Slots).bias(RolledGame::Slots).stuck,
        Some(Face(7))
    );
    assert_eq!(
        scene
            .next_day()
            .seen()
            .at(Table::Slots)
            .bias(RolledGame::Slots)
            .stuck,
        None
    );
    let mut scene = holding("dental-mirror");
    let peeked = scene.seen().peeked;
    scene.play(Action::Bet(Table::Wolnam, STAKE));
    assert_eq!(
        (scene.seen().wolnam.third, StagedRun::new(1).seen().peeked),
        (peeked, None)
    );
}

#[test]
fn charms_change_the_day() {
    assert_eq!(
        holding("coffee-mix").next_day().seen().today.hours,
        numbers()
            .hours
            .saturating_add_signed(figure!("coffee-mix", Hours))
    );
    assert_eq!(
        holding("chess-clock")
            .seen()
            .at(Table::Marble)
            .rounds_left(),
        Some(2)
    );
    let scene = holding("doll-eyes").set("hours", 3.into());
    let paid = scene.purse().cash
        + scene
            .seen()
            .today
            .won(Units(3 * i32::from(figure!("doll-eyes", Wage))));
    assert_eq!(scene.next_day().purse().cash, paid);
    let top = |cash| holding("rat-trap").cash(cash).next_day().top(DICE);
    assert_eq!(
        top(Won(1_000)),
        top(Won(1_000_000)).times(figure!("rat-trap", Limit).into())
    );
}
