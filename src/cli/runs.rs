//! `lastwon runs`: the saved runs, latest first.

use std::io::{self, BufWriter, Write};

use jiff::tz::TimeZone;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::args::RunsArgs;
use super::{Context, Failure};
use crate::rules::{Day, Ending, Mode, Seed, Won};
use crate::store::{ListedRun, Listing, RunId};
use crate::text::figures::Figure;
use crate::text::{Phrase, names, say};

const COLUMNS: [&str; 8] = [
    "id", "saved", "mode", "seed", "day", "cash", "debt", "ending",
];
/// The columns that hold numbers, and so are set to the right.
const NUMBERS: std::ops::Range<usize> = 3..7;

/// A run that cannot be read has an `error`, and null for what is not known.
#[derive(Serialize)]
struct RunJson {
    id: String,
    mode: Option<Mode>,
    seed: Option<Seed>,
    day: Option<Day>,
    cash: Option<Won>,
    debt: Option<Won>,
    ending: Option<Ending>,
    moves: Option<u64>,
    error: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
}

pub fn run(args: &RunsArgs, context: &Context) -> Result<(), Failure> {
    match &args.delete {
        Some(id) => delete(id, context),
        None => list(args, context),
    }
}

fn delete(id: &RunId, context: &Context) -> Result<(), Failure> {
    for notice in context.store.delete(id)? {
        context.warn(notice);
    }
    let deleted = context.say(say!("cli-deleted", id = id.to_string()));
    Ok(writeln!(io::stdout(), "{deleted}")?)
}

/// If a folder of runs cannot be read, it lists the rest and fails.
fn list(args: &RunsArgs, context: &Context) -> Result<(), Failure> {
    let Listing {
        runs,
        notices,
        mut problems,
    } = context.store.runs();
    let mut out = BufWriter::new(io::stdout().lock());
    if args.json {
        let runs: Vec<RunJson> = runs.iter().map(|run| as_json(run, context)).collect();
        serde_json::to_writer(&mut out, &runs)?;
        writeln!(out)?;
    } else if !runs.is_empty() {
        table(&mut out, &runs, context)?;
    } else if problems.is_empty() {
        writeln!(out, "{}", context.say(say!("cli-no-runs")))?;
    }
    out.flush()?;
    for notice in notices {
        context.warn(notice);
    }
    let Some(last) = problems.pop() else {
        return Ok(());
    };
    for problem in problems {
        context.warn(problem);
    }
    Err(last.into())
}

fn as_json(listed: &ListedRun, context: &Context) -> RunJson {
    let status = listed.status.as_ref().ok();
    let problem = listed.status.as_ref().err();
    RunJson {
        id: listed.id.to_string(),
        mode: status.map(|run| run.mode),
        seed: status.map(|run| run.seed),
        day: status.and_then(|run| run.day),
        cash: status.map(|run| run.cash),
        debt: status.map(|run| run.debt),
        ending: status.and_then(|run| run.ending),
        moves: status.map(|run| run.moves),
        error: problem.map(|problem| problem.code()),
        message: problem.map(|problem| context.say(problem.clone())),
    }
}

fn cells(listed: &ListedRun, zone: &TimeZone, context: &Context) -> Vec<String> {
    let mut cells = vec![
        listed.id.to_string(),
        listed.saved.date_in(zone).to_string(),
    ];
    let won = |amount| Figure::won(amount).bare().exact(context.lang);
    match &listed.status {
        Ok(run) => cells.extend([
            context.say(names::mode(run.mode)),
            run.seed.0.to_string(),
            run.day.map_or("-".to_owned(), |day| day.0.to_string()),
            won(run.cash),
            won(run.debt),
            context.say(run.ending.map_or(say!("cli-unfinished"), names::ending)),
        ]),
        Err(problem) => cells.push(context.say(problem.clone())),
    }
    cells
}

fn table(out: &mut impl Write, runs: &[ListedRun], context: &Context) -> io::Result<()> {
    let zone = TimeZone::system();
    let heading = COLUMNS
        .map(|column| context.say(Phrase::of("cli-column", column)))
        .to_vec();
    let mut rows = vec![heading];
    rows.extend(runs.iter().map(|run| cells(run, &zone, context)));
    // A row's last cell may run on, so it is neither measured nor padded.
    let mut widths = [0; COLUMNS.len()];
    for (_, cells) in rows.iter().filter_map(|row| row.split_last()) {
        for (width, cell) in widths.iter_mut().zip(cells) {
            *width = cell.width().max(*width);
        }
    }
    for (last, cells) in rows.iter().filter_map(|row| row.split_last()) {
        for (at, (cell, width)) in cells.iter().zip(&widths).enumerate() {
            let gap = " ".repeat(width - cell.width());
            let cell = context.spelled(cell.clone());
            if NUMBERS.contains(&at) {
                write!(out, "{gap}{cell}  ")?;
            } else {
                write!(out, "{cell}{gap}  ")?;
            }
        }
        writeln!(out, "{last}")?;
    }
    Ok(())
}
