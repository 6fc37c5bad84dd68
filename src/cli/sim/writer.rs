//! Collects the lines and tables of a report.

use std::cmp::Reverse;

use crate::cli::Context;
use crate::cli::columns::columns;
use crate::sim::SimReport;
use crate::text::Phrase;
use crate::text::figures::percent;

/// Only the charms that come first are listed.
pub const CHARMS_LISTED: usize = 5;

pub struct ReportWriter<'a> {
    pub report: &'a SimReport,
    pub context: &'a Context,
    pub lines: Vec<String>,
}

impl ReportWriter<'_> {
    /// Each name with its share of the wins, largest first.
    pub fn ranked(&self, mut wins: Vec<(String, u64)>) -> Vec<[String; 2]> {
        wins.sort_by_key(|(_, count)| Reverse(*count));
        wins.into_iter()
            .map(|(name, count)| [name, percent(self.report.of_wins(count))])
            .collect()
    }

    pub fn per_run(&self, count: u64) -> String {
        format!("{:.1}", count as f64 / self.report.runs as f64)
    }

    pub fn of_runs(&self, count: u64) -> String {
        percent(count as f64 / self.report.runs as f64)
    }

    pub fn line(&mut self, phrase: Phrase) {
        self.lines.push(self.context.say(phrase));
    }

    /// A table with no rows is left out.
    pub fn table<const N: usize>(&mut self, heading: [Phrase; N], rows: Vec<[String; N]>) {
        if rows.is_empty() {
            return;
        }
        let heading = heading.map(|cell| self.context.say(cell));
        self.lines.push(String::new());
        self.lines.extend(columns(heading, rows));
    }
}
