//! The table as the player sees it, and the odds that follow.

use super::line::{ROUNDS, WolnamLine};
use crate::rules::Won;
use crate::rules::cards::{Card, Rank, Suit};
use crate::rules::odds::{PayTable, Ratio};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WolnamView {
    /// `None` between a round and the next deal, and so once the run has ended.
    pub pair: Option<[Card; 2]>,
    /// The third card, while it lies face up and unsettled. Until then it still counts as unseen.
    pub third: Option<Card>,
    /// The cards not yet shown, sorted.
    pub unseen: Vec<Card>,
    /// With the round on the table.
    pub rounds_left: usize,
}

impl WolnamView {
    /// The first round of a deck, with these two ranks showing.
    pub fn opening([first, second]: [Rank; 2]) -> Self {
        let pair = [
            Card {
                rank: first,
                suit: Suit::Spades,
            },
            Card {
                rank: second,
                suit: Suit::Hearts,
            },
        ];
        let mut unseen: Vec<Card> = Card::all().filter(|card| !pair.contains(card)).collect();
        unseen.sort_unstable();
        Self {
            pair: Some(pair),
            third: None,
            unseen,
            rounds_left: ROUNDS,
        }
    }

    /// How many cards of `rank` may still come.
    pub fn left(&self, rank: Rank) -> usize {
        self.unseen.iter().filter(|card| card.rank == rank).count()
    }

    /// What a third card of `rank` would be.
    pub fn line(&self, rank: Rank) -> Option<WolnamLine> {
        self.pair
            .map(|pair| WolnamLine::of(pair.map(|card| card.rank), rank))
    }

    /// How many of the unseen cards win.
    pub fn outs(&self) -> usize {
        self.unseen
            .iter()
            .filter(|card| self.line(card.rank) == Some(WolnamLine::Between))
            .count()
    }

    /// Whether a stake now wins more often than it loses.
    pub fn is_favoured(&self) -> bool {
        2 * self.outs() > self.unseen.len()
    }

    pub fn chance(&self) -> Ratio {
        Ratio::new(self.outs() as i128, self.unseen.len() as i128)
    }

    pub fn pay_table(&self, stake: Won) -> PayTable<WolnamLine> {
        PayTable::tally(
            self.unseen
                .iter()
                .filter_map(|card| self.line(card.rank))
                .map(|line| line.case(1, stake)),
        )
    }
}
