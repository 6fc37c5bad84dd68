//! A rule together with where it comes from.

use serde::{Deserialize, Serialize};

use super::charm::{HouseRule, Trinket};
use super::effect::{Rule, RuleEffect};
use super::incident::Answer;
use super::start::{Background, Tier};
use crate::rules::{Percent, Won};

/// Where a rule comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RuleSource {
    Charm(Trinket),
    HouseRule(HouseRule),
    /// A morning's choice.
    Answer(Answer),
    Background(Background),
    Tier(Tier),
}

/// A rule that the player is under.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ActiveRule {
    pub source: RuleSource,
    pub rule: &'static Rule,
    /// How far its charm has [grown](RuleEffect::Grow).
    pub grown: Percent,
}

impl ActiveRule {
    pub(super) fn fired(self) -> FiredRule {
        FiredRule {
            source: self.source,
            effect: self.rule.does,
            amount: Won::ZERO,
        }
    }
}

/// A rule acting.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct FiredRule {
    pub source: RuleSource,
    /// A charm that has grown pays as an [`RuleEffect::Payout`].
    pub effect: RuleEffect,
    /// What it added to the round's net, or took from it. Zero for an effect that is not about
    /// that.
    pub amount: Won,
}
