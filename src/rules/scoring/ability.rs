//! The language in which content says what it does.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::condition::{Condition, Count};
use super::piece::PieceFilter;
use super::rule::{Rule, Setting};
use super::tally::Gain;

/// When `trigger` comes and every condition holds, the effects happen.
///
/// ```toml
/// { on = { scored = "odd" }, if = ["risky"], do = [{ mult = 3 }] }
/// { on = "round", per = "heat", do = [{ chips = 20 }] }
/// { on = "always", do = [{ add = { safe-heat = 1 } }] }
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    #[serde(rename = "on")]
    pub trigger: Trigger,
    #[serde(rename = "if", default)]
    pub conditions: Vec<Condition>,
    /// The effects count once for each of these.
    pub per: Option<Count>,
    #[serde(rename = "do")]
    pub effects: Vec<Effect>,
}

impl Ability {
    pub fn acts_when_used(&self) -> bool {
        self.trigger == Trigger::When(Moment::Used)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trigger {
    /// For as long as it is in play.
    Always,
    /// Once for each round that scores.
    Round,
    /// For each of these pieces that scores. A mark asks only about its own piece.
    Scored(PieceFilter),
    /// For each of these that is left out of a round that scores.
    Kept(PieceFilter),
    /// For each of these that is discarded or rethrown.
    Discarded(PieceFilter),
    When(Moment),
}

/// Something that happens apart from scoring.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Moment {
    /// The trick that has this ability is used.
    Used,
    SitDown,
    /// A night ends, and the player has not been caught.
    WalkAway,
    Caught,
    /// A round is lost, or scores nothing.
    Miss,
    /// Any trick is used.
    Trick,
    /// The background's own cheat is used.
    Cheat,
    JobDone,
    /// A table's record is broken.
    Record,
    BossBeaten,
    BossMissed,
    Collection,
    Purchase,
    /// Another charm is sold.
    Sale,
    Reroll,
    /// A prize is turned down.
    Pass,
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Effect {
    // In scoring.
    Chips(u64),
    Mult(u64),
    /// Multiplies the mult by this many hundredths.
    Times(u64),
    /// The piece scores once more.
    Again,
    /// The piece adds nothing, and sets nothing off.
    Mute,
    /// Grows by this. All that has grown is added to every round that scores.
    Grow(Gain),
    /// Loses all that has grown.
    Reset,

    // For as long as it is in play.
    /// Scores as this neighbour does, in a round that meets the conditions.
    Copy(Neighbour),
    /// A piece with this number scores beside every shape.
    Carry(u8),
    Add(BTreeMap<Setting, i32>),
    Rule(Rule),

    // At once.
    Tips(i32),
    /// At the table that is being played.
    Heat(i8),
    HeatEverywhere(i8),
    /// Uses up one of the charm's charges. With the last, the charm is gone.
    Spend,
    /// Raises the shape that scored last, as a lesson does.
    Study,
    /// A pick of items of this kind.
    Gift(Ware),
    /// Changes the piece that the player points at.
    Change(PieceChange),
}

impl Effect {
    /// What it adds to a score each time, if that never changes.
    pub fn gain(&self) -> Option<Gain> {
        match *self {
            Self::Chips(chips) => Some(Gain::Chips(chips)),
            Self::Mult(mult) => Some(Gain::Mult(mult)),
            Self::Times(times) => Some(Gain::Times(times)),
            Self::Again
            | Self::Mute
            | Self::Grow(_)
            | Self::Reset
            | Self::Copy(_)
            | Self::Carry(_)
            | Self::Add(_)
            | Self::Rule(_)
            | Self::Tips(_)
            | Self::Heat(_)
            | Self::HeatEverywhere(_)
            | Self::Spend
            | Self::Study
            | Self::Gift(_)
            | Self::Change(_) => None,
        }
    }

    /// What it grows by, if it grows.
    pub fn growth(&self) -> Option<Gain> {
        if let Self::Grow(gain) = *self {
            Some(gain)
        } else {
            None
        }
    }

    pub fn rule(&self) -> Option<Rule> {
        if let Self::Rule(rule) = *self {
            Some(rule)
        } else {
            None
        }
    }

    /// What it adds to `setting`.
    pub fn added_to(&self, setting: Setting) -> i32 {
        if let Self::Add(amounts) = self {
            amounts.get(&setting).copied().unwrap_or(0)
        } else {
            0
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Neighbour {
    Left,
    Right,
}

/// What a trick does to one piece, for the round. It is no nudge, and adds no heat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum PieceChange {
    /// As far below the highest number as it was above the lowest.
    Flip,
    Highest,
    Lowest,
    Up,
    Down,
    /// Takes the number of the piece before it. The first takes that of the last.
    Match,
    /// Is thrown, spun or dealt again.
    Redraw,
    /// Changes numbers with the piece up the player's sleeve, which stays there from night to
    /// night.
    Palm,
}

/// A kind of thing that the pawnshop sells.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Ware {
    Charm,
    Trick,
    Lesson,
    Doctoring,
    Favour,
}

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Rarity {
    Common,
    Uncommon,
    Rare,
}
