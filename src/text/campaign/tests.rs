use std::collections::BTreeSet;

use unicode_width::UnicodeWidthStr;

use super::*;
use crate::rules::Won;
use crate::rules::modes::campaign::{
    Background, Charm, FiredRule, HeldCharm, HouseRule, Incident, RuleEffect, RuleSource, Standing,
    Tier, Trinket,
};
use crate::rules::purse::Purse;
use crate::rules::town::OPENING_DEBT;
use crate::text::{Lang, Phrase};

/// Each is said differently from the rest, in at most `widest` columns.
fn assert_distinct(phrases: impl IntoIterator<Item = Phrase> + Clone, widest: usize) {
    for lang in Lang::ALL {
        let mut said = BTreeSet::new();
        for words in phrases.clone().into_iter().map(|phrase| lang.say(&phrase)) {
            assert!(
                (1..=widest).contains(&words.width()),
                "{words:?} is {} columns",
                words.width()
            );
            assert!(
                said.insert(words.clone()),
                "{words:?} is said of two things"
            );
        }
    }
}

#[test]
fn every_charm_has_its_own_name_flavour_and_description() {
    assert_distinct(Charm::all().map(charm_name), 18);
    assert_distinct(Charm::all().map(charm_flavour), 80);
    assert_distinct(Charm::all().map(charm_description), 135);
}

#[test]
fn every_house_rule_background_and_tier_has_its_own_words() {
    assert_distinct(HouseRule::all().map(rule_name), 18);
    assert_distinct(HouseRule::all().map(rule_description), 130);
    let backgrounds = || Background::ALL.iter().copied();
    assert_distinct(backgrounds().map(background_name), 18);
    assert_distinct(backgrounds().map(background_flavour), 80);
    assert_distinct(backgrounds().map(background_description), 155);
    assert_distinct(Tier::all().map(tier_name), 18);
    assert_distinct(Tier::all().map(tier_description), 80);
}

#[test]
fn every_morning_event_and_choice_has_its_own_words() {
    let standing = Standing::new(Background::Clerk, Tier::FIRST);
    let purse = Purse {
        debt: OPENING_DEBT,
        ..Purse::default()
    };
    assert_distinct(Incident::all().map(incident_title), 18);
    assert_distinct(Incident::all().map(incident_text), 150);
    for incident in Incident::all() {
        let choices = 0..incident.choices.len();
        assert_distinct(choices.clone().map(|at| choice_label(incident, at)), 30);
        assert_distinct(
            choices.map(|at| choice_outcome(incident, at, &standing, purse)),
            150,
        );
    }
}

#[test]
fn every_rule_can_be_told_as_it_fires() {
    for trinket in Trinket::all() {
        for rule in &trinket.rules {
            let firing = FiredRule {
                source: RuleSource::Charm(trinket),
                effect: rule.does,
                amount: Won::ZERO,
            };
            let paying = FiredRule {
                amount: Won(500),
                ..firing
            };
            assert_distinct([fired(firing), fired(paying)], 64);
        }
    }
}

#[test]
fn a_description_carries_the_figures_of_the_data() {
    let rule = |source: &str| rules_description(&[toml::from_str(source).unwrap()]);
    let vent = rule(
        "at = 'chinchiro'\nwhen = [{ line = 'pair' }, 'honest']\ndoes = { vent = 2 }\ndaily = 1",
    );
    assert_eq!(
        Lang::En.say(&vent),
        "At Chinchiro, heat falls by 2 (once a day) on a pair with no nudge."
    );
    assert_eq!(
        Lang::Ko.say(&vent),
        "친치로에서 밀지 않고 페어가 나오면 하루 한 번까지 의심이 2 내려간다."
    );
    assert_eq!(
        Lang::En.say(&rule("when = ['last-hour']\ndoes = { payout = 225 }")),
        "Wins pay 2.25 times as much in the day's last hour."
    );
}

#[test]
fn several_rules_at_one_table_are_one_sentence() {
    let lead = Charm::all().find(|charm| charm.name() == "lead-pip");
    let words = charm_description(lead.unwrap());
    assert_eq!(
        Lang::En.say(&words),
        "At Chinchiro, a 6 is 3 times as likely as another face, \
         and wins pay 45% more on two or three 6s."
    );
    assert_eq!(
        Lang::Ko.say(&words),
        "친치로에서 6이 다른 숫자보다 3배 잘 나오고, 6이 둘 이상이면 배당이 45% 늘어난다."
    );
}

#[test]
fn no_rule_is_told_as_a_formula() {
    let mut all = Vec::from_iter(Trinket::all().map(Charm::Trinket).map(charm_description));
    all.extend(HouseRule::all().map(rule_description));
    all.extend(Background::ALL.iter().copied().map(background_description));
    all.extend(Tier::all().map(tier_description));
    for words in &all {
        for lang in Lang::ALL {
            assert!(!lang.say(words).contains(['×', '−', ':']), "{words:?}");
        }
        assert!(Lang::Ko.say(words).ends_with("다."), "{words:?}");
    }
}

#[test]
fn a_charm_that_has_grown_says_how_far() {
    let grows = |charm: &Charm| {
        charm
            .rules()
            .iter()
            .any(|rule| matches!(rule.does, RuleEffect::Grow(_)))
    };
    let held = HeldCharm {
        charm: Charm::all().find(grows).unwrap(),
        resale: Won::ZERO,
        growth: 135,
    };
    assert!(
        Lang::En
            .say(&held_description(held))
            .ends_with("Now +135%.")
    );
}

#[test]
fn the_help_is_said_in_full() {
    let standing = Standing::new(Background::Magician, Tier::LAST);
    assert_distinct([help(&standing), help_pawnshop(&standing)].concat(), 400);
}

#[test]
fn a_charm_that_lengthens_the_day_says_when_it_starts() {
    let coffee = Charm::all()
        .find(|charm| charm.name() == "coffee-mix")
        .unwrap();
    assert_eq!(
        Lang::En.say(&charm_description(coffee)),
        "The day is 2 hours longer. It starts the next morning."
    );
}
