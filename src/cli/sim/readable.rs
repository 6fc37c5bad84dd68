//! The simulator's report for people to read.

use super::writer::{CHARMS_LISTED, ReportWriter};
use crate::cli::Context;
use crate::rules::modes::campaign::Charm;
use crate::rules::{Mode, Won};
use crate::sim::{BUILD, SimReport, Simulation};
use crate::text::campaign::charm_name;
use crate::text::figures::{self, grouped, percent};
use crate::text::{Phrase, names, say};

pub fn readable(simulation: &Simulation, report: &SimReport, context: &Context) -> String {
    let mut writer = ReportWriter {
        report,
        context,
        lines: Vec::new(),
    };
    writer.totals(simulation);
    if let Some(content) = &simulation.content {
        writer.hustle_totals(content);
        writer.hustle_tables();
        writer.outcomes();
        writer.hustle_charms(content);
        writer.hustle_builds();
    } else {
        writer.tables();
        writer.outcomes();
        writer.charms();
        writer.builds();
    }
    writer.lines.join("\n")
}

impl ReportWriter<'_> {
    fn totals(&mut self, simulation: &Simulation) {
        let report = self.report;
        let mode = simulation.setup.mode;
        let interval = report.interval();
        self.line(say!(
            "sim-title",
            mode = names::mode(mode),
            bot = simulation.bot.name(),
            runs = grouped(report.runs),
            seed = simulation.setup.seed.0.to_string()
        ));
        self.line(say!(
            "sim-wins",
            wins = grouped(report.wins),
            rate = percent(report.win_rate()),
            low = percent(interval.low),
            high = percent(interval.high)
        ));
        self.line(say!("sim-moves", moves = self.per_run(report.moves)));
        if matches!(mode, Mode::Campaign | Mode::Hustle) {
            self.line(say!(
                "sim-nudges",
                nudges = self.per_run(report.nudges),
                caught = self.per_run(report.caught)
            ));
        }
    }

    fn tables(&mut self) {
        let report = self.report;
        let mut rows = Vec::new();
        for (&table, &takings) in &report.tables {
            let net = Won::from_wide(takings.won / i128::from(report.runs));
            let (hours, hourly) = match takings.units_an_hour() {
                Some(units) => (self.per_run(takings.hours), format!("{units:.1}")),
                None => ("-".to_owned(), "-".to_owned()),
            };
            rows.push([
                self.context.say(names::table(table)),
                figures::net(self.context.lang, net),
                percent(report.share(takings)),
                hours,
                hourly,
            ]);
        }
        let heading = ["table", "net", "share", "hours", "hour"];
        self.table(heading.map(|name| Phrase::of("sim-column", name)), rows);
        if let Some(ratio) = report.hour_ratio() {
            self.line(say!("sim-hour-ratio", ratio = format!("{ratio:.2}")));
        }
    }

    fn outcomes(&mut self) {
        self.endings();
        self.losses();
    }

    fn endings(&mut self) {
        let mut rows = Vec::new();
        for (&ending, &runs) in &self.report.endings {
            rows.push([self.context.say(names::ending(ending)), self.of_runs(runs)]);
        }
        self.table([say!("sim-column-ending"), say!("sim-column-runs")], rows);
    }

    fn losses(&mut self) {
        let mut rows = Vec::new();
        for (day, &runs) in &self.report.losses {
            rows.push([day.to_string(), self.of_runs(runs)]);
        }
        self.table([say!("sim-column-lost-on"), say!("sim-column-runs")], rows);
    }

    fn charms(&mut self) {
        let mut wins = Vec::new();
        for charm in Charm::all() {
            if let Some(&count) = self.report.charms.get(charm.name()) {
                wins.push((self.context.say(charm_name(charm)), count));
            }
        }
        let mut rows = self.ranked(wins);
        rows.truncate(CHARMS_LISTED);
        self.table([say!("sim-column-charm"), say!("sim-column-wins")], rows);
    }

    fn builds(&mut self) {
        let mut wins = Vec::new();
        for (family, &count) in &self.report.builds {
            wins.push((family.name().to_owned(), count));
        }
        let build = say!("sim-column-build", count = BUILD);
        self.table([build, say!("sim-column-wins")], self.ranked(wins));
    }
}
