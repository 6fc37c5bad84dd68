//! `lastwon sim`: has a bot play many runs, and reports how they went.

mod hustle_json;
mod hustle_readable;
mod json;
mod readable;
mod writer;

use std::io::{self, Write};

use json::SimJson;
use readable::readable;

use super::start::{Beginning, StartArgs};
use super::values::{self, OneOf};
use super::{Context, Failure, progress};
use crate::rules::modes::campaign::Family;
use crate::rules::{Mode, Seed, Setup, Table};
use crate::sim::{Bot, Simulation, Stall};
use crate::text::typed::choice;
use crate::text::{Phrase, say};

const MOST_RUNS: u64 = 100_000_000;
const MOST_THREADS: u64 = 1_024;

/// The Hustle's numbers are written for this tier.
const HUSTLE_TIER: usize = 4;

#[derive(clap::Args)]
pub struct SimArgs {
    #[arg(long, value_parser = values::modes())]
    mode: Option<Mode>,
    #[arg(long, default_value = "expert", value_parser = OneOf::by_name(Bot::ALL))]
    bot: Bot,
    #[arg(long, value_name = "N", default_value = "2000", value_parser = values::up_to(MOST_RUNS))]
    #[arg(allow_negative_numbers = true)]
    runs: u64,
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::seed)]
    #[arg(allow_negative_numbers = true)]
    seed: Seed,
    #[command(flatten)]
    start: StartArgs,
    #[arg(long, value_name = "FAMILY", value_parser = OneOf::by_name(Family::ALL))]
    build: Option<Family>,
    #[arg(long, value_parser = values::campaign_tables())]
    table: Option<Table>,
    #[arg(long, value_name = "N", value_parser = values::up_to(MOST_THREADS))]
    #[arg(allow_negative_numbers = true)]
    threads: Option<u64>,
    #[arg(long)]
    pub json: bool,
}

impl SimArgs {
    fn beginning(&self) -> Result<Beginning, Failure> {
        let mode = self.mode.or(self.start.mode()).unwrap_or(Mode::Campaign);
        let mut beginning = self.start.applied_to(Setup::new(mode, self.seed))?;
        if let Some((start, content)) = beginning
            .setup
            .hustle
            .as_mut()
            .zip(beginning.content.as_ref())
            && !self.start.sets_tier()
        {
            start.tier = content.tiers.numbered(HUSTLE_TIER).unwrap_or(start.tier);
        }
        Ok(beginning)
    }

    fn simulation(&self, Beginning { setup, content }: Beginning) -> Result<Simulation, Phrase> {
        let mode = setup.mode;
        let bot = self.bot;
        if !bot.plays(mode) {
            let able: Vec<Bot> = Bot::ALL
                .iter()
                .copied()
                .filter(|bot| bot.plays(mode))
                .collect();
            return Err(say!(
                "sim-wrong-bot",
                bot = bot.name(),
                mode = mode.name(),
                bots = choice::list(&able)
            ));
        }
        if (self.build.is_some() || self.table.is_some()) && !bot.can_specialise(mode) {
            return Err(say!("sim-experts-only"));
        }
        Ok(Simulation {
            setup,
            content,
            bot,
            runs: self.runs,
            build: self.build,
            table: self.table,
        })
    }
}

pub fn run(args: &SimArgs, context: &Context) -> Result<(), Failure> {
    let simulation = args.simulation(args.beginning()?).map_err(Failure::Usage)?;
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(args.threads.unwrap_or(0) as usize)
        .build();
    let pool =
        pool.map_err(|error| Failure::Failed(say!("sim-no-threads", why = error.to_string())))?;
    let bar = progress::bar(simulation.runs);
    let report = pool.install(|| simulation.play(|| bar.inc(1)));
    bar.finish_and_clear();
    let report = report.map_err(|Stall { seed, refusal }| {
        let why = refusal.map_or(say!("sim-no-move"), Phrase::from);
        Failure::Failed(say!("sim-stalled", seed = seed.0.to_string(), why = why))
    })?;
    let text = if args.json {
        serde_json::to_string(&SimJson::of(&simulation, &report))?
    } else {
        context.spelled(readable(&simulation, &report, context))
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}
