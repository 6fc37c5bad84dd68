//! The kinds of hand, and what each is worth.

use serde::{Deserialize, Serialize};

use crate::rules::cards::{Card, Rank, Suit};
use crate::rules::scoring::{Piece, Shape, Tally};

/// Worst first.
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
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum HandKind {
    HighCard,
    Pair,
    TwoPair,
    #[serde(rename = "three-of-a-kind")]
    #[strum(serialize = "three-of-a-kind")]
    Trips,
    Straight,
    Flush,
    FullHouse,
    #[serde(rename = "four-of-a-kind")]
    #[strum(serialize = "four-of-a-kind")]
    Quads,
    StraightFlush,
}

impl HandKind {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// What abilities call it.
    pub fn shape(self) -> Shape {
        match self {
            Self::HighCard => Shape::Single,
            Self::Pair => Shape::Pair,
            Self::TwoPair => Shape::TwoPair,
            Self::Trips => Shape::Triple,
            Self::Straight => Shape::Run,
            Self::Flush => Shape::Flush,
            Self::FullHouse => Shape::FullHouse,
            Self::Quads => Shape::FourOfAKind,
            Self::StraightFlush => Shape::StraightFlush,
        }
    }

    /// The chips and the mult that a play starts from.
    pub fn base(self) -> ChipsAndMult {
        match self {
            Self::HighCard => ChipsAndMult::new(5, 1),
            Self::Pair => ChipsAndMult::new(10, 2),
            Self::TwoPair => ChipsAndMult::new(20, 2),
            Self::Trips => ChipsAndMult::new(30, 3),
            Self::Straight => ChipsAndMult::new(30, 4),
            Self::Flush => ChipsAndMult::new(35, 4),
            Self::FullHouse => ChipsAndMult::new(40, 4),
            Self::Quads => ChipsAndMult::new(60, 7),
            Self::StraightFlush => ChipsAndMult::new(100, 8),
        }
    }
}

/// The two halves of a score, before any joker.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ChipsAndMult {
    pub chips: u64,
    pub mult: u64,
}

impl ChipsAndMult {
    fn new(chips: u64, mult: u64) -> Self {
        Self { chips, mult }
    }

    pub fn tally(self) -> Tally {
        Tally::new(self.chips, self.mult)
    }
}

/// What a scoring card adds.
pub fn chips(rank: Rank) -> u64 {
    let suit = Suit::Spades;
    Piece::from(Card { rank, suit }).chips()
}
