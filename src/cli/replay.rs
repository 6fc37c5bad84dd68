//! `lastwon replay`: watches, checks or exports a run.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::args::ReplayArgs;
use super::{Context, Failure};
use crate::rules::Run;
use crate::runtime::Start;
use crate::store::{Notice, Recording, Retrieved, RunStatus, StoreError};
use crate::text::{Phrase, names, say, typed};

/// A recording, and the run that it leads to.
struct CheckedReplay {
    run: Run,
    recording: Recording,
    notice: Option<Notice>,
}

fn check(args: &ReplayArgs, context: &Context) -> Result<CheckedReplay, StoreError> {
    let Retrieved { recording, notice } = context.store.recording_at(&args.recording)?;
    let run = recording.check()?;
    if let Some(path) = &args.export {
        recording.export(path)?;
    }
    Ok(CheckedReplay {
        run,
        recording,
        notice,
    })
}

pub fn run(args: &ReplayArgs, context: &Context) -> Result<(), Failure> {
    let checked = check(args, context);
    let mut out = io::stdout();
    if args.json
        && let Err(problem) = &checked
    {
        let message = context.say(problem.clone());
        let result = json!({ "ok": false, "error": problem.code(), "message": message });
        writeln!(out, "{result}")?;
    }
    let CheckedReplay {
        run,
        recording,
        notice,
    } = checked?;
    if !args.json && !args.check && args.export.is_none() {
        return context.launch(Start::Replay(Retrieved { recording, notice }));
    }
    if let Some(notice) = notice {
        context.warn(notice);
    }
    if let Some(path) = &args.export {
        context.warn(say!("cli-exported", path = typed::clean_os(path)));
    }
    let status = RunStatus::of(&run);
    if args.json {
        writeln!(out, "{}", as_json(status))?;
    } else if args.check {
        writeln!(out, "{}", context.say(in_sync(status)))?;
    }
    Ok(())
}

fn as_json(status: RunStatus) -> Value {
    json!({
        "ok": true,
        "error": null,
        "mode": status.mode,
        "seed": status.seed,
        "moves": status.moves,
        "day": status.day,
        "cash": status.cash,
        "debt": status.debt,
        "ending": status.ending,
    })
}

fn in_sync(status: RunStatus) -> Phrase {
    say!(
        "cli-in-sync",
        mode = names::mode(status.mode),
        seed = status.seed.0.to_string(),
        moves = status.moves,
        ending = status.ending.map_or(say!("cli-unfinished"), names::ending)
    )
}
