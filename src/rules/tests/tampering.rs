//! Saves that were changed by hand and still pass for sound, for whatever must survive them.

use serde_json::{Value, json};
use strum::VariantArray;

use super::{Monkey, edited};
use crate::rules::modes::campaign::TABLES;
use crate::rules::{Ending, Mode, Run, Seed, Setup};

/// Runs of every mode, and of every round of the campaign, each with one thing changed and a note
/// of what.
pub fn tampered() -> impl Iterator<Item = (String, Run)> {
    let at_table = TABLES.map(|table| {
        played(Mode::Campaign, |run| {
            let campaign = run.seen().campaign().cloned().unwrap();
            !campaign.charms.is_empty() && campaign.wager.is_some_and(|wager| wager.table == table)
        })
    });
    let begun = Mode::all().map(|mode| played(mode, |run| run.played() == 5));
    begun.chain(at_table).flat_map(tamperings)
}

/// The same for one run.
pub fn tamperings(run: Run) -> impl Iterator<Item = (String, Run)> {
    let save = json!(run);
    let changes = changes(&save, "").into_iter();
    changes.filter_map(move |(path, value)| {
        let note = format!("{:?}: {path} = {value}", run.setup().mode);
        let mut save = save.clone();
        *save.pointer_mut(&path)? = value;
        let changed: Run = serde_json::from_value(save).ok()?;
        changed.verify().is_ok().then_some((note, changed))
    })
}

fn played(mode: Mode, is_wanted: impl Fn(&Run) -> bool) -> Run {
    let play = |seed| {
        let mut run = Run::new(Setup::new(mode, Seed(seed)));
        let mut monkey = Monkey::new(seed);
        while run.ending().is_some() || !is_wanted(&run) {
            run.apply(&monkey.legal(&run)?).unwrap();
        }
        Some(run)
    };
    (0..1_000).find_map(play).unwrap()
}

/// Each place in `value`, with each extreme that could be put there. One item stands for its whole
/// list.
fn changes(value: &Value, path: &str) -> Vec<(String, Value)> {
    let here = |values: Vec<Value>| values.into_iter().map(|value| (path.to_owned(), value));
    match value {
        Value::Object(fields) => fields
            .iter()
            .flat_map(|(name, field)| changes(field, &format!("{path}/{name}")))
            .collect(),
        Value::Array(items) => {
            let Some(first) = items.first() else {
                return Vec::new();
            };
            here(vec![json!([]), json!([first]), json!(vec![first; 5])])
                .chain(changes(first, &format!("{path}/0")))
                .collect()
        }
        Value::Number(_) => here(vec![
            json!(0),
            json!(u8::MAX),
            json!(u32::MAX),
            json!(i64::MIN),
            json!(i64::MAX),
            json!(u64::MAX),
        ])
        .collect(),
        Value::Bool(flag) => here(vec![json!(!flag)]).collect(),
        Value::String(_) | Value::Null => Vec::new(),
    }
}

#[test]
fn no_mode_takes_an_ending_that_was_not_reached() {
    for mode in Mode::all() {
        let run = played(mode, |run| run.played() == 1);
        // A table that is played for money can be left at any time.
        for ending in Ending::VARIANTS
            .iter()
            .filter(|ending| **ending != Ending::CashedOut)
        {
            assert!(
                edited(&run, |save| save["ending"] = json!(ending))
                    .verify()
                    .is_err(),
                "{mode:?}: {ending:?}"
            );
        }
    }
}
