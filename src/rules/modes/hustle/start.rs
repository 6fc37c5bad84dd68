//! What is chosen before a Hustle begins.

use serde::{Deserialize, Serialize};

use super::content::{Background, Challenge, Content, Edition, EditionNumber, Feats, Id, Tier};
use crate::rules::Seed;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct HustleStart {
    pub edition: EditionNumber,
    pub tier: Id<Tier>,
    pub background: Id<Background>,
    /// Whether the game is brought in a piece at a time.
    pub is_first_run: bool,
    /// Whether it is a day's run, whose seed is that date.
    #[serde(default)]
    pub is_daily: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenge: Option<Id<Challenge>>,
    /// The feats that the player had not done. The charms that they open are left out.
    #[serde(default, skip_serializing_if = "Feats::is_empty")]
    pub undone: Feats,
    /// If it has, the ids here are those of the run's own content, and not of the edition's.
    #[serde(default)]
    pub has_packs: bool,
}

impl Default for HustleStart {
    fn default() -> Self {
        Self {
            edition: EditionNumber::NEWEST,
            tier: Id::FIRST,
            background: Id::FIRST,
            is_first_run: false,
            is_daily: false,
            challenge: None,
            undone: Feats::NONE,
            has_packs: false,
        }
    }
}

impl HustleStart {
    /// The usual start for `content`.
    pub fn of(content: &Edition) -> Self {
        Self {
            edition: content.number(),
            has_packs: content.has_packs(),
            ..Self::default()
        }
    }

    pub fn challenge(id: Id<Challenge>, content: &Edition) -> Self {
        let challenge = &content.challenges[id];
        let background = content.backgrounds.named(&challenge.background);
        Self {
            tier: content.tiers.numbered(challenge.tier).unwrap_or(Id::FIRST),
            background: background.unwrap_or(Id::FIRST),
            challenge: Some(id),
            ..Self::of(content)
        }
    }

    /// The backgrounds take turns, day by day.
    pub fn daily(date: Seed, content: &Edition) -> Self {
        let turn = date.0 % content.backgrounds.len() as u64;
        let background = content.backgrounds.ids().nth(turn as usize);
        let tier = content.tiers.numbered(content.numbers.daily.tier);
        Self {
            tier: tier.unwrap_or(Id::FIRST),
            background: background.unwrap_or(Id::FIRST),
            is_daily: true,
            ..Self::of(content)
        }
    }

    /// From 1.
    pub fn tier_number(self) -> usize {
        self.tier.index() + 1
    }

    /// Whether the player chose the tier, and so has won it by winning the run.
    pub fn counts_for_tier(self) -> bool {
        !self.is_daily && !self.has_packs && self.challenge.is_none()
    }

    /// Whether a run can begin so with `content`.
    pub fn fits(self, content: &Edition) -> bool {
        self.edition == content.number()
            && self.has_packs == content.has_packs()
            && !(self.is_first_run && (self.has_packs || self.challenge.is_some()))
            && self.names_only(content)
    }

    fn names_only(self, content: &Content) -> bool {
        content.tiers.has(self.tier)
            && content.backgrounds.has(self.background)
            && self.challenge.is_none_or(|id| content.challenges.has(id))
    }
}
