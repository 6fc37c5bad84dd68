//! The run in figures: its best and worst moments, each table's result, and how lucky it has been.

use crate::rules::books::{Account, LedgerEntry};
use crate::text::{Phrase, names, say};
use crate::ui::Scene;
use crate::ui::widgets::{Row, Sheet, Value};

pub fn sheet(scene: &Scene) -> Sheet {
    let (books, mut rows) = (&scene.books, Vec::new());
    if !scene.has_money() {
        rows.extend(
            scene
                .last_standing
                .iter()
                .map(|(label, value)| Row::new(label.clone(), Value::Words(value.clone()))),
        );
    }
    if let Some(luck) = books.luck() {
        let now = books.now();
        rows.push(Row::new(say!("summary-result"), Value::Net(now.actual)));
        rows.push(Row::new(say!("summary-expected"), Value::Net(now.expected)));
        rows.push(Row::new(
            say!("summary-luck"),
            Value::Words(luck_in_words(luck)),
        ));
    }
    let moment = |label: Phrase, entry: LedgerEntry| {
        let label = entry.day.map_or(label.clone(), |day| {
            say!("summary-moment", label = label, day = day)
        });
        Row::new(label, Value::Net(entry.amount))
    };
    rows.extend(books.best.map(|entry| moment(say!("summary-best"), entry)));
    rows.extend(
        books
            .worst
            .map(|entry| moment(say!("summary-worst"), entry)),
    );
    rows.push(Row::new(
        say!("summary-seed"),
        Value::Words(Phrase::verbatim(scene.setup.seed.0.to_string())),
    ));
    let played = books
        .totals
        .iter()
        .filter(|total| !total.account.is_transfer() && total.account != Account::Stock);
    for (index, total) in played.enumerate() {
        rows.extend((index == 0).then(|| Row::heading(say!("summary-by-table"))));
        let label = say!(
            "summary-table",
            table = names::account(total.account),
            rounds = total.entries
        );
        rows.push(Row::new(label, Value::Net(total.net)));
    }
    Sheet {
        title: if scene.seen.ending.is_some() {
            say!("panel-reckoning")
        } else {
            say!("panel-summary")
        },
        rows,
    }
}

/// `deviations` is how many standard deviations the run is above what the odds predicted.
fn luck_in_words(deviations: f64) -> Phrase {
    match deviations {
        ..-1.5 => say!("luck-cursed"),
        ..-0.4 => say!("luck-poor"),
        ..0.4 => say!("luck-plain"),
        ..1.5 => say!("luck-good"),
        _ => say!("luck-blessed"),
    }
    .with(
        "deviations",
        format!("{:+.1}", (deviations * 10.0).round() / 10.0 + 0.0).replace('-', "−"),
    )
}
