//! Morning events.

use super::*;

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

/// What a choice can change, other than money and bars.
#[derive(Debug, PartialEq)]
struct Counts {
    hours: i32,
    /// At the dice.
    heat: i32,
    charms: usize,
    goodwill: i32,
    obligation: i32,
}

impl Counts {
    fn of(standing: &Standing) -> Self {
        Self {
            hours: standing.today.hours.into(),
            heat: standing.seats.get(DICE).heat.into(),
            charms: standing.charms.len(),
            goodwill: standing.tallies.goodwill,
            obligation: standing.tallies.obligation,
        }
    }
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
        let lucky = campaign_events(&events).any(|event| {
            matches!(
                event,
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
        let mut counts = Counts::of(&before);
        for brings in choice.brings.iter().chain(chanced) {
            match *brings {
                Consequence::Cash(units) => cash += before.today.won(units),
                Consequence::Debt(units) => debt += before.today.won(units),
                Consequence::Hours(hours) => counts.hours += i32::from(hours),
                Consequence::Heat(pips) => counts.heat += i32::from(pips),
                Consequence::Charm(_) => counts.charms += 1,
                Consequence::Goodwill(change) => counts.goodwill += i32::from(change),
                Consequence::Obligation(change) => counts.obligation += i32::from(change),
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
        counts.hours +=
            i32::from(seen.rules().hours_in_day()) - i32::from(before.rules().hours_in_day());
        assert_eq!(
            (scene.purse().cash, scene.purse().debt),
            (cash, debt),
            "{incident:?} {at}"
        );
        assert_eq!(Counts::of(&seen), counts);
        for day in 0..=choice.days {
            let holding = scene
                .seen()
                .rules()
                .all()
                .filter(|active| matches!(active.source, RuleSource::Answer(_)))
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
fn a_choice_that_lengthens_the_shelf_does_so_at_once() {
    let mut scene = morning(1, "stocktaking");
    scene.play(Action::Choose(0));
    assert_eq!(
        scene.seen().shop.shelf.len(),
        usize::from(numbers().shop.shelf) + 1
    );
}
