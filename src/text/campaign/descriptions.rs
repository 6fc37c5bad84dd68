//! What each charm, house rule, background and tier does.

use super::effects::rules_description;
use crate::rules::Percent;
use crate::rules::modes::campaign::{
    Background, Charm, HeldCharm, HouseRule, Rule, RuleEffect, RuleSource, Standing, Tier,
};
use crate::text::abilities::sentences;
use crate::text::{Phrase, abilities, jokers, say};

/// As it is on the shelf.
pub fn charm_description(charm: Charm) -> Phrase {
    if let Charm::Joker(joker) = charm {
        return say!("charm-at-poker", does = jokers::description(joker));
    }
    let description = rules_description(charm.rules());
    let changes_hours = |rule: &Rule| matches!(rule.does, RuleEffect::Hours(_));
    if charm.rules().iter().any(changes_hours) {
        // A day's hours are handed out in the morning, before the pawnshop is open.
        return sentences([description, say!("charm-from-morning")]);
    }
    description
}

/// With what it has grown to.
pub fn held_description(held: HeldCharm) -> Phrase {
    match (held.joker(), held.grown()) {
        (Some(joker), _) => say!("charm-at-poker", does = jokers::held(joker)),
        (None, Percent::ZERO) => charm_description(held.charm),
        (None, grown) => say!(
            "charm-grown",
            does = charm_description(held.charm),
            grown = grown
        ),
    }
}

/// What changes about a charm as it is used, in few words: how far it has grown, or how often it
/// may still act today.
pub fn charm_state(held: HeldCharm, standing: &Standing) -> Option<Phrase> {
    let grows = |rule: &Rule| matches!(rule.does, RuleEffect::Grow(_));
    match held.charm {
        Charm::Joker(_) => held.joker()?.grown().map(abilities::gain),
        Charm::Trinket(_) if held.charm.rules().iter().any(grows) => {
            Some(say!("state-grown", grown = held.grown()))
        }
        Charm::Trinket(trinket) => uses_left(RuleSource::Charm(trinket), standing),
    }
}

/// How often the rule from `source` that has a daily limit may still act today, if it has such a
/// rule.
pub fn uses_left(source: RuleSource, standing: &Standing) -> Option<Phrase> {
    let limited = standing
        .rules()
        .all()
        .find(|clause| clause.source == source && clause.rule.daily.is_some())?;
    let words = if limited.rule.does == RuleEffect::FreeNudge {
        say!("state-free")
    } else {
        say!("state-left")
    };
    Some(words.with("count", standing.today.uses_left(limited)?))
}

pub fn rule_description(rule: HouseRule) -> Phrase {
    rules_description(&rule.rules)
}

pub fn background_description(background: Background) -> Phrase {
    let cash = say!("background-cash", cash = background.cash());
    match background.rules() {
        [] => cash,
        rules => sentences([cash, rules_description(rules)]),
    }
}

/// What the tier adds to those before it.
pub fn tier_description(tier: Tier) -> Phrase {
    if tier.rules().is_empty() {
        return say!("tier-plain");
    }
    let description = rules_description(tier.rules());
    if Tier::all().any(|lower| lower < tier && !lower.rules().is_empty()) {
        return sentences([description, say!("tier-and-lower")]);
    }
    description
}
