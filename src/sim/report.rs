//! What a simulation's runs add up to.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use super::hustle::{HustleReport, Plan};
use super::sums::merge;
use crate::rules::modes::campaign::{CampaignEvent, Family, HeldCharm};
use crate::rules::modes::hustle::HustleEvent;
use crate::rules::{Ending, Event, Seen, Table, Won};

/// A win is counted to a build if it ends with this many charms of the family.
pub const BUILD: usize = 3;
/// Units are kept in thousandths, so that every sum is a whole number.
const THOUSANDTHS: i128 = 1_000;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct SimReport {
    pub runs: u64,
    pub wins: u64,
    pub moves: u64,
    pub endings: BTreeMap<Ending, u64>,
    /// Runs lost, by their last day.
    pub losses: BTreeMap<u8, u64>,
    pub tables: BTreeMap<Table, Takings>,
    /// Wins, by the name of each charm held at the end.
    pub charms: BTreeMap<&'static str, u64>,
    /// Wins, by their [`BUILD`].
    pub builds: BTreeMap<Family, u64>,
    pub nudges: u64,
    pub caught: u64,
    /// Empty in every other mode.
    pub hustle: HustleReport,
    /// Only the hunter has one.
    pub find: Option<Find>,
}

/// The plan that the runs were played by, which was found on other seeds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Find {
    pub plan: Plan,
    /// Of the same runs.
    pub experts_wins: u64,
}

/// What one table brought, after losses and fines.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Takings {
    pub won: i128,
    pub hours: u64,
    /// The same money in thousandths of its period's unit, so that every week counts alike.
    thousandths: i128,
}

impl AddAssign for Takings {
    fn add_assign(&mut self, more: Self) {
        self.won += more.won;
        self.hours += more.hours;
        self.thousandths += more.thousandths;
    }
}

impl Takings {
    pub fn units_an_hour(self) -> Option<f64> {
        (self.hours > 0).then(|| self.thousandths as f64 / THOUSANDTHS as f64 / self.hours as f64)
    }
}

/// The range in which the true win rate is likely to lie.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Interval {
    pub low: f64,
    pub high: f64,
}

impl SimReport {
    /// Counts one move, made on seeing `seen`.
    pub(super) fn record(&mut self, seen: &Seen, events: &[Event]) {
        self.moves += 1;
        for event in events {
            match event {
                Event::Settled(round) => self.add_money(seen, round.table, round.net),
                Event::Campaign(CampaignEvent::Staked { table, hours, .. }) => {
                    self.tables.entry(*table).or_default().hours += u64::from(*hours);
                }
                Event::Campaign(CampaignEvent::Nudged { preview, .. }) => {
                    self.nudges += u64::from(preview.nudges);
                }
                Event::Campaign(CampaignEvent::Caught { table, penalty })
                    if penalty.pardon.is_none() =>
                {
                    self.caught += 1;
                    self.add_money(seen, *table, -penalty.fine);
                }
                Event::Hustle(event) => self.record_hustle(seen, event),
                Event::Ended(ending) => self.end(seen, *ending),
                _ => {}
            }
        }
    }

    fn record_hustle(&mut self, seen: &Seen, event: &HustleEvent) {
        match event {
            HustleEvent::Settled {
                venue,
                net,
                preview,
                ..
            } => {
                self.nudges += u64::from(preview.appraisal.nudges);
                self.add_money(seen, venue.table(), *net);
            }
            HustleEvent::Caught {
                venue,
                lost,
                preview,
                ..
            } => {
                self.nudges += u64::from(preview.appraisal.nudges);
                self.caught += 1;
                self.add_money(seen, venue.table(), -*lost);
            }
            _ => {}
        }
    }

    fn add_money(&mut self, seen: &Seen, table: Table, amount: Won) {
        let takings = self.tables.entry(table).or_default();
        let won = i128::from(amount.0);
        takings.won += won;
        if let Some(campaign) = seen.campaign() {
            takings.thousandths += won * THOUSANDTHS / i128::from(campaign.today.period().unit.0);
        }
    }

    fn end(&mut self, seen: &Seen, ending: Ending) {
        self.runs += 1;
        *self.endings.entry(ending).or_default() += 1;
        if ending.is_win() {
            self.wins += 1;
            if let Some(campaign) = seen.campaign() {
                self.credit_charms(&campaign.charms);
            }
        } else if let Some(town) = &seen.town {
            *self.losses.entry(town.day.0).or_default() += 1;
        }
    }

    /// Counts a win to each of the charms, and to each build that they make.
    fn credit_charms(&mut self, charms: &[HeldCharm]) {
        for held in charms {
            *self.charms.entry(held.charm.name()).or_default() += 1;
        }
        for &family in Family::ALL {
            let of_family = charms.iter().filter(|held| held.charm.family() == family);
            if of_family.count() >= BUILD {
                *self.builds.entry(family).or_default() += 1;
            }
        }
    }

    pub(super) fn merged(mut self, more: Self) -> Self {
        self.runs += more.runs;
        self.wins += more.wins;
        self.moves += more.moves;
        self.nudges += more.nudges;
        self.caught += more.caught;
        self.hustle += more.hustle;
        merge(&mut self.endings, more.endings);
        merge(&mut self.losses, more.losses);
        merge(&mut self.tables, more.tables);
        merge(&mut self.charms, more.charms);
        merge(&mut self.builds, more.builds);
        self
    }

    pub fn win_rate(&self) -> f64 {
        self.wins as f64 / self.runs.max(1) as f64
    }

    /// Wilson's 95% interval for the win rate.
    pub fn interval(&self) -> Interval {
        const Z: f64 = 1.959_964;
        let runs = self.runs.max(1) as f64;
        let rate = self.win_rate();
        let middle = rate + Z * Z / (2.0 * runs);
        let half = Z * (rate * (1.0 - rate) / runs + Z * Z / (4.0 * runs * runs)).sqrt();
        let scale = 1.0 + Z * Z / runs;
        let mut interval = Interval {
            low: (middle - half) / scale,
            high: (middle + half) / scale,
        };
        // At either extreme the end is exact, which rounding would miss.
        if self.wins == 0 {
            interval.low = 0.0;
        }
        if self.wins == self.runs {
            interval.high = 1.0;
        }
        interval
    }

    /// A table's part of all that the profitable tables brought.
    pub fn share(&self, takings: Takings) -> f64 {
        let profits: i128 = self.tables.values().map(|table| table.won.max(0)).sum();
        takings.won.max(0) as f64 / profits.max(1) as f64
    }

    /// The worst table's hour as a part of the best table's, if any made money.
    pub fn hour_ratio(&self) -> Option<f64> {
        let hours = self
            .tables
            .values()
            .filter_map(|takings| takings.units_an_hour());
        let worst = hours.clone().reduce(f64::min)?;
        let best = hours.reduce(f64::max)?;
        (best > 0.0).then_some(worst / best)
    }

    /// The part of the wins that `count` of them are.
    pub fn of_wins(&self, count: u64) -> f64 {
        count as f64 / self.wins.max(1) as f64
    }
}
