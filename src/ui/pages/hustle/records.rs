//! What the Hustle adds to the records.

use crate::rules::modes::hustle::Edition;
use crate::store::{Record, Records};
use crate::ui::prelude::*;

pub fn bests(records: &Records) -> Vec<SheetRow> {
    let all = Edition::newest();
    let out_of = |label, part: usize, whole: usize| {
        let words = say!("records-out-of", part = part, whole = whole);
        SheetRow::new(label, Value::Words(words))
    };
    let won = records.challenges_won(&all).len();
    let mut rows = vec![
        out_of(
            say!("records-feats"),
            records.feats().len(),
            all.feats.len(),
        ),
        out_of(say!("records-challenges"), won, all.challenges.len()),
    ];
    if let Some(bill) = records.best_bill() {
        rows.push(SheetRow::new(say!("records-best-bill"), Value::Won(bill)));
    }
    rows
}

/// What to call a run that was no ordinary month.
pub fn kind_of(record: &Record) -> Option<Phrase> {
    let start = record.setup.hustle?;
    Some(if start.has_packs {
        say!("packs-title")
    } else if record.best_bill.is_some() {
        say!("hustle-endless")
    } else if start.is_daily {
        say!("title-daily")
    } else {
        start.challenge.map(|_| say!("challenge-name"))?
    })
}
