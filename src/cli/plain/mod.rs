//! Line mode: the same game and the same saves, a command a line, for screen readers, scripts and
//! bots.

mod command;
mod parts;
mod reply;
mod script;
mod session;
#[cfg(test)]
mod tests;

use std::io::{self, BufRead, Write};

use session::Session;

use super::args::PlainArgs;
use super::lines::LineReader;
use super::{Context, Failure};
use crate::rules::{Mode, Run};
use crate::store::{Loaded, Opened, StoreError};

pub fn play(args: &PlainArgs, context: &Context) -> Result<(), Failure> {
    let mut session = begin(args, context)?;
    let style = if args.json {
        Style::Json
    } else {
        Style::Words {
            ascii: context.ascii,
        }
    };
    let ended = converse(&mut session, io::stdin().lock(), io::stdout().lock(), style);
    let closed = session.close();
    session
        .take_notices()
        .into_iter()
        .for_each(|notice| context.warn(notice));
    if let Err(problem) = closed {
        context.warn(problem);
    }
    Ok(ended?)
}

fn begin(args: &PlainArgs, context: &Context) -> Result<Session, StoreError> {
    let new_run = || Run::new(args.run.setup(args.run.mode().unwrap_or(Mode::Classic)));
    if args.no_save {
        let loaded = args.run.load(&context.store)?;
        let Loaded { run, notices } = loaded.unwrap_or_else(|| Loaded {
            run: new_run(),
            notices: Vec::new(),
        });
        return Ok(Session::new(run, None, notices, context.lang));
    }
    let Opened { slot, run, notices } = args.run.open(&context.store)?.unwrap_or_else(|| {
        let run = new_run();
        Opened {
            slot: context.store.create(&run),
            run,
            notices: Vec::new(),
        }
    });
    Ok(Session::new(run, Some(slot), notices, context.lang))
}

#[derive(Debug, Clone, Copy)]
enum Style {
    Words { ascii: bool },
    Json,
}

fn converse(
    session: &mut Session,
    input: impl BufRead,
    mut output: impl Write,
    style: Style,
) -> io::Result<()> {
    let (mut lines, mut reply, mut bytes) = (LineReader::new(input), session.greet(), Vec::new());
    loop {
        bytes.clear();
        match style {
            Style::Words { ascii } => reply.write_words(&mut bytes, ascii),
            Style::Json => reply.write_json(&mut bytes),
        }?;
        output.write_all(&bytes)?;
        output.flush()?;
        if reply.is_last {
            return Ok(());
        }
        reply = loop {
            let Some(line) = lines.next()? else {
                return Ok(());
            };
            if let Some(reply) = session.answer(&line) {
                break reply;
            }
        };
    }
}
