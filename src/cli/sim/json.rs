//! The simulator's report as JSON.

use std::collections::BTreeMap;

use serde::Serialize;

use super::hustle_json::HustleJson;
use crate::rules::modes::hustle::{Edition, HustleStart};
use crate::rules::{Ending, Mode, Seed, Table};
use crate::sim::{SimReport, Simulation};

/// Counts and sums are over all the runs.
#[derive(Serialize)]
pub struct SimJson<'a> {
    mode: Mode,
    bot: &'static str,
    seed: Seed,
    runs: u64,
    wins: u64,
    win_rate: f64,
    interval: [f64; 2],
    moves: u64,
    /// Net, after losses and fines.
    winnings_by_table: BTreeMap<Table, i128>,
    share_by_table: BTreeMap<Table, f64>,
    hours_by_table: BTreeMap<Table, u64>,
    units_an_hour_by_table: BTreeMap<Table, f64>,
    endings: &'a BTreeMap<Ending, u64>,
    losses_by_day: &'a BTreeMap<u8, u64>,
    wins_by_charm: BTreeMap<String, u64>,
    wins_by_build: BTreeMap<String, u64>,
    nudges: u64,
    caught: u64,
    #[serde(flatten)]
    hustle: Option<HustleJson>,
}

impl<'a> SimJson<'a> {
    pub fn of(simulation: &Simulation, report: &'a SimReport) -> Self {
        let interval = report.interval();
        let mut json = Self {
            mode: simulation.setup.mode,
            bot: simulation.bot.name(),
            seed: simulation.setup.seed,
            runs: report.runs,
            wins: report.wins,
            win_rate: report.win_rate(),
            interval: [interval.low, interval.high],
            moves: report.moves,
            winnings_by_table: BTreeMap::new(),
            share_by_table: BTreeMap::new(),
            hours_by_table: BTreeMap::new(),
            units_an_hour_by_table: BTreeMap::new(),
            endings: &report.endings,
            losses_by_day: &report.losses,
            wins_by_charm: BTreeMap::new(),
            wins_by_build: BTreeMap::new(),
            nudges: report.nudges,
            caught: report.caught,
            hustle: None,
        };
        for (&table, &takings) in &report.tables {
            json.winnings_by_table.insert(table, takings.won);
            json.share_by_table.insert(table, report.share(takings));
            // Only the campaign counts hours.
            if let Some(units) = takings.units_an_hour() {
                json.hours_by_table.insert(table, takings.hours);
                json.units_an_hour_by_table.insert(table, units);
            }
        }
        for (&charm, &wins) in &report.charms {
            json.wins_by_charm.insert(charm.to_owned(), wins);
        }
        for (family, &wins) in &report.builds {
            json.wins_by_build.insert(family.name().to_owned(), wins);
        }
        if let Some((start, content)) = simulation.setup.hustle.zip(simulation.content.as_ref()) {
            json.add_hustle(start, content, report);
        }
        json
    }

    fn add_hustle(&mut self, start: HustleStart, content: &Edition, report: &SimReport) {
        for (&id, &wins) in &report.hustle.charms {
            self.wins_by_charm
                .insert(content.charms[id].id.clone(), wins);
        }
        for (build, &wins) in &report.hustle.builds {
            let name = format!("{} {}", build.venue.table().name(), build.shape.name());
            self.wins_by_build.insert(name, wins);
        }
        self.hustle = Some(HustleJson::of(start, content, report));
    }
}
