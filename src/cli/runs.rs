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
struct Listed {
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
    context
        .store
        .delete(id)?
        .into_iter()
        .for_each(|notice| context.warn(notice));
    Ok(writeln!(
        io::stdout(),
        "{}",
        context.say(say!("cli-deleted", id = id.to_string()))
    )?)
}

/// If some of the runs cannot be found out, it lists the rest and fails.
fn list(args: &RunsArgs, context: &Context) -> Result<(), Failure> {
    let Listing {
        runs,
        notices,
        mut problems,
    } = context.store.runs();
    let mut out = BufWriter::new(io::stdout().lock());
    if args.json {
        serde_json::to_writer(
            &mut out,
            &runs
                .iter()
                .map(|run| listed(run, context))
                .collect::<Vec<_>>(),
        )?;
        writeln!(out)?;
    } else if !runs.is_empty() {
        table(&mut out, &runs, context)?;
    } else if problems.is_empty() {
        writeln!(out, "{}", context.say(say!("cli-no-runs")))?;
    }
    out.flush()?;
    notices.into_iter().for_each(|notice| context.warn(notice));
    let Some(last) = problems.pop() else {
        return Ok(());
    };
    problems
        .into_iter()
        .for_each(|problem| context.warn(problem));
    Err(last.into())
}

fn listed(summary: &ListedRun, context: &Context) -> Listed {
    let status = summary.status.as_ref().ok();
    Listed {
        id: summary.id.to_string(),
        mode: status.map(|run| run.mode),
        seed: status.map(|run| run.seed),
        day: status.and_then(|run| run.day),
        cash: status.map(|run| run.cash),
        debt: status.map(|run| run.debt),
        ending: status.and_then(|run| run.ending),
        moves: status.map(|run| run.moves),
        error: summary.status.as_ref().err().map(|problem| problem.code()),
        message: summary
            .status
            .clone()
            .err()
            .map(|problem| context.say(problem)),
    }
}

fn cells(summary: &ListedRun, zone: &TimeZone, context: &Context) -> Vec<String> {
    let mut cells = vec![
        summary.id.to_string(),
        summary.saved.date_in(zone).to_string(),
    ];
    let won = |amount| Figure::won(amount).bare().exact(context.lang);
    match &summary.status {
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
    let rows: Vec<_> = [heading]
        .into_iter()
        .chain(runs.iter().map(|run| cells(run, &zone, context)))
        .collect();
    // A row's last cell may run on, so it is neither measured nor padded.
    let width = |at: usize| {
        rows.iter()
            .filter(|row| at + 1 < row.len())
            .map(|row| row[at].width())
            .max()
    };
    let widths: Vec<usize> = (0..COLUMNS.len()).filter_map(width).collect();
    for (last, cells) in rows.iter().filter_map(|row| row.split_last()) {
        for (at, (cell, width)) in cells.iter().zip(&widths).enumerate() {
            let gap = " ".repeat(width - cell.width());
            let cell = context.spelled(cell.clone());
            if NUMBERS.contains(&at) {
                write!(out, "{gap}{cell}  ")
            } else {
                write!(out, "{cell}{gap}  ")
            }?;
        }
        writeln!(out, "{last}")?;
    }
    Ok(())
}
