//! A feat is a short story, told in beats. Whoever plays them in their order has done it.

use serde::{Deserialize, Serialize};

use super::list::{Id, Named};
use crate::rules::Percent;
use crate::rules::scoring::{Condition, Ware};

/// ```toml
/// beats = [{ on = "caught", and = ["last-night"] }, { on = "win" }]
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Feat {
    pub id: String,
    pub opens: Option<Unlock>,
    pub beats: Vec<Beat>,
    /// Any of these sends the story back to its start, unless it was the beat that came next.
    #[serde(default)]
    pub unless: Vec<Beat>,
}

impl Named for Feat {
    fn name(&self) -> &str {
        &self.id
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Unlock {
    Charm(String),
    Background(String),
}

impl Unlock {
    pub fn id(&self) -> &str {
        let (Self::Charm(id) | Self::Background(id)) = self;
        id
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Beat {
    #[serde(rename = "on")]
    pub cue: Cue,
    /// As an ability would ask them, of the game before the move.
    #[serde(rename = "if", default)]
    pub conditions: Vec<Condition>,
    #[serde(rename = "and", default)]
    pub circumstances: Vec<Circumstance>,
}

/// Something that has just happened.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cue {
    SitDown,
    /// One that scores, and is not caught.
    Round,
    Caught,
    WalkAway,
    Trick,
    Cheat,
    JobDone,
    Record,
    BossBeaten,
    BossMissed,
    /// An instalment is paid.
    Collection,
    PromiseKept,
    PromiseBroken,
    Skip,
    Buy(Ware),
    Sale,
    Pass,
    PuzzleWon,
    /// The lottery is decided.
    Draw,
    Win,
}

/// What only a feat can ask. Each share is of the stretch's instalment.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Circumstance {
    LastNight,
    /// This one or a higher.
    Tier(usize),
    Challenge,
    Daily,
    /// The round's pay, or the take that is pocketed or lost, is at least this share.
    Worth(Percent),
    /// Cash and the take are now no more than this share.
    Holding(Percent),
    Doubled,
    /// A ticket has matched at least so many.
    Matches(u8),
    /// Baek's book has been won.
    Book,
}

/// Some of an edition's feats, of which there are no more than 64.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Feats(u64);

impl Feats {
    pub const NONE: Self = Self(0);

    pub fn is_empty(&self) -> bool {
        *self == Self::NONE
    }

    pub fn has(self, feat: Id<Feat>) -> bool {
        self.0 >> feat.index() & 1 == 1
    }
}

impl FromIterator<Id<Feat>> for Feats {
    fn from_iter<I: IntoIterator<Item = Id<Feat>>>(feats: I) -> Self {
        Self(feats.into_iter().fold(0, |all, it| all | 1 << it.index()))
    }
}
