//! Gathers the rules that the player is under, from all their sources.

use crate::rules::modes::campaign::active_rule::{ActiveRule, RuleSource};
use crate::rules::modes::campaign::charm::Charm;
use crate::rules::modes::campaign::effect::{EffectKind, Rule, RuleEffect, Scope};
use crate::rules::modes::campaign::numbers::{Units, numbers};
use crate::rules::modes::campaign::start::{Background, Tier};
use crate::rules::modes::campaign::state::{CharmRow, HouseRules, MorningEvents, Today};
use crate::rules::tables::LEAST_STAKE;
use crate::rules::{Percent, Won};

#[derive(Clone, Copy)]
pub struct Rulebook<'a> {
    pub charms: &'a CharmRow,
    pub mornings: &'a MorningEvents,
    pub house_rules: &'a HouseRules,
    pub background: Background,
    pub tier: Tier,
    pub today: &'a Today,
}

impl Rulebook<'_> {
    /// Every rule, whether or not its conditions hold, in the order that they act.
    pub fn all(self) -> impl Iterator<Item = ActiveRule> + use<> {
        self.matching(|_| true).into_iter()
    }

    /// Bots ask thousands of times a day and mostly find none, which costs no allocation.
    pub fn matching(self, is_wanted: impl Fn(&Rule) -> bool) -> Vec<ActiveRule> {
        let mut found = Vec::new();
        let mut add = |source, rules: &'static [Rule], grown| {
            for rule in rules {
                if is_wanted(rule) {
                    found.push(ActiveRule {
                        source,
                        rule,
                        grown,
                    });
                }
            }
        };
        for held in self.charms.iter() {
            if let Charm::Trinket(trinket) = held.charm {
                add(RuleSource::Charm(trinket), held.charm.rules(), held.grown());
            }
        }
        for answer in self.mornings.lasting(self.today.day) {
            if let Some(choice) = answer.choice() {
                add(RuleSource::Answer(answer), &choice.rules, Percent::ZERO);
            }
        }
        if let Some(house_rule) = self.house_rules.on(self.today.day) {
            let source = RuleSource::HouseRule(house_rule);
            add(source, &house_rule.get().rules, Percent::ZERO);
        }
        let source = RuleSource::Background(self.background);
        add(source, self.background.rules(), Percent::ZERO);
        for tier in Tier::all().take(self.tier.number().into()) {
            add(RuleSource::Tier(tier), tier.rules(), Percent::ZERO);
        }
        found
    }

    /// The rules of one kind that hold everywhere and always.
    pub fn in_town(self, kind: EffectKind) -> Vec<ActiveRule> {
        self.matching(|rule| rule.does.kind() == kind && is_unconditional(rule))
    }

    /// The figure of each such rule that `figure` can read, as `RuleEffect::try_as_hours` does.
    pub(super) fn figures<T>(
        self,
        figure: fn(RuleEffect) -> Option<T>,
    ) -> impl Iterator<Item = T> + use<T> {
        self.matching(|rule| figure(rule.does).is_some() && is_unconditional(rule))
            .into_iter()
            .filter_map(move |active| figure(active.rule.does))
    }

    /// The hours that a day begins with.
    pub fn hours_in_day(self) -> u8 {
        add_all(numbers().hours, self.figures(RuleEffect::try_as_hours))
    }

    /// What the hours still unspent would earn, if the night came now.
    pub fn wage(self) -> Won {
        let hourly: i32 = self.figures(RuleEffect::try_as_wage).map(i32::from).sum();
        self.today.won(Units(hourly * i32::from(self.today.hours)))
    }
}

fn is_unconditional(rule: &Rule) -> bool {
    rule.at == Scope::Everywhere && rule.when.is_empty()
}

/// `base` with every change added, kept within a `u8`.
pub(super) fn add_all<T: Into<i16>>(base: u8, changes: impl Iterator<Item = T>) -> u8 {
    let change: i16 = changes.map(T::into).sum();
    (i16::from(base) + change).clamp(0, u8::MAX.into()) as u8
}

/// `amount` multiplied by each share in turn.
pub(super) fn scale_by_all(mut amount: Won, shares: impl Iterator<Item = Percent>) -> Won {
    for share in shares {
        amount = amount.times(share.into());
    }
    amount
}

/// Prices and limits are cut down to a figure that is easy to read.
pub(super) fn round_down(amount: Won) -> Won {
    LEAST_STAKE * (amount.0 / LEAST_STAKE.0)
}
