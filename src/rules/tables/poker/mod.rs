//! Joker poker: score chips × mult with a few plays and discards, and jokers that bend the sums.

pub mod hand;
pub mod joker;
pub mod ladder;
mod round;
pub mod score;

use serde::{Deserialize, Serialize};

pub use hand::HandKind;
pub use joker::{HeldJoker, Joker};
pub use round::{Allowance, PokerRound};
pub use score::Scoring;

use crate::rules::Refusal;
use crate::rules::cards::{self, Card};

pub const HAND: usize = 8;
/// The most cards in one play or discard.
pub const MOST_CARDS: usize = 5;
pub const PLAYS: u8 = 4;
pub const DISCARDS: u8 = 3;
pub const SLOTS: usize = 5;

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

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum PokerEvent {
    /// A round begins, with a newly shuffled deck and an empty hand.
    Opened {
        target: u64,
        plays: u8,
        discards: u8,
    },
    /// Cards that came into the hand, in order.
    Drew(Vec<Card>),
    /// `total` is the round's score with this play.
    Played {
        scoring: Scoring,
        total: u64,
    },
    Discarded(Vec<Card>),
    /// A growing joker is now at `growth`, which is 0 if it has been reset.
    Grew {
        slot: usize,
        growth: u32,
    },
    /// A round of the ladder, counted from 1, has been won.
    Cleared {
        round: usize,
    },
    Offered(Vec<Joker>),
    Picked {
        joker: Joker,
        slot: usize,
        replaced: Option<Joker>,
    },
    Skipped,
    Reordered {
        from: usize,
        to: usize,
    },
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

impl From<PokerRefusal> for Refusal {
    fn from(illegal: PokerRefusal) -> Self {
        Self::Poker(illegal)
    }
}

/// Whether `cards` could be one play: one to five, all different.
pub fn check_cards(cards: &[Card]) -> Result<(), PokerRefusal> {
    if !(1..=MOST_CARDS).contains(&cards.len()) {
        return Err(PokerRefusal::CardCount(cards.len()));
    }
    cards::first_twin(cards).map_or(Ok(()), |card| Err(PokerRefusal::CardTwice(card)))
}

/// A round as the player sees it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct PokerView {
    /// In the order drawn.
    pub hand: Vec<Card>,
    /// The cards still to come, sorted.
    pub deck: Vec<Card>,
    pub target: u64,
    pub score: u64,
    pub plays: u8,
    pub discards: u8,
    pub jokers: Vec<HeldJoker>,
    /// The kinds of hand played so far this round.
    pub played: Vec<HandKind>,
    /// `None` for a round on its own.
    pub ladder: Option<ladder::LadderView>,
}

impl PokerView {
    /// What playing `cards` would score. No joker leaves anything to chance, so this is exact.
    pub fn preview(&self, cards: &[Card]) -> Result<Scoring, PokerRefusal> {
        round::check_held(&self.hand, cards)?;
        Ok(score::play(cards, &self.context()))
    }

    /// For [`score::Scorer`], which weighs a play without keeping its steps.
    pub fn context(&self) -> score::PlayContext<'_> {
        let Self {
            hand,
            plays,
            discards,
            jokers,
            played,
            ..
        } = self;
        score::PlayContext {
            hand,
            plays: *plays,
            discards: *discards,
            deck: self.deck.len(),
            jokers,
            played,
        }
    }
}
