//! The words for the campaign's things that are written by hand, not made from their rules.

use crate::rules::modes::campaign::{Background, Charm, HouseRule, Incident, RuleSource, Tier};
use crate::text::{Phrase, jokers};

pub fn charm_name(charm: Charm) -> Phrase {
    match charm {
        Charm::Trinket(trinket) => Phrase::of("charm", trinket.name()),
        Charm::Joker(joker) => jokers::name(joker),
    }
}

pub fn charm_flavour(charm: Charm) -> Phrase {
    match charm {
        Charm::Trinket(trinket) => Phrase::new(format!("charm-{}-flavour", trinket.name())),
        Charm::Joker(joker) => jokers::flavour(joker),
    }
}

pub fn rule_name(rule: HouseRule) -> Phrase {
    Phrase::of("house-rule", rule.name())
}

pub fn background_name(background: Background) -> Phrase {
    Phrase::of("background", background.name())
}

pub fn background_flavour(background: Background) -> Phrase {
    Phrase::new(format!("background-{}-flavour", background.name()))
}

pub fn tier_name(tier: Tier) -> Phrase {
    Phrase::of("tier", &tier.number().to_string())
}

/// The charm, house rule, morning event, background or tier that a rule comes from.
pub fn source_name(source: RuleSource) -> Phrase {
    match source {
        RuleSource::Charm(trinket) => charm_name(Charm::Trinket(trinket)),
        RuleSource::HouseRule(rule) => rule_name(rule),
        RuleSource::Answer(answer) => incident_title(answer.incident),
        RuleSource::Background(background) => background_name(background),
        RuleSource::Tier(tier) => tier_name(tier),
    }
}

pub fn incident_title(incident: Incident) -> Phrase {
    Phrase::of("incident", incident.name())
}

pub fn incident_text(incident: Incident) -> Phrase {
    Phrase::new(format!("incident-{}-text", incident.name()))
}

/// `at` counts the incident's choices from 0.
pub fn choice_label(incident: Incident, at: usize) -> Phrase {
    match incident.choices.get(at) {
        Some(choice) => Phrase::new(format!("choice-{}-{}", incident.name(), choice.name)),
        None => Phrase::verbatim(""),
    }
}
