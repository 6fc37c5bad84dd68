//! `lastwon replay`: watches, checks or exports a run.

use std::io::{self, Write};

use serde_json::json;

use super::args::ReplayArgs;
use super::{Context, Failure};
use crate::rules::Run;
use crate::runtime::Start;
use crate::store::{Notice, Recording, Retrieved, RunStatus, StoreError};
use crate::text::{names, say, typed};

/// A recording, and the run that it leads to.
struct Checked {
    run: Run,
    recording: Recording,
    notice: Option<Notice>,
}

fn check(args: &ReplayArgs, context: &Context) -> Result<Checked, StoreError> {
    let Retrieved { recording, notice } = context.store.recording_at(&args.recording)?;
    let run = recording.check()?;
    if let Some(path) = &args.export {
        recording.export(path)?;
    }
    Ok(Checked {
        run,
        recording,
        notice,
    })
}

pub fn run(args: &ReplayArgs, context: &Context) -> Result<(), Failure> {
    let checked = check(args, context);
    let mut out = io::stdout();
    if let (Err(problem), true) = (&checked, args.json) {
        let message = context.say(StoreError::clone(problem));
        writeln!(
            out,
            "{}",
            json!({ "ok": false, "error": problem.code(), "message": message })
        )?;
    }
    let Checked {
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
        context.warn(say!(
            "cli-exported",
            path = typed::clean(&path.to_string_lossy())
        ));
    }
    let RunStatus {
        mode,
        seed,
        day,
        cash,
        debt,
        ending,
        moves,
    } = RunStatus::of(&run);
    if args.json {
        let result = json!({
            "ok": true, "error": null, "mode": mode, "seed": seed, "moves": moves,
            "day": day, "cash": cash, "debt": debt, "ending": ending,
        });
        writeln!(out, "{result}")?;
    } else if args.check {
        let ending = ending.map_or(say!("cli-unfinished"), names::ending);
        let (mode, seed) = (names::mode(mode), seed.0.to_string());
        let same = say!(
            "cli-in-sync",
            mode = mode,
            seed = seed,
            moves = moves,
            ending = ending
        );
        writeln!(out, "{}", context.say(same))?;
    }
    Ok(())
}
