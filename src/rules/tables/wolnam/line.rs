//! Where the third card can fall, and what that pays.

use crate::rules::Won;
use crate::rules::cards::{self, Rank, Suit};
use crate::rules::odds::{PayCase, PayTable};

pub const LEAST_STAKE: Won = Won(1_000);
pub(super) const CARDS_A_ROUND: usize = 3;
pub const ROUNDS: usize = cards::DECK / CARDS_A_ROUND;

/// Where the third card fell, best first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum WolnamLine {
    Between,
    /// On the rank of one of the two, which loses like any other miss.
    Post,
    Outside,
}

impl WolnamLine {
    pub fn of(pair: [Rank; 2], third: Rank) -> Self {
        if pair.contains(&third) {
            Self::Post
        } else if (pair[0] < third) == (third < pair[1]) {
            Self::Between
        } else {
            Self::Outside
        }
    }

    pub fn net(self, stake: Won) -> Won {
        if self == Self::Between { stake } else { -stake }
    }

    pub(super) fn case(self, ways: u64, stake: Won) -> PayCase<Self> {
        PayCase {
            line: self,
            ways,
            net: self.net(stake),
        }
    }
}

/// How many ranks lie between two.
pub fn gap([first, second]: [Rank; 2]) -> u8 {
    first.number().abs_diff(second.number()).saturating_sub(1)
}

/// The odds of the first round of a deck, before any card is shown.
pub fn first_deal(stake: Won) -> PayTable<WolnamLine> {
    let mut cases = Vec::new();
    for first in Rank::all() {
        for second in Rank::all() {
            for third in Rank::all() {
                let pair = [first, second];
                let ways = left(first, &[]) * left(second, &[first]) * left(third, &pair);
                cases.push(WolnamLine::of(pair, third).case(ways, stake));
            }
        }
    }
    PayTable::tally(cases)
}

/// How many cards of `rank` a deck has, once these are `gone`.
fn left(rank: Rank, gone: &[Rank]) -> u64 {
    let taken = gone.iter().filter(|each| **each == rank).count();
    (Suit::ALL.len() - taken) as u64
}
