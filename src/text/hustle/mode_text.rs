//! What the Hustle adds to the shared panels.

use super::events;
use crate::rules::modes::hustle::HustleView;
use crate::rules::modes::hustle::state::StretchResult;
use crate::rules::{Event, Seed, Won};
use crate::text::mode_text::ModeText;
use crate::text::{Phrase, say};

impl ModeText for HustleView {
    /// Those of a day's run. They name no boss, charm or table, so they spoil nothing.
    fn lines_to_share(&self, Seed(date): Seed) -> Vec<Phrase> {
        if !self.start.is_daily || self.is_endless() {
            return Vec::new();
        }
        let date = format!(
            "{}-{:02}-{:02}",
            date / 10_000,
            date / 100 % 100,
            date % 100
        );
        let result = match self.purse.debt {
            Won::ZERO => say!("share-free"),
            _ => say!("share-fell", day = self.day),
        };
        vec![
            say!("share-heading", date = date),
            Phrase::verbatim(self.marks()),
            result.with("caught", self.standing.caught),
        ]
    }

    fn fired(&self, event: &Event) -> Option<Phrase> {
        let Event::Hustle(event) = event else {
            return None;
        };
        events::note(event, self)
    }
}

impl HustleView {
    /// One for each stretch of the month.
    pub fn marks(&self) -> String {
        let stretches = (0..self.instalments().len()).map(|it| self.chronicle.stretches.get(it));
        Vec::from_iter(stretches.map(mark)).join(" ")
    }
}

fn mark(stretch: Option<&StretchResult>) -> &'static str {
    match stretch.map(|it| (it.is_paid, it.beat_boss, it.was_caught)) {
        Some((true, true, false)) => "★",
        Some((true, true, true)) => "☆",
        Some((true, false, false)) => "●",
        Some((true, false, true)) => "○",
        Some((false, ..)) => "✗",
        None => "·",
    }
}
