//! The mean and the mean square of a hand's net, from which its spread follows.

use std::array;

use crate::rules::Won;
use crate::rules::cards::Rank;
use crate::rules::tables::blackjack::{BEST, DEALER_STANDS, Verdict};

pub const RANKS: usize = Rank::KING.number() as usize;
/// A dealer ends on 17 to 21, or busts.
pub const ENDS: usize = (BEST - DEALER_STANDS) as usize + 2;
/// A stake at which no payout is cut.
pub const UNIT: Won = Won(100);

/// A verdict's net for each won of `stake`.
pub fn per_won(verdict: Verdict, stake: Won) -> f64 {
    verdict.net(stake).0 as f64 / stake.0.max(1) as f64
}

#[derive(Debug, Clone, Copy, Default)]
pub struct MeanAndSquare {
    pub mean: f64,
    pub square: f64,
}

/// A [`MeanAndSquare`] for each way that the dealer may end.
///
/// They are kept apart because split hands face the same dealer, and are independent only once his
/// end is known.
#[derive(Debug, Clone, Copy, Default)]
pub struct Moments(pub [MeanAndSquare; ENDS]);

impl Moments {
    /// For a player who has stood on so many `points` against a casino dealer.
    pub fn standing(points: u8) -> Self {
        Self(array::from_fn(|end| {
            let net = per_won(Verdict::between(points, DEALER_STANDS + end as u8), UNIT);
            MeanAndSquare {
                mean: net,
                square: net * net,
            }
        }))
    }

    /// Over the next card.
    pub fn average(after: impl Fn(Rank) -> Self) -> Self {
        let mut all = Self::default();
        for rank in Rank::all() {
            for (sum, each) in all.0.iter_mut().zip(after(rank).0) {
                sum.mean += each.mean / RANKS as f64;
                sum.square += each.square / RANKS as f64;
            }
        }
        all
    }

    pub fn doubled(self) -> Self {
        Self(self.0.map(|each| MeanAndSquare {
            mean: 2.0 * each.mean,
            square: 4.0 * each.square,
        }))
    }

    /// Together with another hand.
    pub fn and(self, other: Self) -> Self {
        Self(array::from_fn(|end| {
            let ours = self.0[end];
            let theirs = other.0[end];
            MeanAndSquare {
                mean: ours.mean + theirs.mean,
                square: ours.square + theirs.square + 2.0 * ours.mean * theirs.mean,
            }
        }))
    }
}
