//! `lastwon replay`: watches, checks or exports a run.

use std::io::{self, Write};

use serde_json::json;

use super::args::ReplayArgs;
use super::{Context, Failure};
use crate::runtime::Start;
use crate::store::{Standing, StoreError};
use crate::text::{names, say, typed};

pub fn run(args: &ReplayArgs, context: &Context) -> Result<(), Failure> {
    let checked = context.store.recording(&args.recording).and_then(|recording| {
        let run = recording.check()?;
        args.export.iter().try_for_each(|path| recording.export(path)).map(|()| (run, recording))
    });
    let mut out = io::stdout();
    if let (Err(problem), true) = (&checked, args.json) {
        let message = context.say(StoreError::clone(problem));
        writeln!(out, "{}", json!({ "ok": false, "error": problem.code(), "message": message }))?;
    }
    let (run, recording) = checked?;
    if let Some(path) = &args.export {
        context.warn(say!("cli-exported", path = typed::clean(&path.to_string_lossy())));
    }
    let Standing { mode, seed, day, cash, debt, ending, moves } = Standing::of(&run);
    if args.json {
        let result = json!({
            "ok": true, "error": null, "mode": mode, "seed": seed, "moves": moves,
            "day": day, "cash": cash, "debt": debt, "ending": ending,
        });
        writeln!(out, "{result}")?;
    } else if args.check {
        let ending = ending.map_or(say!("cli-unfinished"), names::ending);
        let (mode, seed) = (names::mode(mode), seed.0.to_string());
        let same = say!("cli-in-sync", mode = mode, seed = seed, moves = moves, ending = ending);
        writeln!(out, "{}", context.say(same))?;
    } else if args.export.is_none() {
        return context.launch(Start::Replay(recording));
    }
    Ok(())
}
