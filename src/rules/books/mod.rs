//! The run's accounts, kept from its events. They stay the same size however long the run goes on.

mod account;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

pub use account::{Account, AccountTotal, LedgerEntry, Payment};

use super::odds::Forecast;
use super::{Day, Won};

pub const LEDGER_LINES: usize = 200;
pub const CHART_POINTS: usize = 512;

/// How far the player's worth had moved since the opening, and how far the odds said it would.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChartPoint {
    pub actual: Won,
    pub expected: Won,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Books {
    /// The latest entries, oldest first.
    pub ledger: VecDeque<LedgerEntry>,
    /// How many entries there have been in all.
    pub entries: u64,
    pub totals: Vec<AccountTotal>,
    /// The largest gain and the largest loss that chance brought.
    pub best: Option<LedgerEntry>,
    pub worst: Option<LedgerEntry>,
    day: Option<Day>,
    /// How far the player's worth has moved since the opening.
    actual: Won,
    /// How far the odds said that it would.
    forecast: Forecast,
    /// A point for every `2^thinned`-th of the `steps` so far.
    chart: Vec<ChartPoint>,
    /// How many payments have changed the player's worth since the opening.
    steps: u64,
    /// How many times the chart has filled up and dropped every other point.
    thinned: u8,
    /// How many steps there had been as each of the latest days began. An old save has none.
    #[serde(default)]
    mornings: Vec<u64>,
}

impl Books {
    /// Evenly spaced points from the opening to now.
    pub fn chart(&self) -> Vec<ChartPoint> {
        let mut points = vec![ChartPoint::default()];
        points.extend(&self.chart);
        if !self.steps.is_multiple_of(1 << self.thinned) {
            points.push(self.now());
        }
        points
    }

    /// Each day whose morning is known, with how far along the chart it begins, from 0 to 1.
    pub fn days(&self) -> impl Iterator<Item = (Day, f64)> {
        let unmarked =
            usize::from(self.day.map_or(0, |day| day.0)).saturating_sub(self.mornings.len());
        (Day::FIRST.0..=u8::MAX).map(Day).skip(unmarked).zip(
            self.mornings
                .iter()
                .map(|steps| *steps as f64 / self.steps.max(1) as f64),
        )
    }

    pub fn now(&self) -> ChartPoint {
        ChartPoint {
            actual: self.actual,
            expected: self.forecast.mean,
        }
    }

    /// How far the run stands above what the odds predicted, in standard deviations.
    pub fn luck(&self) -> Option<f64> {
        let Forecast { mean, spread } = self.forecast;
        if spread <= Won::ZERO {
            return None;
        }
        Some((self.actual - mean).0 as f64 / spread.0 as f64)
    }

    pub(super) fn begin_day(&mut self, day: Day) {
        self.day = Some(day);
        self.mornings.push(self.steps);
    }

    /// Adds to what the odds predict.
    pub(super) fn add_forecast(&mut self, more: Forecast) {
        self.forecast = self.forecast.and(more);
    }

    pub(super) fn record(&mut self, payment: Payment) {
        let entry = payment.entry(self.day);
        self.enter(entry);
        if entry.account.is_transfer() || entry.account == Account::Stock {
            return;
        }
        if payment.forecast.is_some() {
            self.keep_if_extreme(entry);
        }
        self.actual += entry.amount;
        self.add_forecast(payment.forecast.unwrap_or(Forecast::certain(entry.amount)));
        self.plot();
    }

    fn keep_if_extreme(&mut self, entry: LedgerEntry) {
        if entry.amount > self.best.map_or(Won::ZERO, |best| best.amount) {
            self.best = Some(entry);
        }
        if entry.amount < self.worst.map_or(Won::ZERO, |worst| worst.amount) {
            self.worst = Some(entry);
        }
    }

    fn enter(&mut self, entry: LedgerEntry) {
        if self.ledger.len() == LEDGER_LINES {
            self.ledger.pop_front();
        }
        self.ledger.push_back(entry);
        self.entries = self.entries.saturating_add(1);
        let account = entry.account;
        let at = self.totals.partition_point(|total| total.account < account);
        if self
            .totals
            .get(at)
            .is_none_or(|total| total.account != account)
        {
            self.totals.insert(at, AccountTotal::empty(account));
        }
        self.totals[at].add(entry.amount);
    }

    fn plot(&mut self) {
        self.steps = self.steps.saturating_add(1);
        if self.steps.is_multiple_of(1 << self.thinned) {
            self.chart.push(self.now());
        }
        if self.chart.len() == CHART_POINTS {
            self.chart = self.chart.iter().skip(1).step_by(2).copied().collect();
            self.thinned += 1;
        }
    }

    /// Whether the books could have been kept by a run that started with `opening` and is now at
    /// `worth`.
    pub(super) fn is_possible(&self, opening: Won, worth: Won) -> bool {
        let moved: Won = self
            .totals
            .iter()
            .filter(|total| !total.account.is_transfer())
            .map(|total| total.net)
            .sum();
        opening + moved == worth
            && self.ledger.len() as u64 == self.entries.min(LEDGER_LINES as u64)
            && self.chart.len() < CHART_POINTS
            && self.thinned < 48
            && self.mornings.len() <= u8::MAX.into()
            && self.mornings.iter().chain([&self.steps]).is_sorted()
            && self.chart.len() as u64 == self.steps >> self.thinned
            && self
                .totals
                .is_sorted_by(|left, right| left.account < right.account)
    }
}
