//! The opening, collections and house rules.

use super::*;
use crate::rules::bank::BankEvent;

fn first_night(cash: Won, charms: &[&str]) -> (StagedRun, Vec<Event>) {
    let mut scene = StagedRun::new(1)
        .day(numbers().periods[0].last_day)
        .cash(cash)
        .holding(charms);
    let warned = scene.0.defaults_by_sleeping();
    let events = scene.play(Action::Sleep);
    assert_eq!(warned, scene.0.ending().is_some());
    (scene, events)
}

fn first_due() -> Won {
    OPENING_DEBT - numbers().periods[0].mark
}

#[test]
fn the_run_opens_with_the_loan() {
    for background in Background::ALL.iter().copied() {
        let mut scene = StagedRun(Run::new(Setup {
            background,
            ..Setup::new(Mode::Campaign, Seed(1))
        }));
        scene.refuses(Action::Bet(DICE, LEAST_STAKE), Refusal::AnswerFirst);
        assert_eq!(
            scene.0.clone().apply(&Action::No),
            Ok(vec![Event::Ended(Ending::Declined)])
        );
        scene.play(Action::Yes);
        assert_eq!(
            (scene.purse().cash, scene.purse().debt),
            (background.cash(), OPENING_DEBT)
        );
        let seen = scene.seen();
        assert!(
            seen.house_rules.0[0].gentle
                && seen.house_rules.0.len() == numbers().periods.len()
                && seen.mornings.incident.is_none()
        );
    }
}

#[test]
fn each_tier_keeps_the_rules_of_those_before() {
    for tier in Tier::all() {
        let seen = StagedRun::of(Setup {
            tier,
            ..Setup::new(Mode::Campaign, Seed(1))
        })
        .seen();
        let rules = Tier::all()
            .filter(|lower| *lower <= tier)
            .flat_map(Tier::rules);
        assert!(seen.rules().all().map(|active| active.rule).eq(rules));
    }
}

#[test]
fn the_collector_takes_what_is_short_and_no_more() {
    let (scene, events) = first_night(first_due() + Won(7), &[]);
    assert!(events.contains(&Event::Bank(BankEvent::Collected {
        amount: first_due()
    })));
    assert_eq!(
        (scene.purse().cash, scene.purse().debt),
        (Won(7), numbers().periods[0].mark)
    );
    assert!(
        campaign_events(&events).any(|event| matches!(event, CampaignEvent::NewPeriod { .. }))
            == scene.seen().house_rules.on(Day::LAST).is_some()
    );
    assert_eq!(
        first_night(first_due() - Won(1), &[]).0.0.ending(),
        Some(Ending::Defaulted)
    );
}

#[test]
fn charms_are_pawned_only_if_that_saves_the_run() {
    let (scene, _) = first_night(first_due() - Won(1), &["baton", "megaphone"]);
    assert_eq!(
        (
            scene.0.ending(),
            scene.seen().charms.len(),
            scene.purse().cash
        ),
        (None, 1, Won(4_999))
    );
    let (scene, _) = first_night(first_due() - Won(10_001), &["baton", "megaphone"]);
    assert_eq!(
        (scene.0.ending(), scene.seen().charms.len()),
        (Some(Ending::Defaulted), 2)
    );
}

#[test]
fn a_doctors_note_excuses_one_collection_but_not_the_last() {
    let (scene, _) = first_night(Won(500), &["doctors-note"]);
    assert_eq!(
        (
            scene.0.ending(),
            scene.seen().charms.len(),
            scene.purse().cash
        ),
        (None, 0, Won(500))
    );
    assert_eq!(
        first_night(first_due(), &["doctors-note"])
            .0
            .seen()
            .charms
            .len(),
        1
    );
    let mut last = StagedRun::new(1).day(Day::LAST).holding(&["doctors-note"]);
    assert_eq!(
        last.play(Action::Sleep).last(),
        Some(&Event::Ended(Ending::Collected))
    );
}

#[test]
fn loans_stop_above_the_last_mark_and_cannot_meet_a_collection() {
    let [first, second] = [numbers().periods[0], numbers().periods[1]];
    let mut scene = StagedRun::new(1)
        .day(first.last_day)
        .cash(first_due() - Won(1));
    scene.play(Action::Borrow(first.won(numbers().credit)));
    assert!(matches!(
        scene.0.offer(Verb::Borrow),
        Err(Refusal::NoCredit { .. })
    ));
    assert!(scene.0.defaults_by_sleeping());
    assert_eq!(
        StagedRun::new(1)
            .day(second.last_day)
            .seen()
            .today
            .ceiling(),
        first.mark + second.won(numbers().credit)
    );
}

#[test]
fn a_house_rule_holds_for_its_own_period() {
    let rules = json!(["curfew", "open-all-night", "monsoon", "new-felt"]);
    let scene = StagedRun::new(1)
        .set("house_rules", rules)
        .day(Day(6))
        .next_day();
    assert!(scene.seen().today.hours < numbers().hours);
    assert!(scene.next_day().seen().today.hours > numbers().hours);
}
