//! What is chosen before a campaign begins, from `assets/campaign/starts.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::Rule;
use crate::data::data_file;
use crate::rules::Won;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Starts {
    background: BTreeMap<Background, BackgroundEntry>,
    tier: Vec<TierEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BackgroundEntry {
    cash: Won,
    rules: Vec<Rule>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TierEntry {
    rules: Vec<Rule>,
}

static STARTS: LazyLock<Starts> =
    LazyLock::new(|| data_file!("assets/campaign/starts.toml").parse_toml());

/// Who the player was before the stock fell. All four are open from the first run.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Background {
    #[default]
    Clerk,
    Magician,
    Courier,
    Heir,
}

impl Background {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The cash that day 1 begins with.
    pub fn cash(self) -> Won {
        STARTS
            .background
            .get(&self)
            .map_or(Won::ZERO, |start| start.cash)
    }

    pub fn rules(self) -> &'static [Rule] {
        STARTS
            .background
            .get(&self)
            .map_or(&[], |start| &start.rules)
    }
}

/// How hard a campaign is, from 1 to 5. The rules allow any; it is for the records to say which
/// have been opened.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Tier(u8);

impl Tier {
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(5);

    pub fn new(number: u8) -> Option<Self> {
        (Self::FIRST.0..=Self::LAST.0)
            .contains(&number)
            .then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// What this tier adds. The rules of every tier before it hold as well.
    pub fn rules(self) -> &'static [Rule] {
        STARTS
            .tier
            .get(usize::from(self.0 - Self::FIRST.0))
            .map_or(&[], |tier| &tier.rules)
    }
}

impl Default for Tier {
    fn default() -> Self {
        Self::FIRST
    }
}

impl TryFrom<u8> for Tier {
    type Error = &'static str;
    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::new(number).ok_or("not a tier")
    }
}
