//! The five tables that the Hustle is played at.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::rules::Table;
use crate::rules::action::PieceSet;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Venue {
    Chinchiro,
    Slots,
    Wolnam,
    Blackjack,
    Poker,
}

impl Venue {
    pub const ALL: [Self; 5] = [
        Self::Chinchiro,
        Self::Slots,
        Self::Wolnam,
        Self::Blackjack,
        Self::Poker,
    ];

    pub fn of(table: Table) -> Option<Self> {
        Self::ALL.into_iter().find(|venue| venue.table() == table)
    }

    pub fn table(self) -> Table {
        match self {
            Self::Chinchiro => Table::Chinchiro,
            Self::Slots => Table::Slots,
            Self::Wolnam => Table::Wolnam,
            Self::Blackjack => Table::Blackjack,
            Self::Poker => Table::Poker,
        }
    }

    /// Which of the player's pieces it is played with.
    pub fn set(self) -> PieceSet {
        match self {
            Self::Chinchiro => PieceSet::Dice,
            Self::Slots => PieceSet::Reels,
            Self::Wolnam | Self::Blackjack | Self::Poker => PieceSet::Deck,
        }
    }

    /// The highest number that a piece can show there.
    pub fn highest(self) -> u8 {
        self.set().highest()
    }
}

/// One of something for each table, in the order of [`Venue::ALL`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ByVenue<T>(pub [T; Venue::ALL.len()]);

impl<T> Index<Venue> for ByVenue<T> {
    type Output = T;
    fn index(&self, venue: Venue) -> &T {
        &self.0[venue as usize]
    }
}

impl<T> IndexMut<Venue> for ByVenue<T> {
    fn index_mut(&mut self, venue: Venue) -> &mut T {
        &mut self.0[venue as usize]
    }
}
