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
            return Self {
                numerator: 0,
                denominator: 1,
            };
        }
        let (mut common, mut rest) = (numerator.abs(), denominator.abs());
        while rest != 0 {
            (common, rest) = (rest, common % rest);
        }
        let common = common * denominator.signum();
        Self {
            numerator: numerator / common,
            denominator: denominator / common,
        }
    }

    pub fn to_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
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

/// One line of a pay table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PayRow<Line> {
    pub line: Line,
    /// Of the table's [`PayTable::ways`], how many end on this line.
    pub ways: u64,
    /// The worst net on this line.
    pub least: Won,
    /// The best net on this line.
    pub most: Won,
}

/// Every outcome of one round at one stake, gathered into lines.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PayTable<Line> {
    /// In the order of `Line`, which lists its best line first.
    pub rows: Vec<PayRow<Line>>,
    pub ways: u64,
    sum: i128,
    sum_of_squares: i128,
}

impl<Line: Copy + Ord> PayTable<Line> {
    /// Tallies outcomes, each given as its line, the ways it can happen, and its net.
    pub fn tally(outcomes: impl IntoIterator<Item = (Line, u64, Won)>) -> Self {
        let mut table = Self {
            rows: Vec::new(),
            ways: 0,
            sum: 0,
            sum_of_squares: 0,
        };
        for (line, ways, net) in outcomes.into_iter().filter(|(_, ways, _)| *ways > 0) {
            let weighted = i128::from(ways) * i128::from(net.0);
            table.ways += ways;
            table.sum += weighted;
            table.sum_of_squares = table
                .sum_of_squares
                .saturating_add(weighted.saturating_mul(net.0.into()));
            match table.rows.iter_mut().find(|row| row.line == line) {
                Some(row) => {
                    *row = PayRow {
                        line,
                        ways: row.ways + ways,
                        least: row.least.min(net),
                        most: row.most.max(net),
                    }
                }
                None => table.rows.push(PayRow {
                    line,
                    ways,
                    least: net,
                    most: net,
                }),
            }
        }
        table.rows.sort_by_key(|row| row.line);
        table
    }

    pub fn chance(&self, row: &PayRow<Line>) -> Ratio {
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
