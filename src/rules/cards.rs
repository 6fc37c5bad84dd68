//! Playing cards, shared by every card table.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::chance::Chance;

pub const DECK: usize = Suit::ALL.len() * Rank::KING.0 as usize;

/// Ace 1 to king 13.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Rank(u8);

impl Rank {
    pub const ACE: Self = Self(1);
    pub const KING: Self = Self(13);

    pub fn new(number: u8) -> Option<Self> {
        (Self::ACE.0..=Self::KING.0)
            .contains(&number)
            .then_some(Self(number))
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (Self::ACE.0..=Self::KING.0).map(Self)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    /// Its number, but with every face as 10.
    pub fn pips(self) -> u8 {
        self.0.min(10)
    }

    pub fn label(self) -> &'static str {
        [
            "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K",
        ][usize::from(self.0 - 1)]
    }
}

impl TryFrom<u8> for Rank {
    type Error = &'static str;
    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::new(number).ok_or("a rank is 1 to 13")
    }
}

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Suit {
    Spades,
    Hearts,
    Diamonds,
    Clubs,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Diamonds, Self::Clubs];

    pub fn is_red(self) -> bool {
        matches!(self, Self::Hearts | Self::Diamonds)
    }

    pub fn letter(self) -> char {
        match self {
            Self::Spades => 's',
            Self::Hearts => 'h',
            Self::Diamonds => 'd',
            Self::Clubs => 'c',
        }
    }
}

/// Written, in saves and JSON alike, as `As` or `10h`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Card {
    pub rank: Rank,
    pub suit: Suit,
}

impl Card {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Suit::ALL
            .into_iter()
            .flat_map(|suit| Rank::all().map(move |rank| Self { rank, suit }))
    }

    /// One card from a fresh deck.
    pub fn draw(chance: &mut Chance) -> Self {
        let suit = Suit::ALL[chance.index(Suit::ALL.len())];
        Self {
            rank: Rank(1 + chance.below(Rank::KING.0.into()) as u8),
            suit,
        }
    }

    pub fn shuffled_deck(chance: &mut Chance) -> Vec<Self> {
        let mut deck: Vec<Self> = Self::all().collect();
        chance.pick_to_front(&mut deck, usize::MAX);
        deck
    }
}

/// The first card that comes a second time.
pub fn first_twin<'a>(cards: impl IntoIterator<Item = &'a Card>) -> Option<Card> {
    let mut met = [[false; Rank::KING.0 as usize]; Suit::ALL.len()];
    for card in cards {
        let was_met = &mut met[card.suit as usize][usize::from(card.rank.0 - 1)];
        if *was_met {
            return Some(*card);
        }
        *was_met = true;
    }
    None
}

pub fn are_different<'a>(cards: impl IntoIterator<Item = &'a Card>) -> bool {
    first_twin(cards).is_none()
}

impl fmt::Display for Card {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.rank.label(), self.suit.letter())
    }
}

impl From<Card> for String {
    fn from(card: Card) -> Self {
        card.to_string()
    }
}

impl TryFrom<String> for Card {
    type Error = &'static str;
    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::all()
            .find(|card| text.strip_suffix(card.suit.letter()) == Some(card.rank.label()))
            .ok_or("not a card")
    }
}
