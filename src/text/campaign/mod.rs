//! The campaign in words. Whatever states a rule is written from that rule's data, so it cannot
//! drift.

mod choices;
mod effects;
mod help;
#[cfg(test)]
mod tests;
mod wording;

pub use choices::{brought, choice_label, choice_outcome, incident_text, incident_title};
pub use effects::{fired, rules_description};
pub use help::{help, help_pawnshop, help_tables};

use super::{Phrase, jokers, say};
use crate::rules::modes::campaign::{
    Background, Charm, HeldCharm, HouseRule, Percent, Rule, RuleEffect, RuleSource, Standing, Tier,
};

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

/// A [`Charm`] as it is on the shelf, or a [`HeldCharm`] one with what it has grown to.
pub fn charm_description(charm: impl Described) -> Phrase {
    charm.description()
}

pub trait Described {
    fn description(self) -> Phrase;
}

impl Described for Charm {
    fn description(self) -> Phrase {
        match self {
            // A day's hours are handed out in the morning, before the pawnshop is open.
            Self::Trinket(_)
                if self
                    .rules()
                    .iter()
                    .any(|rule| matches!(rule.does, RuleEffect::Hours(_))) =>
            {
                sentences(rules_description(self.rules()), say!("charm-from-morning"))
            }
            Self::Trinket(_) => rules_description(self.rules()),
            Self::Joker(joker) => say!("charm-at-poker", does = jokers::description(joker)),
        }
    }
}

impl Described for HeldCharm {
    fn description(self) -> Phrase {
        match (self.joker(), self.grown()) {
            (Some(held), _) => say!("charm-at-poker", does = jokers::held(held)),
            (None, Percent::ZERO) => self.charm.description(),
            (None, grown) => say!(
                "charm-grown",
                does = self.charm.description(),
                grown = percent(grown)
            ),
        }
    }
}

/// What changes about a charm as it is used, in few words: how far it has grown, or how often it
/// may still act today.
pub fn charm_state(held: HeldCharm, standing: &Standing) -> Option<Phrase> {
    let grows = |rule: &Rule| matches!(rule.does, RuleEffect::Grow(_));
    match held.charm {
        Charm::Joker(_) => held.joker()?.grown().map(jokers::gain),
        Charm::Trinket(_) if held.charm.rules().iter().any(grows) => {
            Some(say!("state-grown", grown = percent(held.grown())))
        }
        Charm::Trinket(trinket) => uses_left(RuleSource::Charm(trinket), standing),
    }
}

/// How often the rule from `source` that has a daily limit may still act today, if it has such a
/// rule.
pub fn uses_left(source: RuleSource, standing: &Standing) -> Option<Phrase> {
    let limited = standing
        .clauses()
        .find(|clause| clause.source == source && clause.rule.daily.is_some())?;
    let words = if limited.rule.does == RuleEffect::FreeNudge {
        say!("state-free")
    } else {
        say!("state-left")
    };
    Some(words.with("count", standing.uses_left(limited)?))
}

pub fn rule_name(rule: HouseRule) -> Phrase {
    Phrase::of("house-rule", rule.name())
}

pub fn rule_description(rule: HouseRule) -> Phrase {
    rules_description(&rule.rules)
}

pub fn background_name(background: Background) -> Phrase {
    Phrase::of("background", background.name())
}

pub fn background_flavour(background: Background) -> Phrase {
    Phrase::new(format!("background-{}-flavour", background.name()))
}

pub fn background_description(background: Background) -> Phrase {
    let cash = say!("background-cash", cash = background.cash());
    match background.rules() {
        [] => cash,
        rules => sentences(cash, rules_description(rules)),
    }
}

pub fn tier_name(tier: Tier) -> Phrase {
    Phrase::of("tier", &tier.number().to_string())
}

/// What the tier adds to those before it.
pub fn tier_description(tier: Tier) -> Phrase {
    match tier.rules() {
        [] => say!("tier-plain"),
        rules
            if Tier::all()
                .take_while(|lower| *lower < tier)
                .all(|lower| lower.rules().is_empty()) =>
        {
            rules_description(rules)
        }
        rules => sentences(rules_description(rules), say!("tier-and-lower")),
    }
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

/// `15%`, and unlike a chance it may pass 100.
pub fn percent(share: Percent) -> String {
    format!("{}%", share.0)
}

pub fn sentences(first: Phrase, second: Phrase) -> Phrase {
    say!("campaign-sentences", first = first, second = second)
}

/// "a, b, c", or `None` of nothing.
pub fn listed(items: impl IntoIterator<Item = Phrase>) -> Option<Phrase> {
    items
        .into_iter()
        .reduce(|first, second| say!("campaign-list", first = first, second = second))
}
