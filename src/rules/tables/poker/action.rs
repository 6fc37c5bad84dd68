//! The player's moves, and why one may be refused.

use serde::{Deserialize, Serialize};

use super::MOST_CARDS;
use crate::rules::cards::{self, Card};

/// Offers and slots are counted from 0.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PokerAction {
    Play(Vec<Card>),
    Discard(Vec<Card>),
    /// Takes a joker on offer, in place of the one in slot `replace`.
    /// With no slot named it goes last; or, if all are full, the leftmost joker makes way.
    Pick {
        offer: usize,
        replace: Option<usize>,
    },
    /// Takes none of the jokers on offer.
    Skip,
    /// Takes a joker out of the row and puts it back at another place.
    Reorder {
        from: usize,
        to: usize,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum PokerVerb {
    Play,
    Discard,
    Pick,
    Skip,
    Reorder,
}

impl PokerVerb {
    pub const ALL: [Self; 5] = [
        Self::Play,
        Self::Discard,
        Self::Pick,
        Self::Skip,
        Self::Reorder,
    ];
}

impl PokerAction {
    pub fn verb(&self) -> PokerVerb {
        match self {
            Self::Play(_) => PokerVerb::Play,
            Self::Discard(_) => PokerVerb::Discard,
            Self::Pick { .. } => PokerVerb::Pick,
            Self::Skip => PokerVerb::Skip,
            Self::Reorder { .. } => PokerVerb::Reorder,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum PokerRefusal {
    CardCount(usize),
    CardTwice(Card),
    NotInHand(Card),
    AlreadyInHand(Card),
    NoDiscards,
    PickFirst,
    NothingOffered,
    NoSuchOffer { offers: usize },
    NoSuchJoker { held: usize },
    NothingToReorder,
}

/// Whether `cards` could be one play: one to five, all different.
pub fn check_cards(cards: &[Card]) -> Result<(), PokerRefusal> {
    if !(1..=MOST_CARDS).contains(&cards.len()) {
        return Err(PokerRefusal::CardCount(cards.len()));
    }
    cards::first_twin(cards).map_or(Ok(()), |card| Err(PokerRefusal::CardTwice(card)))
}

/// Whether `cards` could be one play from `hand`.
pub(super) fn check_held(hand: &[Card], cards: &[Card]) -> Result<(), PokerRefusal> {
    check_cards(cards)?;
    match cards.iter().find(|card| !hand.contains(card)) {
        Some(stray) => Err(PokerRefusal::NotInHand(*stray)),
        None => Ok(()),
    }
}
