//! The run's accounts, kept from its events. They stay the same size however long the run goes on.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::modes::campaign::CampaignEvent;
use super::odds::Forecast;
use super::{Day, Event, Table, Won};

pub const LEDGER_LINES: usize = 200;
pub const CHART_POINTS: usize = 512;

/// Where money came from or went.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Account {
    /// The opening loss.
    Stock,
    Lottery,
    Loan,
    Repayment,
    Collection,
    Pawnshop,
    /// For being caught.
    Fine,
    /// Morning events and wages.
    Street,
    #[serde(untagged)]
    Table(Table),
}

impl Account {
    /// Whether it moves cash and debt together, leaving the player's worth as it was.
    pub fn is_transfer(self) -> bool {
        matches!(self, Self::Loan | Self::Repayment | Self::Collection)
    }
}

/// One line of the ledger.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct LedgerEntry {
    /// `None` in free play.
    pub day: Option<Day>,
    pub account: Account,
    pub amount: Won,
}

impl LedgerEntry {
    pub fn of(event: &Event, day: Option<Day>) -> Option<Self> {
        event.money().map(|(account, amount)| Self {
            day,
            account,
            amount,
        })
    }
}

/// All the entries of one account.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct AccountTotal {
    pub account: Account,
    pub entries: u64,
    /// The sum of the gains alone.
    pub won: Won,
    pub net: Won,
}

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
    actual: Won,
    forecast: Forecast,
    /// A point for every `2^thinned`-th of the `steps` so far.
    chart: Vec<ChartPoint>,
    steps: u64,
    thinned: u8,
    /// How many steps there had been as each of the latest days began. A save may have none.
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
        Day::all().skip(unmarked).zip(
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
        (spread > Won::ZERO).then(|| (self.actual - mean).0 as f64 / spread.0 as f64)
    }

    pub(super) fn record(&mut self, event: &Event) {
        match event {
            Event::Morning(day) => {
                self.day = Some(*day);
                self.mornings.push(self.steps);
            }
            Event::Campaign(CampaignEvent::Nudged { worth, .. }) => {
                self.forecast = self.forecast.and(*worth)
            }
            _ => {}
        }
        let Some(entry) = LedgerEntry::of(event, self.day) else {
            return;
        };
        self.enter(entry);
        if entry.account.is_transfer() || entry.account == Account::Stock {
            return;
        }
        let forecast = event.forecast();
        if forecast.is_some() {
            if entry.amount > self.best.map_or(Won::ZERO, |best| best.amount) {
                self.best = Some(entry);
            }
            if entry.amount < self.worst.map_or(Won::ZERO, |worst| worst.amount) {
                self.worst = Some(entry);
            }
        }
        self.actual += entry.amount;
        self.forecast = self.forecast.and(forecast.unwrap_or(Forecast {
            mean: entry.amount,
            spread: Won::ZERO,
        }));
        self.plot();
    }

    fn enter(&mut self, entry: LedgerEntry) {
        if self.ledger.len() == LEDGER_LINES {
            self.ledger.pop_front();
        }
        self.ledger.push_back(entry);
        self.entries = self.entries.saturating_add(1);
        let at = self
            .totals
            .binary_search_by_key(&entry.account, |total| total.account)
            .unwrap_or_else(|at| {
                self.totals.insert(
                    at,
                    AccountTotal {
                        account: entry.account,
                        entries: 0,
                        won: Won::ZERO,
                        net: Won::ZERO,
                    },
                );
                at
            });
        let total = &mut self.totals[at];
        total.entries = total.entries.saturating_add(1);
        total.won += entry.amount.max(Won::ZERO);
        total.net += entry.amount;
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
            && self.mornings.len() <= Day::LAST.0.into()
            && self.mornings.iter().chain([&self.steps]).is_sorted()
            && self.chart.len() as u64 == self.steps >> self.thinned
            && self
                .totals
                .is_sorted_by(|left, right| left.account < right.account)
    }
}
