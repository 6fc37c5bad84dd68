//! What the files of `assets/campaign` must hold for the rules to be sound.

use std::collections::BTreeSet;

use super::*;
use crate::rules::tables::marble::puzzles;

/// The rules of each thing that has some, and whether it is a charm.
fn rule_sets() -> Vec<(String, &'static [Rule], bool)> {
    let choices = Incident::all().flat_map(|incident| &incident.get().choices);
    let others = (HouseRule::all().map(|rule| (rule.name().to_owned(), &rule.get().rules[..])))
        .chain(choices.map(|choice| (choice.name.clone(), &choice.rules[..])))
        .chain(
            Background::ALL
                .iter()
                .map(|background| (background.name().to_owned(), background.rules())),
        )
        .chain(Tier::all().map(|tier| (format!("{tier:?}"), tier.rules())));
    let charms = Charm::all().map(|charm| (charm.name().to_owned(), charm.rules(), true));
    charms
        .chain(others.map(|(name, rules)| (name, rules, false)))
        .collect()
}

#[test]
fn there_is_enough_of_everything_and_no_name_comes_twice() {
    assert!(Trinket::all().count() >= 38 && Charm::all().count() >= 60);
    assert!(HouseRule::all().count() >= 10 && HouseRule::all().any(|rule| rule.gentle));
    assert!(Incident::all().count() >= 20);
    assert!(
        Background::ALL
            .iter()
            .all(|background| background.cash() > Won::ZERO)
    );
    assert!(Tier::all().skip(1).all(|tier| !tier.rules().is_empty()));
    for names in [
        Charm::all().map(Charm::name).collect::<Vec<_>>(),
        HouseRule::all().map(HouseRule::name).collect(),
        Incident::all().map(Incident::name).collect(),
    ] {
        assert_eq!(names.iter().collect::<BTreeSet<_>>().len(), names.len());
    }
}

#[test]
fn the_periods_climb_to_the_whole_debt() {
    let periods = &numbers().periods;
    assert!(
        periods.is_sorted_by(|one, next| one.last_day < next.last_day
            && one.mark > next.mark
            && one.unit < next.unit)
    );
    assert_eq!(
        periods.last().map(|last| (last.last_day, last.mark)),
        Some((Day::LAST, Won::ZERO))
    );
    assert!(TABLES.iter().all(|table| numbers().table(*table).hours > 0));
    assert!(numbers().shop.buy_back < Percent::WHOLE);
}

#[test]
fn every_rival_has_several_puzzles() {
    for rival in &numbers().rivals {
        assert!(
            puzzles(rival.moves).len() >= 15,
            "{rival:?} has {}",
            puzzles(rival.moves).len()
        );
    }
}

#[test]
fn every_rule_is_one_that_the_game_would_honour() {
    let standing = Standing::new(Background::default(), Tier::FIRST);
    let foreseen = |when: &RuleCondition| standing.at(DICE).foresee(*when).is_some();
    for (name, rules, is_charm) in rule_sets() {
        // Uses are counted by source.
        assert!(
            rules.iter().filter(|rule| rule.daily.is_some()).count() <= 1,
            "{name}"
        );
        for rule in rules {
            let sound = match rule.does {
                RuleEffect::FreeNudge => rule.daily.is_some() && rule.when.is_empty(),
                // Unlimited, it could make a day endless.
                RuleEffect::Refund(_) => rule.daily.is_some(),
                RuleEffect::Vent(_) => true,
                _ if rule.daily.is_some() => false,
                RuleEffect::AtLeast(_) | RuleEffect::Payout(_) | RuleEffect::Loss(_) => true,
                RuleEffect::Grow(_) => is_charm && !rule.when.iter().any(foreseen),
                RuleEffect::Pardon | RuleEffect::Grace => is_charm && rule.when.is_empty(),
                RuleEffect::Slots(_) => !is_charm,
                RuleEffect::Hours(_)
                | RuleEffect::Wage(_)
                | RuleEffect::Prices(_)
                | RuleEffect::Shelf(_) => rule.at == Scope::Everywhere && rule.when.is_empty(),
                _ => rule.when.iter().all(foreseen),
            };
            assert!(sound, "{name}: {rule:?}");
        }
    }
}

#[test]
fn every_place_has_a_verb() {
    let wider = rule_sets().into_iter().flat_map(|(_, rules, _)| rules);
    let wider: u8 = wider
        .map(|rule| {
            if let RuleEffect::Shelf(more) = rule.does {
                more
            } else {
                0
            }
        })
        .sum();
    // A morning's gift may join the offers.
    assert!(usize::from(numbers().shop.shelf + wider) < MOST_PLACES);
    assert!(usize::from(numbers().shop.slots) <= MOST_PLACES);
}

#[test]
fn every_morning_has_a_choice_for_the_penniless() {
    for incident in Incident::all() {
        let choices = &incident.choices;
        assert!(
            (2..=MOST_PLACES).contains(&choices.len()) && incident.days[0] > Day::FIRST,
            "{incident:?}"
        );
        assert_eq!(
            choices.last().map(IncidentChoice::cost),
            Some(Units(0)),
            "{incident:?}"
        );
        assert!(
            choices
                .iter()
                .all(|choice| choice.rules.is_empty() == (choice.days == 0)),
            "{incident:?}"
        );
        let mut chanced = choices
            .iter()
            .flat_map(|choice| &choice.gamble)
            .flat_map(|gamble| gamble.won.iter().chain(&gamble.lost));
        assert!(
            !chanced.any(|brings| matches!(brings, Consequence::Cash(Units(..0)))),
            "{incident:?}"
        );
    }
}
