//! What runs of the Hustle add up to, beyond what every mode's do.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use crate::rules::modes::hustle::content::{Charm, Feat, Id};
use crate::rules::modes::hustle::state::Item;
use crate::rules::modes::hustle::{HustleEvent, HustleView, Venue};
use crate::rules::scoring::Shape;
use crate::rules::{Day, Ending, Event, Percent, Seen};
use crate::sim::sums::merge;

/// A purchase after this day is a late one.
pub const LATE: Day = Day(18);
/// A charm that is gained by this day is an early one.
pub const EARLY: Day = Day(6);
const STRETCHES: usize = 10;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct HustleReport {
    /// Those on which the player chose a table. A showdown is not one.
    pub working_nights: u64,
    /// Working nights begun with what is due already in hand.
    pub covered_nights: u64,
    /// The last night counts for the first of its tables.
    pub nights: BTreeMap<Venue, u64>,
    pub rounds: u64,
    pub risky_rounds: u64,
    pub purchases: u64,
    pub late_purchases: u64,
    pub raises: u64,
    pub showdowns: Record,
    /// Runs lost at each collection.
    pub lost_at: [u64; STRETCHES],
    /// The runs in which each charm was held by the [`EARLY`] day.
    pub early_charms: BTreeMap<Id<Charm>, Record>,
    /// How often each item was bought or picked.
    pub taken: BTreeMap<Item, u64>,
    /// Wins, by each charm held at the end.
    pub charms: BTreeMap<Id<Charm>, u64>,
    /// How many runs did each.
    pub feats: BTreeMap<Id<Feat>, u64>,
    pub builds: BTreeMap<WinningBuild, u64>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Record {
    pub played: u64,
    pub won: u64,
}

impl Record {
    pub fn rate(self) -> f64 {
        self.won as f64 / self.played.max(1) as f64
    }

    fn of(is_won: bool) -> Self {
        Self {
            played: 1,
            won: is_won.into(),
        }
    }
}

impl AddAssign for Record {
    fn add_assign(&mut self, more: Self) {
        self.played += more.played;
        self.won += more.won;
    }
}

/// The table and the shape that paid most over the late days of a run that was won.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct WinningBuild {
    pub venue: Venue,
    pub shape: Shape,
}

/// Keeps the report of one run.
#[derive(Default)]
pub struct HustleRecorder {
    pub report: HustleReport,
    late_pay: BTreeMap<WinningBuild, i64>,
}

impl HustleRecorder {
    /// Counts one move, made on seeing `seen`.
    pub fn record(&mut self, seen: &Seen, events: &[Event]) {
        let Some(view) = seen.hustle() else { return };
        for event in events {
            match event {
                Event::Hustle(event) => self.count(view, event),
                Event::Ended(ending) => self.finish(view, *ending),
                _ => {}
            }
        }
    }

    /// `seen` is the run at its ending.
    pub fn into_report(mut self, seen: &Seen) -> HustleReport {
        if let Some(view) = seen.hustle() {
            let done = view.chronicle.feats_done(&view.content);
            self.report.feats = done.map(|id| (id, 1)).collect();
        }
        self.report
    }

    fn count(&mut self, view: &HustleView, event: &HustleEvent) {
        let report = &mut self.report;
        match event {
            HustleEvent::Sat(venue) => {
                let is_working = !view.is_showdown();
                *report.nights.entry(*venue).or_default() +=
                    u64::from(view.played_today.is_empty());
                report.working_nights += u64::from(is_working);
                report.covered_nights +=
                    u64::from(is_working && view.purse.cash >= view.instalment());
            }
            HustleEvent::Settled { preview, .. } | HustleEvent::Caught { preview, .. } => {
                report.rounds += 1;
                report.risky_rounds += u64::from(preview.appraisal.risk > Percent::ZERO);
            }
            HustleEvent::Gained { item, price, .. } => {
                *report.taken.entry(*item).or_default() += 1;
                report.purchases += u64::from(price.is_some());
                report.late_purchases += u64::from(price.is_some() && view.day > LATE);
                if let Item::Charm(id) = *item
                    && view.day <= EARLY
                {
                    report.early_charms.entry(id).or_default();
                }
            }
            HustleEvent::Raised(_) => report.raises += 1,
            HustleEvent::ShowdownOver { is_won, .. } => report.showdowns += Record::of(*is_won),
            _ => {}
        }
        if let HustleEvent::Settled {
            venue,
            net,
            preview,
            ..
        } = event
            && let Some(shape) = preview.appraisal.shape.filter(|_| view.day > LATE)
        {
            let venue = *venue;
            let pay = self
                .late_pay
                .entry(WinningBuild { venue, shape })
                .or_default();
            *pay = pay.saturating_add(net.0);
        }
    }

    fn finish(&mut self, view: &HustleView, ending: Ending) {
        let report = &mut self.report;
        for record in report.early_charms.values_mut() {
            *record = Record::of(ending.is_win());
        }
        if ending.is_win() {
            report.charms = view.build.charms.iter().map(|held| (held.id, 1)).collect();
            let best = self.late_pay.iter().max_by_key(|(_, pay)| **pay);
            report.builds.extend(best.map(|(build, _)| (*build, 1)));
        } else {
            report.lost_at[view.stretch.index] = 1;
        }
    }
}

impl HustleReport {
    pub fn all_nights(&self) -> u64 {
        self.nights.values().sum()
    }
}

impl AddAssign for HustleReport {
    fn add_assign(&mut self, more: Self) {
        self.working_nights += more.working_nights;
        self.covered_nights += more.covered_nights;
        self.rounds += more.rounds;
        self.risky_rounds += more.risky_rounds;
        self.purchases += more.purchases;
        self.late_purchases += more.late_purchases;
        self.raises += more.raises;
        self.showdowns += more.showdowns;
        for (all, more) in self.lost_at.iter_mut().zip(more.lost_at) {
            *all += more;
        }
        merge(&mut self.nights, more.nights);
        merge(&mut self.early_charms, more.early_charms);
        merge(&mut self.taken, more.taken);
        merge(&mut self.charms, more.charms);
        merge(&mut self.feats, more.feats);
        merge(&mut self.builds, more.builds);
    }
}
