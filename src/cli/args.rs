//! The flags and commands. What `--help` says of them is in [`super::help`].

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use super::codex::CodexArgs;
use super::odds::OddsArgs;
use super::pack::PackCommand;
use super::review::ReviewArgs;
use super::score::ScoreArgs;
use super::sim::SimArgs;
use super::start::StartArgs;
use super::{Context, Failure, values};
use crate::rules::{Mode, Opponent, Run, Seed, Setup, Table};
use crate::store::{
    self, Loaded, Midway, Opened, RunId, Settings, Speed, Store, StoreError, ThemeName,
};
use crate::text::{Lang, say};

#[derive(Parser)]
#[command(name = "lastwon", version, args_override_self = true)]
pub struct Args {
    #[command(flatten)]
    pub run: RunArgs,
    #[command(flatten)]
    pub display: DisplayArgs,
    #[command(subcommand)]
    pub command: Option<CliCommand>,
}

impl Args {
    pub fn prints_json(&self) -> bool {
        match &self.command {
            Some(CliCommand::Plain(args)) => args.json,
            Some(CliCommand::Odds(args)) => args.json,
            Some(CliCommand::Score(args)) => args.json,
            Some(CliCommand::Sim(args)) => args.json,
            Some(CliCommand::Codex(args)) => args.json,
            Some(CliCommand::Runs(args)) => args.json,
            Some(CliCommand::Replay(args)) => args.json,
            Some(CliCommand::Review(args)) => args.json,
            Some(CliCommand::Pack(_) | CliCommand::Completions { .. } | CliCommand::Man { .. })
            | None => false,
        }
    }
}

#[derive(Subcommand)]
pub enum CliCommand {
    Plain(PlainArgs),
    Odds(OddsArgs),
    Score(ScoreArgs),
    Sim(SimArgs),
    Codex(CodexArgs),
    #[command(subcommand)]
    Pack(PackCommand),
    Runs(RunsArgs),
    Replay(ReplayArgs),
    Review(ReviewArgs),
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    Man {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
}

#[derive(clap::Args, Default, PartialEq)]
pub struct RunArgs {
    #[arg(long, value_parser = values::modes())]
    pub mode: Option<Mode>,
    #[arg(long, value_name = "N", value_parser = values::seed, allow_negative_numbers = true)]
    seed: Option<Seed>,
    #[arg(long, conflicts_with = "seed")]
    daily: bool,
    #[arg(long, value_name = "WHO", value_parser = values::opponents())]
    opponent: Option<Opponent>,
    #[command(flatten)]
    start: StartArgs,
    #[arg(long, conflicts_with_all = ["challenge", "pack"])]
    pub first_run: bool,
    #[arg(long = "continue", conflicts_with_all = NEW_RUN)]
    resume: bool,
    #[arg(long, value_name = "ID", value_parser = values::run_id(), conflicts_with_all = NEW_RUN)]
    run: Option<RunId>,
    #[arg(long, value_name = "ID|PATH", conflicts_with_all = NEW_RUN)]
    #[arg(conflicts_with_all = ["resume", "run"])]
    practice: Option<PathBuf>,
    #[arg(
        long,
        value_name = "MOVE",
        requires = "practice",
        allow_negative_numbers = true
    )]
    #[arg(value_parser = values::up_to(u32::MAX.into()))]
    from: Option<u64>,
}

