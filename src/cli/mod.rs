//! The command line: reads the flags, and hands over to the screen or to a command.

mod args;
mod codex;
mod columns;
mod context;
mod environment;
mod failure;
mod help;
mod lines;
mod odds;
mod pack;
mod plain;
mod progress;
mod replay;
mod review;
mod runs;
mod score;
mod sim;
mod start;
mod usage;
mod values;

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

use args::{Args, CliCommand, Player, RunArgs};
use clap::Parser;
use context::Context;
use environment::Defaults;
use failure::{Failure, WRONG_USAGE};

use crate::runtime::{self, Start};
use crate::store::Store;
use crate::text::say;

/// Runs the program as its arguments ask. The status is 0, or 2 for wrong usage, or 1 for any other
/// failure.
pub fn main() -> ExitCode {
    // It fails only when a hook is already installed.
    let _ = color_eyre::install();
    runtime::survive_file_size_limit();
    let store = Store::locate();
    let (settings, notices) = store.settings();
    let args = Args::try_parse();
    let is_read_by_program =
        !io::stdout().is_terminal() || args.as_ref().is_ok_and(Args::prints_json);
    let defaults = if is_read_by_program {
        Defaults::for_program()
    } else {
        Defaults::for_terminal()
    };
    let Ok(args) = args else {
        return help::explain(settings.lang.unwrap_or(defaults.lang));
    };
    let context = Context::new(store, args.display.applied_to(settings), notices, defaults);
    match run(args, &context) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => report(failure, &context),
    }
}

/// Says why the command failed, and gives the exit status for that.
fn report(failure: Failure, context: &Context) -> ExitCode {
    match failure {
        Failure::Usage(why) => {
            context.warn(why);
            return WRONG_USAGE.into();
        }
        Failure::Value(error) => {
            let _ = usage::print(&error, context.lang);
            return WRONG_USAGE.into();
        }
        // Whoever was reading has read enough, as `head` does.
        Failure::Stream(error) if error.kind() == ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Failure::Stream(error) => context.warn(say!("cli-stream", why = error.to_string())),
        Failure::Failed(why) => context.warn(why),
        Failure::Pack(folder, mistakes) => {
            let _ = pack::list_mistakes(&folder, &mistakes, context, &mut io::stderr());
        }
        Failure::Told => {}
        Failure::Report(report) => {
            let _ = writeln!(io::stderr(), "lastwon: {report:?}");
        }
    }
    ExitCode::FAILURE
}

fn run(args: Args, context: &Context) -> Result<(), Failure> {
    let Some(mut command) = args.command else {
        return play(&args.run, context);
    };
    // The flags of a run may come before `plain`, but before no other command.
    if args.run != RunArgs::default() {
        match &mut command {
            CliCommand::Plain(plain) if plain.run == RunArgs::default() => plain.run = args.run,
            _ => return Err(Failure::Usage(say!("cli-flags-first"))),
        }
    }
    context.warn_of_notices();
    match command {
        CliCommand::Plain(args) => plain::play(&args, context),
        CliCommand::Odds(args) => odds::run(&args, context),
        CliCommand::Score(args) => score::run(&args, context),
        CliCommand::Sim(args) => sim::run(&args, context),
        CliCommand::Codex(args) => codex::run(&args, context),
        CliCommand::Pack(command) => pack::run(&command, context),
        CliCommand::Runs(args) => runs::run(&args, context),
        CliCommand::Replay(args) => replay::run(&args, context),
        CliCommand::Review(args) => review::run(&args, context),
        CliCommand::Completions { shell } => help::completions(shell, context.lang),
        CliCommand::Man { folder } => help::man_pages(&folder, context.lang),
    }
}

fn play(run: &RunArgs, context: &Context) -> Result<(), Failure> {
    if let Some(position) = run.practice(context)? {
        return context.launch(Start::Practice(Box::new(position)));
    }
    let start = match (run.open(&context.store)?, run.mode()) {
        (Some(opened), _) => Start::Continue(Box::new(opened)),
        (None, Some(mode)) => Start::New(Box::new(run.begin(mode, context, Player::Person)?)),
        (None, None) => Start::Title { seed: run.seed() },
    };
    context.launch(start)
}
