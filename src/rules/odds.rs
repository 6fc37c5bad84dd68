//! Exact odds: fractions, and pay tables tallied from the same functions that pay out.

use serde::{Deserialize, Serialize};

use super::money::Won;

/// An exact fraction in lowest terms.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ratio {
    pub numerator: i128,
    pub denominator: i128,
}

impl Ratio {
    /// A zero `denominator` gives 0.
    pub fn new(numerator: i128, denominator: i128) -> Self {
        if denominator == 0 {
            return Self::new(0, 1);
        }
        let common = common_divisor(numerator.abs(), denominator.abs()) * denominator.signum();
        Self {
            numerator: numerator / common,
            denominator: denominator / common,
        }
    }

    pub fn to_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }
}

/// The greatest one, by Euclid's algorithm.
fn common_divisor(first: i128, second: i128) -> i128 {
    if second == 0 {
        first
    } else {
        common_divisor(second, first % second)
    }
}

/// What the odds said of a round before it was played.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forecast {
    /// The mean net, to the nearest won.
    pub mean: Won,
    /// The standard deviation of the net.
    pub spread: Won,
}

impl Forecast {
    /// For a net that is not put down to luck.
    pub fn certain(net: Won) -> Self {
        Self {
            mean: net,
            spread: Won::ZERO,
        }
    }

    /// The forecast for this round and an independent one together.
    pub fn and(self, other: Self) -> Self {
        let square = |spread: Won| i128::from(spread.0).pow(2);
        let spread = square(self.spread)
            .saturating_add(square(other.spread))
            .isqrt();
        Self {
            mean: self.mean + other.mean,
            spread: Won::from_wide(spread),
        }
    }
}

/// One way for a round to come out, to be tallied into a [`PayTable`].
#[derive(Debug, Clone, Copy)]
pub struct PayCase<L> {
    pub line: L,
    /// How likely it is, against the other cases.
    pub ways: u64,
    pub net: Won,
}

/// One line of a pay table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PayRow<L> {
    pub line: L,
    /// Of the table's [`PayTable::ways`], how many end on this line.
    pub ways: u64,
    /// The worst net on this line.
    pub least: Won,
    /// The best net on this line.
    pub most: Won,
}

/// Every outcome of one round at one stake, gathered into lines. `L` names the lines, such as
/// "pair" and "triple".
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PayTable<L> {
    /// In the order of `L`, which lists its best line first.
    pub rows: Vec<PayRow<L>>,
    pub ways: u64,
    sum: i128,
    sum_of_squares: i128,
}

impl<L: Copy + Ord> PayTable<L> {
    /// Gathers the cases into their lines.
    pub fn tally(cases: impl IntoIterator<Item = PayCase<L>>) -> Self {
        let mut table = Self {
            rows: Vec::new(),
            ways: 0,
            sum: 0,
            sum_of_squares: 0,
        };
        for case in cases {
            if case.ways > 0 {
                table.add(case);
            }
        }
        table.rows.sort_by_key(|row| row.line);
        table
    }

    fn add(&mut self, PayCase { line, ways, net }: PayCase<L>) {
        let weighted = i128::from(ways) * i128::from(net.0);
        let weighted_square = weighted.saturating_mul(net.0.into());
        self.ways += ways;
        self.sum += weighted;
        self.sum_of_squares = self.sum_of_squares.saturating_add(weighted_square);
        if let Some(row) = self.rows.iter_mut().find(|row| row.line == line) {
            row.ways += ways;
            row.least = row.least.min(net);
            row.most = row.most.max(net);
        } else {
            self.rows.push(PayRow {
                line,
                ways,
                least: net,
                most: net,
            });
        }
    }

    pub fn chance(&self, row: &PayRow<L>) -> Ratio {
        Ratio::new(row.ways.into(), self.ways.into())
    }

    pub fn worst(&self) -> Won {
        self.rows
            .iter()
            .map(|row| row.least)
            .min()
            .unwrap_or_default()
    }

    /// The exact mean net for each won of `stake`, the stake that the table was tallied at.
    pub fn mean_per_won(&self, stake: Won) -> Ratio {
        Ratio::new(self.sum, i128::from(self.ways) * i128::from(stake.0))
    }

    pub fn forecast(&self) -> Forecast {
        let ways = i128::from(self.ways.max(1));
        // Half a won is rounded away from zero.
        let mean = (2 * self.sum + self.sum.signum() * ways) / (2 * ways);
        let variance = (self.sum_of_squares / ways)
            .saturating_sub(mean.saturating_mul(mean))
            .max(0);
        Forecast {
            mean: Won::from_wide(mean),
            spread: Won::from_wide(variance.isqrt()),
        }
    }
}
