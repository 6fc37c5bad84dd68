//! The parts of the report for people to read that only the Hustle has.

use super::writer::{CHARMS_LISTED, ReportWriter};
use crate::rules::Percent;
use crate::rules::modes::hustle::Venue;
use crate::rules::modes::hustle::content::{Charm, Content, Id};
use crate::rules::modes::hustle::state::Item;
use crate::sim::Find;
use crate::sim::hustle::{EARLY, LATE, Seating};
use crate::text::figures::{grouped, percent};
use crate::text::hustle::content;
use crate::text::{Phrase, names, say};

/// A charm's win rate is listed only if it was held early in this part of the runs, or more.
const RAREST_LISTED: f64 = 0.02;

fn part(count: u64, of: u64) -> String {
    percent(count as f64 / of.max(1) as f64)
}

impl ReportWriter<'_> {
    pub(super) fn hustle_totals(&mut self, content: &Content) {
        let report = &self.report.hustle;
        self.line(say!(
            "sim-risks",
            rounds = self.per_run(report.rounds),
            risky = part(report.risky_rounds, report.rounds)
        ));
        self.line(say!(
            "sim-nights",
            covered = part(report.covered_nights, report.working_nights),
            beaten = percent(report.showdowns.rate())
        ));
        self.line(say!(
            "sim-purchases",
            purchases = self.per_run(report.purchases),
            late = part(report.late_purchases, report.purchases),
            day = usize::from(LATE.0)
        ));
        if let Some(find) = &self.report.find {
            self.find(find, content);
        }
    }

    pub(super) fn hustle_tables(&mut self) {
        let report = self.report;
        let mut rows = Vec::new();
        for (venue, &nights) in &report.hustle.nights {
            let takings = report.tables.get(&venue.table()).copied();
            rows.push([
                self.context.say(names::table(venue.table())),
                part(nights, report.hustle.all_nights()),
                percent(report.share(takings.unwrap_or_default())),
            ]);
        }
        let heading = ["table", "nights", "winnings"];
        self.table(heading.map(|name| Phrase::of("sim-column", name)), rows);
    }

    pub(super) fn hustle_charms(&mut self, content: &Content) {
        let report = &self.report.hustle;
        let wins = report.charms.iter();
        let wins = wins.map(|(id, count)| (self.charm_name(*id, content), *count));
        let mut rows = self.ranked(wins.collect());
        rows.truncate(CHARMS_LISTED);
        self.table([say!("sim-column-charm"), say!("sim-column-wins")], rows);

        let mut early: Vec<_> = report.early_charms.iter().collect();
        early.retain(|(_, it)| it.played as f64 >= RAREST_LISTED * self.report.runs as f64);
        early.sort_by(|(_, one), (_, other)| other.rate().total_cmp(&one.rate()));
        let mut rows = Vec::new();
        for (id, record) in early.into_iter().take(CHARMS_LISTED) {
            let name = self.charm_name(*id, content);
            rows.push([name, self.of_runs(record.played), percent(record.rate())]);
        }
        let charm = say!("sim-column-early", day = usize::from(EARLY.0));
        self.table(
            [charm, say!("sim-column-runs"), say!("sim-column-won")],
            rows,
        );
    }

    pub(super) fn hustle_builds(&mut self) {
        let mut wins = Vec::new();
        for (build, &count) in &self.report.hustle.builds {
            let table = self.context.say(names::table(build.venue.table()));
            let shape = self.context.say(content::shape(build.shape));
            wins.push((format!("{table}, {shape}"), count));
        }
        let build = say!("sim-column-best-paid", day = usize::from(LATE.0));
        self.table([build, say!("sim-column-wins")], self.ranked(wins));
    }

    fn find(&mut self, Find { plan, experts_wins }: &Find, content: &Content) {
        self.line(say!(
            "sim-find",
            caution = plan.caution,
            thrift = plan.thrift,
            wins = grouped(*experts_wins),
            rate = self.of_runs(*experts_wins)
        ));
        let wishes: Vec<_> = plan
            .wishes
            .iter()
            .map(|id| self.charm_name(*id, content))
            .collect();
        if !wishes.is_empty() {
            self.line(say!("sim-find-wishes", charms = wishes.join(", ")));
        }
        for venue in Venue::ALL {
            if plan.leanings[venue] > Percent::WHOLE {
                self.line(say!("sim-find-table", table = names::table(venue.table())));
            }
        }
        if plan.seating == Seating::Favourite {
            self.line(say!("sim-find-one-table"));
        }
    }

    fn charm_name(&self, id: Id<Charm>, content: &Content) -> String {
        self.context
            .say(content::item(Item::Charm(id), content).name)
    }
}
