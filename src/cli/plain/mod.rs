//! Line mode: the same game and the same saves, a command a line, for screen readers, scripts and
//! bots.
//!
//! [`conversation`] reads a line, [`parse`] makes a request of it, and the [`Session`] carries
//! that out. The commands, the words and the JSON all come from the [`parts`] that the run has.

mod arguments;
mod command;
mod conversation;
mod json;
mod nudge_words;
mod parse;
mod part;
mod parts;
mod refused;
mod reply;
mod reply_writer;
mod session;
#[cfg(test)]
mod tests;
mod vocabulary;

use std::io::{self, IsTerminal};

use conversation::{ReplyFormat, converse};
pub use parts::hustle_command;
use session::Session;

use super::args::{PlainArgs, Player};
use super::{Context, Failure};
use crate::rules::{Mode, Run};
use crate::store::{Loaded, Midway, Opened};
use crate::text::say;

pub fn play(args: &PlainArgs, context: &Context) -> Result<(), Failure> {
    let mut session = begin(args, context)?;
    let format = if args.json {
        ReplyFormat::Json
    } else {
        ReplyFormat::Words {
            ascii: context.ascii,
            is_terminal: io::stdout().is_terminal(),
        }
    };
    let ended = converse(
        &mut session,
        io::stdin().lock(),
        io::stdout().lock(),
        format,
    );
    let closed = session.close();
    for notice in session.take_notices() {
        context.warn(notice);
    }
    if let Err(problem) = closed {
        context.warn(problem);
    }
    Ok(ended?)
}

/// Takes up the run that the flags name, or else starts a new one.
fn begin(args: &PlainArgs, context: &Context) -> Result<Session, Failure> {
    let lang = context.lang;
    if let Some(Midway { run, actions }) = args.run.practice(context)? {
        return Ok(Session::practising(run, lang).after(&actions));
    }
    if args.no_save {
        if let Some(Loaded { run, notices }) = args.run.load(&context.store)? {
            return Ok(Session::new(run, None, notices, lang));
        }
    } else if let Some(Opened { slot, run, notices }) = args.run.open(&context.store)? {
        // Only the cast's memory needs them, so a journal that cannot be read is no trouble here.
        let actions = slot.moves_to_recall().unwrap_or_default();
        return Ok(Session::new(run, Some(slot), notices, lang).after(&actions));
    }
    let run = new_run(args, context)?;
    let slot = if args.no_save {
        None
    } else {
        Some(context.store.create(&run))
    };
    Ok(Session::new(run, slot, Vec::new(), lang))
}

/// A program is never given a first run.
fn new_run(args: &PlainArgs, context: &Context) -> Result<Run, Failure> {
    if args.json && args.run.first_run {
        let why = say!("cli-usage-conflict", flag = "--first-run", other = "--json");
        return Err(Failure::Usage(why));
    }
    let mode = args.run.mode().unwrap_or(Mode::Classic);
    let player = if args.json {
        Player::Program
    } else {
        Player::Person
    };
    args.run.begin(mode, context, player)
}
