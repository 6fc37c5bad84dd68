//! The opening, collections, house rules, morning events and endings.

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
        assert!(seen.rules().all().map(|clause| clause.rule).eq(rules));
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
        news(&events).any(|news| matches!(news, CampaignEvent::NewPeriod { .. }))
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

fn morning(seed: u64, name: &str) -> StagedRun {
    StagedRun::new(seed).next_day().set("incident", json!(name))
}

#[test]
fn a_morning_event_must_be_answered_with_a_choice_that_can_be_paid_for() {
    let mut scene = morning(1, "fever").cash(Won(1));
    let needed = scene
        .seen()
        .today
        .won(Incident::named("fever").unwrap().choices[0].cost());
    scene.refuses(Action::Sleep, Refusal::ChooseFirst);
    scene.refuses(Action::Choose(0), Refusal::NoCash { needed });
    scene.refuses(Action::Choose(3), Refusal::NoSuchChoice { choices: 3 });
    scene.play(Action::Choose(2));
    scene.refuses(Action::Choose(2), Refusal::NothingToChoose);
}

#[test]
fn every_choice_brings_exactly_what_it_lists() {
    let choices = Incident::all().flat_map(|incident| {
        incident
            .get()
            .choices
            .iter()
            .enumerate()
            .map(move |choice| (incident, choice))
    });
    for (seed, (incident, (at, choice))) in (0..).zip(choices) {
        let mut scene = morning(seed, incident.name()).heat(DICE, 3);
        let before = scene.seen();
        let purse = scene.purse();
        let events = scene.play(Action::Choose(at));
        let lucky = news(&events).any(|news| {
            matches!(
                news,
                CampaignEvent::Chose {
                    lucky: Some(true),
                    ..
                }
            )
        });
        let chanced = choice
            .gamble
            .iter()
            .flat_map(|gamble| if lucky { &gamble.won } else { &gamble.lost });
        let mut cash = purse.cash;
        let mut debt = purse.debt;
        let mut counts = [before.today.hours.into(), 3, 0, 0, 0];
        for brings in choice.brings.iter().chain(chanced) {
            match *brings {
                Consequence::Cash(units) => cash += before.today.won(units),
                Consequence::Debt(units) => debt += before.today.won(units),
                Consequence::Hours(hours) => counts[0] += i32::from(hours),
                Consequence::Heat(pips) => counts[1] += i32::from(pips),
                Consequence::Charm(_) => counts[2] += 1,
                Consequence::Goodwill(change) => counts[3] += i32::from(change),
                Consequence::Obligation(change) => counts[4] += i32::from(change),
                Consequence::Bar { table, days } => {
                    assert_eq!(
                        scene.seen().seats.get(table).barred_until,
                        Some(before.today.day.plus(days))
                    )
                }
                Consequence::Unbar => {}
            }
        }
        let seen = scene.seen();
        counts[0] +=
            i32::from(seen.rules().hours_in_day()) - i32::from(before.rules().hours_in_day());
        assert_eq!(
            (scene.purse().cash, scene.purse().debt),
            (cash, debt),
            "{incident:?} {at}"
        );
        let Tallies {
            goodwill,
            obligation,
            ..
        } = seen.tallies;
        assert_eq!(
            [
                seen.today.hours.into(),
                seen.seats.get(DICE).heat.into(),
                seen.charms.len() as i32,
                goodwill,
                obligation
            ],
            counts
        );
        for day in 0..=choice.days {
            let holding = scene
                .seen()
                .rules()
                .all()
                .filter(|clause| matches!(clause.source, RuleSource::Answer(_)))
                .count();
            assert_eq!(
                holding,
                if day < choice.days {
                    choice.rules.len()
                } else {
                    0
                }
            );
            scene = scene.next_day();
        }
    }
}

#[test]
fn the_ending_follows_from_how_the_run_was_played() {
    let needs = &numbers().endings;
    let plain = Tallies {
        caught: 1,
        ..Tallies::default()
    };
    for (tallies, won, lost) in [
        (plain, Ending::Free, Ending::Collected),
        (Tallies::default(), Ending::Ghost, Ending::Collected),
        (
            Tallies {
                caught: needs.legend_caught,
                ..plain
            },
            Ending::Legend,
            Ending::Collected,
        ),
        (
            Tallies {
                goodwill: needs.goodwill,
                ..plain
            },
            Ending::Feast,
            Ending::NightBoat,
        ),
        (
            Tallies {
                obligation: needs.obligation,
                ..plain
            },
            Ending::Partner,
            Ending::Hired,
        ),
    ] {
        let scene = |cash| {
            StagedRun::new(1)
                .day(Day::LAST)
                .cash(cash)
                .set("tallies", json!(tallies))
        };
        assert_eq!(
            scene(OPENING_DEBT).play(Action::Sleep).last(),
            Some(&Event::Ended(won))
        );
        assert_eq!(
            scene(OPENING_DEBT).play(Action::Repay(OPENING_DEBT)).last(),
            Some(&Event::Ended(won))
        );
        assert_eq!(
            scene(OPENING_DEBT - Won(1)).play(Action::Sleep).last(),
            Some(&Event::Ended(lost))
        );
        assert!(won.is_win() && !lost.is_win());
    }
}

#[test]
fn nobody_is_ruined_who_has_a_charm_to_sell() {
    for (charms, ending) in [(&[][..], Some(Ending::Ruined)), (&["baton"], None)] {
        let mut scene = StagedRun::new(1).holding(charms);
        scene.play(Action::Borrow(scene.seen().today.won(numbers().credit)));
        scene = scene.cash(LEAST_STAKE).landed(DICE, LEAST_STAKE, [1, 3, 6]);
        scene.confirm(&[]);
        assert_eq!(scene.0.ending(), ending);
    }
}

#[test]
fn a_choice_that_lengthens_the_shelf_does_so_at_once() {
    let mut scene = morning(1, "stocktaking");
    scene.play(Action::Choose(0));
    assert_eq!(
        scene.seen().shop.shelf.len(),
        usize::from(numbers().shop.shelf) + 1
    );
}
