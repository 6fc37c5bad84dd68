//! A die's face, a reel's symbol or a card.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::rules::cards::{Card, Rank, Suit};

/// A mark, by its place in the [`Scorer`](super::Scorer)'s list of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Mark(pub u8);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Piece {
    /// An ace is 1 and a king 13.
    pub number: u8,
    /// Only a card has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub suit: Option<Suit>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mark: Option<Mark>,
}

impl Piece {
    /// A face or a symbol with no mark.
    pub fn plain(number: u8) -> Self {
        Self {
            number,
            suit: None,
            mark: None,
        }
    }

    pub fn card(self) -> Option<Card> {
        Some(Card {
            rank: Rank::new(self.number)?,
            suit: self.suit?,
        })
    }

    /// Its number, but with every face card as 10.
    pub fn pips(self) -> u8 {
        self.number.min(10)
    }

    /// What it adds when it scores: its pips, or 11 for an ace.
    pub fn chips(self) -> u64 {
        if self.suit.is_some() && self.number == Rank::ACE.number() {
            11
        } else {
            self.pips().into()
        }
    }
}

impl From<Card> for Piece {
    fn from(card: Card) -> Self {
        Self {
            suit: Some(card.suit),
            ..Self::plain(card.rank.number())
        }
    }
}

/// A piece as it lies on a table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Placed {
    pub piece: Piece,
    /// Where it lies, as its table counts. `None` for one that an ability brings along.
    pub place: Option<u8>,
    pub is_nudged: bool,
    pub is_watched: bool,
    /// Whether it came after the round's first throw or deal.
    pub is_fresh: bool,
}

impl From<Piece> for Placed {
    fn from(piece: Piece) -> Self {
        Self {
            piece,
            place: None,
            is_nudged: false,
            is_watched: false,
            is_fresh: false,
        }
    }
}

/// Bots score millions of rounds, so a table's worth of pieces is kept off the heap.
pub type Pieces = SmallVec<[Placed; 12]>;

/// Which pieces an ability is about.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum PieceFilter {
    Any,
    Suit(Suit),
    Numbers(Vec<u8>),
    Odd,
    Even,
    /// The highest number that its table has.
    Top,
    Nudged,
    Untouched,
    Watched,
    Marked,
    Fresh,
}

impl PieceFilter {
    /// `highest` is the highest number at the table.
    pub fn has(&self, placed: Placed, highest: u8) -> bool {
        let Piece { number, suit, mark } = placed.piece;
        match self {
            Self::Any => true,
            Self::Suit(wanted) => suit == Some(*wanted),
            Self::Numbers(numbers) => numbers.contains(&number),
            Self::Odd => number % 2 == 1,
            Self::Even => number % 2 == 0,
            Self::Top => number == highest,
            Self::Nudged => placed.is_nudged,
            Self::Untouched => !placed.is_nudged,
            Self::Watched => placed.is_watched,
            Self::Marked => mark.is_some(),
            Self::Fresh => placed.is_fresh,
        }
    }
}
