//! The flags and commands. What `--help` says of them is in [`super::help`].

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::builder::{OsStringValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use strum::VariantArray;

use super::usage::BadValue;
use crate::rules::modes::campaign::{Background, Tier};
use crate::rules::{Mode, Opponent, Seed, Setup, Table};
use crate::store::{self, Loaded, Opened, RunId, Settings, Speed, Store, StoreError, ThemeName};
use crate::text::typed::{self, choice};
use crate::text::{Lang, names, say};

#[derive(Parser)]
#[command(name = "lastwon", version, args_override_self = true)]
pub struct Args {
    #[command(flatten)]
    pub run: RunArgs,
    #[command(flatten)]
    pub look: Look,
    #[command(subcommand)]
    pub command: Option<Command>,
}

impl Args {
    pub fn prints_json(&self) -> bool {
        match &self.command {
            Some(Command::Plain(args)) => args.json,
            Some(Command::Odds(args)) => args.json,
            Some(Command::Score(args)) => args.json,
            Some(Command::Sim(args)) => args.json,
            Some(Command::Runs(args)) => args.json,
            Some(Command::Replay(args)) => args.json,
            Some(Command::Completions { .. }) | None => false,
        }
    }
}

#[derive(Subcommand)]
pub enum Command {
    Plain(PlainArgs),
    Odds(super::odds::OddsArgs),
    Score(super::score::ScoreArgs),
    Sim(super::sim::SimArgs),
    Runs(RunsArgs),
    Replay(ReplayArgs),
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

#[derive(clap::Args, Default, PartialEq)]
pub struct RunArgs {
    #[arg(long, value_parser = modes())]
    pub mode: Option<Mode>,
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    seed: Option<Seed>,
    #[arg(long, conflicts_with = "seed")]
    daily: bool,
    #[arg(long, value_name = "WHO", value_parser = OneOf::spoken(Opponent::ALL.to_vec(), names::opponent))]
    opponent: Option<Opponent>,
    #[arg(long, value_name = "N", value_parser = tier)]
    tier: Option<Tier>,
    #[arg(long, value_name = "NAME", value_parser = backgrounds())]
    background: Option<Background>,
    #[arg(long = "continue", conflicts_with_all = NEW_RUN)]
    resume: bool,
    #[arg(long, value_name = "ID", value_parser = run_id(), conflicts_with_all = NEW_RUN)]
    run: Option<RunId>,
}

/// The flags that only a new run can take.
const NEW_RUN: [&str; 6] = ["mode", "seed", "daily", "opponent", "tier", "background"];

impl RunArgs {
    pub fn seed(&self) -> Option<Seed> {
        self.seed.or_else(|| self.daily.then(store::daily_seed))
    }

    /// The mode asked for, by name or by a flag that only one mode has.
    pub fn mode(&self) -> Option<Mode> {
        let campaign = (self.tier.is_some() || self.background.is_some()).then_some(Mode::Campaign);
        self.mode
            .or(campaign)
            .or(self.opponent.map(|_| Mode::Free(Table::Marble)))
    }

    /// Whether a flag of the campaign's came with another mode.
    pub fn is_mismatched(&self) -> bool {
        (self.tier.is_some() || self.background.is_some()) && self.mode() != Some(Mode::Campaign)
    }

    pub fn setup(&self, mode: Mode) -> Setup {
        let mut setup = Setup::new(mode, self.seed().unwrap_or_else(store::fresh_seed));
        setup.opponent = self.opponent.unwrap_or(setup.opponent);
        if mode == Mode::Campaign {
            (setup.tier, setup.background) = (
                self.tier.unwrap_or_default(),
                self.background.unwrap_or_default(),
            );
        }
        setup
    }

    /// The saved run asked for, if one was.
    pub fn open(&self, store: &Store) -> Result<Option<Opened>, StoreError> {
        match &self.run {
            Some(id) => store.open(id).map(Some),
            None => self.resume.then(|| store.open_latest()).transpose(),
        }
    }

    /// The same, read without writing anything.
    pub fn load(&self, store: &Store) -> Result<Option<Loaded>, StoreError> {
        match &self.run {
            Some(id) => store.load(id).map(Some),
            None => self.resume.then(|| store.load_latest()).transpose(),
        }
    }
}

#[derive(clap::Args)]
pub struct Look {
    #[arg(long, global = true, value_parser = OneOf::new(Lang::ALL.to_vec(), choice::lang))]
    lang: Option<Lang>,
    #[arg(long, global = true, value_parser = OneOf::new(Speed::VARIANTS.to_vec(), Speed::read))]
    speed: Option<Speed>,
    #[arg(long, global = true, value_parser = OneOf::new(ThemeName::VARIANTS.to_vec(), ThemeName::read))]
    theme: Option<ThemeName>,
    #[arg(long, global = true)]
    ascii: bool,
    #[arg(long, global = true, overrides_with = "ascii")]
    no_ascii: bool,
}

impl Look {
    pub fn over(&self, settings: Settings) -> Settings {
        let ascii = (self.ascii || self.no_ascii).then_some(!self.no_ascii);
        Settings {
            lang: self.lang.or(settings.lang),
            speed: self.speed.unwrap_or(settings.speed),
            theme: self.theme.unwrap_or(settings.theme),
            ascii: ascii.or(settings.ascii),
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
    #[arg(long, value_name = "ID", value_parser = run_id(), conflicts_with = "json")]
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

pub fn modes() -> OneOf<Mode> {
    OneOf::spoken(Mode::all().collect(), names::mode)
}

pub fn seed(text: &str) -> Result<Seed, BadValue> {
    typed::whole(text)
        .map(Seed)
        .ok_or_else(|| BadValue::outside(0, u64::MAX))
}

pub fn tier(text: &str) -> Result<Tier, BadValue> {
    let tier = typed::whole(text).and_then(|number| Tier::new(number.try_into().ok()?));
    tier.ok_or_else(|| BadValue::outside(Tier::FIRST.number().into(), Tier::LAST.number().into()))
}

pub fn backgrounds() -> OneOf<Background> {
    OneOf::new(Background::ALL.to_vec(), |text| {
        choice::named(text, Background::ALL.iter().copied())
    })
}

fn run_id() -> impl TypedValueParser<Value = RunId> {
    OsStringValueParser::new()
        .try_map(|text| RunId::typed(&text).ok_or_else(|| BadValue(say!("cli-usage-run-id"))))
}

/// Reads one of a list of options, in any case and in any of its spellings.
#[derive(Clone)]
pub struct OneOf<T> {
    options: Vec<T>,
    read: std::sync::Arc<Reader<T>>,
}

type Reader<T> = dyn Fn(&str) -> Option<T> + Send + Sync;

impl<T: Copy + Into<&'static str> + Send + Sync + 'static> OneOf<T> {
    pub fn new(options: Vec<T>, read: impl Fn(&str) -> Option<T> + Send + Sync + 'static) -> Self {
        Self {
            options,
            read: std::sync::Arc::new(read),
        }
    }

    /// Also takes what the game calls each option, in either language.
    pub fn spoken(options: Vec<T>, name: fn(T) -> crate::text::Phrase) -> Self {
        Self::new(options.clone(), move |text| {
            let options = || options.iter().copied();
            choice::named(text, options()).or_else(|| choice::called(text, options(), name))
        })
    }

    fn names(&self) -> impl Iterator<Item = &'static str> {
        self.options.iter().map(|option| (*option).into())
    }
}

impl<T: Copy + Into<&'static str> + Send + Sync + 'static> TypedValueParser for OneOf<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        let text = typed::clean(&value.to_string_lossy());
        (self.read)(&text).ok_or_else(|| {
            // This error lists the options and suggests the nearest.
            let refusal = PossibleValuesParser::new(self.names())
                .parse_ref(command, arg, text.as_ref())
                .err();
            refusal.unwrap_or_else(|| clap::Error::new(clap::error::ErrorKind::InvalidValue))
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.names().map(PossibleValue::new)))
    }
}