/// The flags that only a new run can take.
const NEW_RUN: [&str; 10] = [
    "challenge",
    "pack",
    "mode",
    "seed",
    "daily",
    "opponent",
    "tier",
    "background",
    "edition",
    "first_run",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Player {
    Person,
    Program,
}

impl RunArgs {
    pub fn seed(&self) -> Option<Seed> {
        if self.daily {
            Some(store::daily_seed())
        } else {
            self.seed
        }
    }

    /// The mode asked for, by name or by a flag that only one mode has.
    pub fn mode(&self) -> Option<Mode> {
        if self.mode.is_some() {
            self.mode
        } else if self.first_run {
            Some(Mode::Hustle)
        } else {
            let marble = self.opponent.map(|_| Mode::Free(Table::Marble));
            self.start.mode().or(marble)
        }
    }

    /// A run whose seed is chosen is the same for everyone, so it owes nothing to the records. Nor
    /// does a program's.
    pub fn begin(&self, mode: Mode, context: &Context, player: Player) -> Result<Run, Failure> {
        let seed = self.seed().unwrap_or_else(store::fresh_seed);
        let mut setup = Setup::new(mode, seed);
        setup.opponent = self.opponent.unwrap_or(setup.opponent);
        let mut beginning = self.start.applied_to(setup)?;
        let is_usual = self.start == StartArgs::default();
        let Some(start) = &mut beginning.setup.hustle else {
            if self.first_run {
                return Err(Failure::Usage(say!("cli-hustle-only")));
            }
            return Ok(beginning.run());
        };
        start.is_first_run = self.first_run;
        if self.daily && is_usual && !self.first_run {
            beginning.setup = Setup::daily(seed);
        } else if self.seed().is_none() && player == Player::Person {
            let records = context.store.peek_at_records();
            start.is_first_run |= is_usual && !records.has_played_hustle();
            beginning.setup = records.with_locks(beginning.setup, &context.settings);
        }
        Ok(beginning.run())
    }

    /// The position to practise from, if one was asked for.
    pub fn practice(&self, context: &Context) -> Result<Option<Midway>, Failure> {
        let Some(path) = &self.practice else {
            return Ok(None);
        };
        let recording = context.checked_recording(path)?;
        let played = self.from.map_or(0, |from| from as usize - 1);
        let position = recording.after(played);
        let playable = position.filter(|it| !it.run.moves().is_empty());
        let too_far = say!("practice-too-far", moves = recording.actions.len());
        playable.map(Some).ok_or(Failure::Usage(too_far))
    }

    /// The saved run asked for, if one was.
    pub fn open(&self, store: &Store) -> Result<Option<Opened>, StoreError> {
        match &self.run {
            Some(id) => store.open(id).map(Some),
            None if self.resume => store.open_latest().map(Some),
            None => Ok(None),
        }
    }

    /// The same, read without writing anything.
    pub fn load(&self, store: &Store) -> Result<Option<Loaded>, StoreError> {
        match &self.run {
            Some(id) => store.load(id).map(Some),
            None if self.resume => store.load_latest().map(Some),
            None => Ok(None),
        }
    }
}

#[derive(clap::Args)]
pub struct DisplayArgs {
    #[arg(long, global = true, value_parser = values::langs())]
    lang: Option<Lang>,
    #[arg(long, global = true, value_parser = values::speeds())]
    speed: Option<Speed>,
    #[arg(long, global = true, value_parser = values::themes())]
    theme: Option<ThemeName>,
    #[arg(long, global = true)]
    ascii: bool,
    #[arg(long, global = true, overrides_with = "ascii")]
    no_ascii: bool,
    #[arg(long, global = true)]
    sound: bool,
    #[arg(long, global = true, overrides_with = "sound")]
    no_sound: bool,
}

impl DisplayArgs {
    pub fn applied_to(&self, settings: Settings) -> Settings {
        let ascii = if self.no_ascii {
            Some(false)
        } else if self.ascii {
            Some(true)
        } else {
            settings.ascii
        };
        Settings {
            lang: self.lang.or(settings.lang),
            speed: self.speed.unwrap_or(settings.speed),
            theme: self.theme.unwrap_or(settings.theme),
            ascii,
            sound: self.sound || (settings.sound && !self.no_sound),
            ..settings
        }
    }
}

#[derive(clap::Args)]
pub struct PlainArgs {
    #[command(flatten)]
    pub run: RunArgs,
    #[arg(long)]
    pub no_save: bool,
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct RunsArgs {
    #[arg(long, value_name = "ID", value_parser = values::run_id(), conflicts_with = "json")]
    pub delete: Option<RunId>,
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct ReplayArgs {
    #[arg(value_name = "ID|PATH")]
    pub recording: PathBuf,
    #[arg(long)]
    pub check: bool,
    #[arg(long, value_name = "FILE")]
    pub export: Option<PathBuf>,
    #[arg(long)]
    pub json: bool,
}
