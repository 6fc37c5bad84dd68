//! Charms and house rules, from `assets/campaign`, and the slots that charms share with jokers.

use serde::{Deserialize, Serialize};

use super::effect::Rule;
use super::listed::{Id, listed};
use crate::rules::scoring::Rarity;
use crate::rules::tables::poker::{self, Joker};
use crate::rules::{Percent, Won};

/// A way to play that several charms serve.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Family {
    /// Load the bowl at chinchiro.
    Dice,
    /// Own the slot machine.
    Reels,
    /// Keep a streak alive at the card tables.
    Cards,
    /// Score at poker.
    Jokers,
    /// Run hot and play to the crowd.
    Showman,
    /// Nudge often and never be noticed.
    Ghost,
    /// Work the whole street, and the clock.
    Rover,
    /// Live to the next collection.
    Survivor,
}

impl Family {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }
}

pub type Trinket = Id<TrinketEntry>;

/// A charm that is not a joker.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TrinketEntry {
    name: String,
    pub rarity: Rarity,
    pub family: Family,
    pub rules: Vec<Rule>,
}
listed!(TrinketEntry, "charms.toml");

pub type HouseRule = Id<HouseRuleEntry>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HouseRuleEntry {
    name: String,
    /// Whether it may fall on the first week.
    #[serde(default)]
    pub gentle: bool,
    pub rules: Vec<Rule>,
}
listed!(HouseRuleEntry, "house-rules.toml");

/// Anything that the pawnshop sells. No two have the same name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Charm {
    Trinket(Trinket),
    Joker(Joker),
}

impl Charm {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Trinket::all()
            .map(Self::Trinket)
            .chain(Joker::all().map(Self::Joker))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Trinket(trinket) => trinket.name(),
            Self::Joker(joker) => joker.id(),
        }
    }

    pub fn rarity(self) -> Rarity {
        match self {
            Self::Trinket(trinket) => trinket.rarity,
            Self::Joker(joker) => joker.rarity(),
        }
    }

    pub fn family(self) -> Family {
        match self {
            Self::Trinket(trinket) => trinket.family,
            Self::Joker(_) => Family::Jokers,
        }
    }

    /// A joker has none: what it does is [`Joker::abilities`].
    pub fn rules(self) -> &'static [Rule] {
        match self {
            Self::Trinket(trinket) => &trinket.get().rules,
            Self::Joker(_) => &[],
        }
    }
}

/// A charm in one of the player's slots.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeldCharm {
    pub charm: Charm,
    /// What the pawnshop gives for it.
    pub resale: Won,
    /// Read it through [`Self::grown`] or [`Self::joker`].
    pub growth: u32,
}

impl HeldCharm {
    /// What a trinket has [grown](super::RuleEffect::Grow) to add to winnings.
    pub fn grown(self) -> Percent {
        if self.joker().is_some() {
            Percent::ZERO
        } else {
            Percent(self.growth)
        }
    }

    pub fn joker(self) -> Option<poker::HeldJoker> {
        match self.charm {
            Charm::Joker(joker) => Some(poker::HeldJoker {
                joker,
                growth: self.growth,
            }),
            Charm::Trinket(_) => None,
        }
    }
}
