//! Counting a hand, and judging it against the dealer's.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::rules::Won;
use crate::rules::cards::{Card, Rank};
use crate::rules::money::Multiple;

pub const BEST: u8 = 21;
pub const DEALER_STANDS: u8 = 17;
pub const NATURAL_PAYS: Multiple = Multiple::percent(150);
/// What an ace adds by counting as 11.
const ACE_BONUS: u8 = 10;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct HandTotal {
    /// With every ace as 1. Only one ace can ever be 11, so which one does not matter.
    pub(super) hard: u8,
    pub(super) ace: bool,
}

impl HandTotal {
    pub fn of(cards: &[Card]) -> Self {
        let mut total = Self::default();
        for card in cards {
            total = total.plus(card.rank);
        }
        total
    }

    pub fn plus(self, rank: Rank) -> Self {
        Self {
            hard: self.hard.saturating_add(rank.pips()),
            ace: self.ace || rank == Rank::ACE,
        }
    }

    /// Whether an ace is counting as 11.
    pub fn is_soft(self) -> bool {
        self.ace && self.hard <= BEST - ACE_BONUS
    }

    pub fn points(self) -> u8 {
        if self.is_soft() {
            self.hard + ACE_BONUS
        } else {
            self.hard
        }
    }

    /// With every ace as 1.
    pub fn hard(self) -> u8 {
        self.hard
    }

    pub fn is_bust(self) -> bool {
        self.hard > BEST
    }
}

pub(super) fn is_natural(cards: &[Card]) -> bool {
    cards.len() == 2 && HandTotal::of(cards).points() == BEST
}

pub(super) fn may_split(first: Rank, second: Rank) -> bool {
    first.pips() == second.pips()
}

/// The second cards that would make a natural of `up`.
pub(super) fn naturals(up: Rank) -> impl Iterator<Item = Rank> {
    Rank::all().filter(move |hole| HandTotal::default().plus(up).plus(*hole).points() == BEST)
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hand {
    pub cards: Vec<Card>,
    pub doubled: bool,
    pub stood: bool,
}

impl Hand {
    pub fn total(&self) -> HandTotal {
        HandTotal::of(&self.cards)
    }

    pub fn is_pair(&self) -> bool {
        matches!(self.cards[..], [first, second] if may_split(first.rank, second.rank))
    }

    /// What rides on this hand, in a round opened for `opening`.
    pub fn stake(&self, opening: Won) -> Won {
        if self.doubled { opening * 2 } else { opening }
    }

    pub fn first_rank(&self) -> Option<Rank> {
        Some(self.cards.first()?.rank)
    }
}

/// How one hand came out, best first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Natural,
    DealerBust,
    Win,
    Push,
    Lose,
    Bust,
    DealerNatural,
}

impl Verdict {
    /// Between two totals, neither of them a natural.
    pub fn between(player: u8, dealer: u8) -> Self {
        if player > BEST {
            return Self::Bust;
        }
        if dealer > BEST {
            return Self::DealerBust;
        }
        match player.cmp(&dealer) {
            Ordering::Greater => Self::Win,
            Ordering::Equal => Self::Push,
            Ordering::Less => Self::Lose,
        }
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn net(self, stake: Won) -> Won {
        match self {
            Self::Natural => stake.times(NATURAL_PAYS),
            Self::DealerBust | Self::Win => stake,
            Self::Push => Won::ZERO,
            Self::Lose | Self::Bust | Self::DealerNatural => -stake,
        }
    }
}
