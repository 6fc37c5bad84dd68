//! The command line: reads the flags, and hands over to the screen or to a command.

mod args;
mod environment;
mod failure;
mod help;
mod lines;
mod odds;
mod plain;
mod replay;
mod runs;
mod score;
mod sim;
mod usage;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use args::{Args, Command, RunArgs};
use clap::Parser;
use environment::Defaults;
use failure::Failure;

use crate::runtime::{self, Launch, Start};
use crate::store::{Notice, Settings, Store};
use crate::text::{Lang, Phrase, say};
use crate::ui::draw::in_ascii;

/// What every command starts with.
struct Context {
    store: Store,
    /// With the flags applied.
    settings: Settings,
    /// What was wrong with the settings file.
    notices: Vec<Notice>,
    lang: Lang,
    ascii: bool,
    defaults: Defaults,
}

impl Context {
    fn new(store: Store, settings: Settings, notices: Vec<Notice>, defaults: Defaults) -> Self {
        let lang = settings.lang.unwrap_or(defaults.lang);
        let ascii = settings.ascii.unwrap_or(defaults.ascii);
        Self {
            store,
            settings,
            notices,
            lang,
            ascii,
            defaults,
        }
    }

    fn say(&self, phrase: impl Into<Phrase>) -> String {
        self.spelled(self.lang.say(&phrase.into()))
    }

    /// `text` as `--ascii` would have it printed.
    fn spelled(&self, text: String) -> String {
        if self.ascii { in_ascii(&text) } else { text }
    }

    /// Writes to standard error. If even that is closed, there is no one left to tell.
    fn warn(&self, phrase: impl Into<Phrase>) {
        let _ = writeln!(io::stderr(), "lastwon: {}", self.say(phrase));
    }

    /// Hands over to the full screen.
    fn launch(&self, start: Start) -> Result<(), Failure> {
        if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return Err(Failure::Failed(say!("no-terminal")));
        }
        if let Some(name) = environment::dumb_terminal() {
            return Err(Failure::Failed(say!("dumb-terminal", name = name)));
        }
        let launch = Launch {
            store: self.store.clone(),
            settings: self.settings.clone(),
            notices: self.notices.clone(),
            lang: self.defaults.lang,
            ascii: self.defaults.ascii,
            start,
        };
        if let Some(loss) = runtime::play(launch).map_err(Failure::Report)? {
            self.warn(loss);
        }
        Ok(())
    }

    fn warn_of_notices(&self) {
        self.notices
            .iter()
            .for_each(|notice| self.warn(notice.clone()));
    }
}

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
    let context = Context::new(store, args.look.over(settings), notices, defaults);
    run(args, &context).map_or_else(|failure| failure.report(&context), |()| ExitCode::SUCCESS)
}

fn run(args: Args, context: &Context) -> Result<(), Failure> {
    if args.run.is_mismatched()
        || matches!(&args.command, Some(Command::Plain(plain)) if plain.run.is_mismatched())
    {
        return Err(Failure::Usage(say!("sim-campaign-only")));
    }
    let Some(mut command) = args.command else {
        return play(&args.run, context);
    };
    match &mut command {
        _ if args.run == RunArgs::default() => {}
        Command::Plain(plain) if plain.run == RunArgs::default() => plain.run = args.run,
        _ => return Err(Failure::Usage(say!("cli-flags-first"))),
    }
    context.warn_of_notices();
    match command {
        Command::Plain(args) => plain::play(&args, context),
        Command::Odds(args) => odds::run(&args, context),
        Command::Score(args) => score::run(&args, context),
        Command::Sim(args) => sim::run(&args, context),
        Command::Runs(args) => runs::run(&args, context),
        Command::Replay(args) => replay::run(&args, context),
        Command::Completions { shell } => help::completions(shell, context.lang),
    }
}

fn play(run: &RunArgs, context: &Context) -> Result<(), Failure> {
    context.launch(match (run.open(&context.store)?, run.mode()) {
        (Some(opened), _) => Start::Continue(Box::new(opened)),
        (None, Some(mode)) => Start::New(run.setup(mode)),
        (None, None) => Start::Title { seed: run.seed() },
    })
}
