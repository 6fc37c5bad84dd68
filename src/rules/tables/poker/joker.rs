//! Jokers: data in `assets/jokers.toml`, over the effects defined here.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::hand::{Bend, HandKind};
use crate::data::data_file;
use crate::rules::cards::{Card, Rank, Suit};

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

/// What one firing adds to a play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Gain {
    Chips(u64),
    Mult(u64),
    /// Multiplies the mult by this many hundredths.
    Times(u64),
}

impl Gain {
    /// `count` of these as one. Multipliers add up: three of ×1.5 are ×2.5.
    pub fn stacked(self, count: u64) -> Self {
        match self {
            Self::Chips(chips) => Self::Chips(chips.saturating_mul(count)),
            Self::Mult(mult) => Self::Mult(mult.saturating_mul(count)),
            Self::Times(times) => Self::Times(
                times
                    .saturating_sub(100)
                    .saturating_mul(count)
                    .saturating_add(100),
            ),
        }
    }
}

/// Which cards an effect is about.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CardFilter {
    Any,
    Suit(Suit),
    Ranks(Vec<Rank>),
}

impl CardFilter {
    pub fn has(&self, card: Card) -> bool {
        match self {
            Self::Any => true,
            Self::Suit(suit) => card.suit == *suit,
            Self::Ranks(ranks) => ranks.contains(&card.rank),
        }
    }
}

/// Something that is true of a play, or not.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum JokerCondition {
    Always,
    Holds(HandKind),
    /// No more cards than this are played.
    AtMost(usize),
    /// The scoring cards show at least this many suits.
    Suits(usize),
    /// The played cards add up to a number that ends in this digit, with an ace as 1 and a face as
    /// 10.
    SumEndsIn(u8),
    FirstPlay,
    LastPlay,
    NoDiscards,
    /// This kind of hand has been played before in the round.
    Repeat,
    /// It has not.
    Novel,
}

/// Something to count as a play is made.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Count {
    Discards,
    /// Cards left in the deck.
    Deck,
    /// Cards played that do not score.
    Kickers,
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(tag = "on", rename_all = "kebab-case", deny_unknown_fields)]
pub enum JokerEffect {
    /// Fires once, if the play is right.
    Play {
        when: JokerCondition,
        gain: Gain,
    },
    /// Fires each time that one of these cards scored.
    Scored {
        cards: CardFilter,
        gain: Gain,
    },
    /// Fires for each of these cards that stays in the hand.
    Kept {
        cards: CardFilter,
        gain: Gain,
    },
    /// Fires once, with a gain for each thing counted.
    Each {
        count: Count,
        gain: Gain,
    },
    /// Grows before a play that is right, and fires with all it has grown. If `resets`, any other
    /// play wipes it.
    Grow {
        when: JokerCondition,
        gain: Gain,
        #[serde(default)]
        resets: bool,
    },
    /// Grows for each of these cards discarded, and fires with all it has grown.
    Hoard {
        cards: CardFilter,
        gain: Gain,
    },
    /// These cards score once more, if the play is right.
    Retrigger {
        cards: CardFilter,
        when: JokerCondition,
    },
    /// Fires and retriggers as the joker on its left does.
    Echo,
    Bend {
        rule: Bend,
    },
    /// Changes what a round starts with.
    Deal {
        plays: i8,
        discards: i8,
    },
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    id: String,
    rarity: Rarity,
    effects: Vec<JokerEffect>,
}

#[derive(Debug, Deserialize)]
struct Catalogue {
    joker: Vec<Entry>,
}

static CATALOGUE: LazyLock<Catalogue> =
    LazyLock::new(|| data_file!("assets/jokers.toml").parse_toml());

/// One of the jokers of the catalogue. Saves name it by its id.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&'static str")]
pub struct Joker(usize);

impl Joker {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..CATALOGUE.joker.len()).map(Self)
    }

    pub fn named(id: &str) -> Option<Self> {
        Self::all().find(|joker| joker.id() == id)
    }

    pub fn id(self) -> &'static str {
        &self.entry().id
    }

    pub fn rarity(self) -> Rarity {
        self.entry().rarity
    }

    pub fn effects(self) -> &'static [JokerEffect] {
        &self.entry().effects
    }

    fn entry(self) -> &'static Entry {
        &CATALOGUE.joker[self.0]
    }
}

impl From<Joker> for &'static str {
    fn from(joker: Joker) -> Self {
        joker.id()
    }
}

impl TryFrom<String> for Joker {
    type Error = &'static str;
    fn try_from(id: String) -> Result<Self, Self::Error> {
        Self::named(&id).ok_or("not a joker")
    }
}

/// A joker in a slot, with how far it has grown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeldJoker {
    pub joker: Joker,
    pub growth: u32,
}

impl HeldJoker {
    pub fn new(joker: Joker) -> Self {
        Self { joker, growth: 0 }
    }

    /// What it has grown to, if it is a joker that grows.
    pub fn grown(self) -> Option<Gain> {
        for effect in self.joker.effects() {
            if let JokerEffect::Grow { gain, .. } | JokerEffect::Hoard { gain, .. } = effect {
                return Some(gain.stacked(self.growth.into()));
            }
        }
        None
    }
}
