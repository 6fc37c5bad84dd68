//! The kinds of content, as their files write them.

use serde::Deserialize;

use super::list::Named;
use super::numbers::{Instalments, StartingKit};
use crate::rules::modes::hustle::venue::Venue;
use crate::rules::scoring::{Ability, Condition, Effect, PieceChange, Rarity, Source, Ware};
use crate::rules::{Day, Percent};

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Charm {
    pub id: String,
    pub rarity: Rarity,
    /// Whether a player can follow it on their first nights, before they know of heat or tricks.
    #[serde(default, rename = "plain")]
    pub is_plain: bool,
    /// How many times it can be spent. 0 for one that lasts.
    #[serde(default)]
    pub charges: u32,
    /// The entry whose picture it borrows, if it has none of its own.
    pub picture: Option<String>,
    pub abilities: Vec<Ability>,
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trick {
    pub id: String,
    pub price: u32,
    #[serde(default)]
    pub lasts: Lasting,
    pub picture: Option<String>,
    pub abilities: Vec<Ability>,
}

/// How long a trick's abilities are in play once it is used.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lasting {
    #[default]
    Round,
    Night,
}

/// What `abilities` do to a piece that the player points at, if anything.
pub fn piece_change(abilities: &[Ability]) -> Option<PieceChange> {
    Source::new(abilities).effects().find_map(|effect| {
        if let Effect::Change(change) = *effect {
            Some(change)
        } else {
            None
        }
    })
}

/// A mark or a favour: nothing but what it does.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upgrade {
    pub id: String,
    pub abilities: Vec<Ability>,
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boss {
    pub id: String,
    /// The first stretch in which they may be met, from 1.
    pub from: u8,
    pub picture: Option<String>,
    /// Their twist. They sit only where all of it can act.
    pub abilities: Vec<Ability>,
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Job {
    pub id: String,
    /// What makes a scored round count.
    #[serde(rename = "if")]
    pub conditions: Vec<Condition>,
    /// How many must count. With 0, none may, and the whole night must be played.
    pub times: u8,
    #[serde(default)]
    pub tips: u32,
    pub gift: Option<Ware>,
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Background {
    pub id: String,
    /// A trick that comes back every night, and lasts for a round.
    pub cheat: Vec<Ability>,
    #[serde(default)]
    pub abilities: Vec<Ability>,
    #[serde(default)]
    pub tips: u32,
    /// In place of the usual pieces.
    #[serde(default)]
    pub kit: StartingKit,
}

/// A set start, which bends the game.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    pub id: String,
    /// From 1.
    pub tier: usize,
    pub background: String,
    /// If they are listed, there are no others.
    pub tables: Option<Vec<Venue>>,
    pub wares: Option<Vec<Ware>>,
    /// What the player starts with, beside the background's tips.
    #[serde(default)]
    pub charms: Vec<String>,
    #[serde(default)]
    pub tips: u32,
    /// In place of the background's pieces.
    #[serde(default)]
    pub kit: StartingKit,
    #[serde(default)]
    pub abilities: Vec<Ability>,
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tier {
    pub id: String,
    /// What a point pays on this tier, beside the usual.
    pub pay: Percent,
    /// In place of the usual. A tier that pays more asks for more early on, or its first weeks
    /// could not be lost.
    pub instalments: Option<Instalments>,
    /// These hold on every tier above it too.
    pub abilities: Vec<Ability>,
}

/// A morning event.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Incident {
    pub id: String,
    /// The last day on which it can come, if its answers would be no use after that.
    pub until: Option<Day>,
    pub choices: Vec<Answer>,
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Answer {
    pub id: String,
    /// In tips.
    #[serde(default)]
    pub price: u32,
    /// Those that act when `used` act at once. The rest hold to the end of the run.
    #[serde(default)]
    pub abilities: Vec<Ability>,
    /// These two decide only the ending.
    #[serde(default)]
    pub goodwill: i32,
    #[serde(default)]
    pub obligation: i32,
}

macro_rules! named_by_id {
    ($($kind:ty),*) => {
        $(impl Named for $kind {
            fn name(&self) -> &str {
                &self.id
            }
        })*
    };
}

named_by_id!(
    Charm, Trick, Upgrade, Boss, Job, Background, Challenge, Tier, Incident
);
