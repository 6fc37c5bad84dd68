//! The run in figures: its best and worst moments, each table's result, and how lucky it has been.

use super::Panel;
use crate::rules::books::{Account, AccountTotal, LedgerEntry};
use crate::text::names;
use crate::ui::prelude::*;

pub struct Summary(SheetTable);

impl Summary {
    pub fn panel(scene: &Scene, width: u16) -> Panel {
        let title = match scene.seen.ending {
            Some(_) => say!("panel-reckoning"),
            None => say!("panel-summary"),
        };
        let table = SheetTable::new(&rows(scene), &scene.look, width);
        Panel::new(title, table.height(), Self(table))
    }
}

impl Widget for Summary {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.0.render(area, buf);
    }
}

fn rows(scene: &Scene) -> Vec<SheetRow> {
    let books = &scene.books;
    let mut rows = Vec::new();
    if !scene.has_money() {
        for stat in scene.last_stats.iter().cloned() {
            rows.push(SheetRow::new(stat.label, Value::Words(stat.value)));
        }
    }
    if let Some(luck) = books.luck() {
        let now = books.now();
        rows.extend([
            SheetRow::new(say!("summary-result"), Value::Net(now.actual)),
            SheetRow::new(say!("summary-expected"), Value::Net(now.expected)),
            SheetRow::new(say!("summary-luck"), Value::Words(luck_in_words(luck))),
        ]);
    }
    rows.extend(books.best.map(|best| moment(say!("summary-best"), best)));
    rows.extend(
        books
            .worst
            .map(|worst| moment(say!("summary-worst"), worst)),
    );
    let seed = Phrase::verbatim(scene.setup.seed.0.to_string());
    rows.push(SheetRow::new(say!("summary-seed"), Value::Words(seed)));

    let is_play =
        |total: &&AccountTotal| !total.account.is_transfer() && total.account != Account::Stock;
    let mut played: Vec<_> = books.totals.iter().filter(is_play).collect();
    played.sort_by_key(|total| !matches!(total.account, Account::Table(_)));
    if !played.is_empty() {
        rows.push(SheetRow::heading(say!("summary-by-table")));
    }
    for total in played {
        let table = names::account(total.account);
        let label = say!("summary-table", table = table, rounds = total.entries);
        rows.push(SheetRow::new(label, Value::Net(total.net)));
    }
    rows
}

fn moment(label: Phrase, entry: LedgerEntry) -> SheetRow {
    let label = match entry.day {
        Some(day) => say!("summary-moment", label = label, day = day),
        None => label,
    };
    SheetRow::new(label, Value::Net(entry.amount))
}

/// `deviations` is how many standard deviations the run is above what the odds predicted.
fn luck_in_words(deviations: f64) -> Phrase {
    const MOST_STARS: usize = 5;
    let (words, stars) = match deviations {
        ..-1.5 => (say!("luck-cursed"), 1),
        ..-0.4 => (say!("luck-poor"), 2),
        ..0.4 => (say!("luck-plain"), 3),
        ..1.5 => (say!("luck-good"), 4),
        _ => (say!("luck-blessed"), MOST_STARS),
    };
    words.with("stars", "★".repeat(stars) + &"☆".repeat(MOST_STARS - stars))
}
