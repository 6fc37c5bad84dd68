//! `lastwon sim`: has a bot play many runs, and reports how they went.

use std::collections::BTreeMap;
use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::args::{self, OneOf};
use super::odds::columns;
use super::usage::BadValue;
use super::{Context, Failure};
use crate::rules::modes::campaign::{Background, Charm, Family, TABLES, Tier};
use crate::rules::{Ending, Mode, Seed, Setup, Table, Won};
use crate::sim::{BUILD, Bot, Report, Stall, Study};
use crate::text::campaign::charm_name;
use crate::text::figures::{self, grouped, percent};
use crate::text::typed::{self, choice};
use crate::text::{Phrase, names, say};

const MOST_RUNS: u64 = 100_000_000;
const MOST_THREADS: u64 = 1_024;
/// The readable report lists only the charms held most.
const CHARMS_LISTED: usize = 5;

#[derive(clap::Args)]
pub struct SimArgs {
    #[arg(long, default_value = "campaign", value_parser = args::modes())]
    mode: Mode,
    #[arg(long, default_value = "expert", value_parser = by_name(Bot::ALL))]
    bot: Bot,
    #[arg(long, value_name = "N", default_value = "2000", value_parser = up_to(MOST_RUNS), allow_negative_numbers = true)]
    runs: u64,
    #[arg(long, value_name = "N", default_value = "1", value_parser = args::seed, allow_negative_numbers = true)]
    seed: Seed,
    #[arg(long, value_name = "N", value_parser = args::tier)]
    tier: Option<Tier>,
    #[arg(long, value_name = "NAME", value_parser = args::backgrounds())]
    background: Option<Background>,
    #[arg(long, value_name = "FAMILY", value_parser = by_name(Family::ALL))]
    build: Option<Family>,
    #[arg(long, value_parser = OneOf::spoken(TABLES.to_vec(), names::table))]
    table: Option<Table>,
    #[arg(long, value_name = "N", value_parser = up_to(MOST_THREADS), allow_negative_numbers = true)]
    threads: Option<u64>,
    #[arg(long)]
    pub json: bool,
}

fn by_name<T: Copy + Into<&'static str> + Send + Sync>(options: &'static [T]) -> OneOf<T> {
    OneOf::new(options.to_vec(), |text| {
        choice::named(text, options.iter().copied())
    })
}

fn up_to(most: u64) -> impl Fn(&str) -> Result<u64, BadValue> + Clone {
    move |text| {
        typed::whole(text)
            .filter(|count| (1..=most).contains(count))
            .ok_or_else(|| BadValue::outside(1, most))
    }
}

impl SimArgs {
    fn study(&self) -> Result<Study, Phrase> {
        let Self {
            mode,
            bot,
            runs,
            build,
            table,
            ..
        } = *self;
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
        if mode != Mode::Campaign && (self.tier.is_some() || self.background.is_some()) {
            return Err(say!("sim-campaign-only"));
        }
        if (build.is_some() || table.is_some()) && !bot.can_specialise(mode) {
            return Err(say!("sim-experts-only"));
        }
        let (tier, background) = (
            self.tier.unwrap_or_default(),
            self.background.unwrap_or_default(),
        );
        Ok(Study {
            setup: Setup {
                tier,
                background,
                ..Setup::new(mode, self.seed)
            },
            bot,
            runs,
            build,
            table,
        })
    }
}

pub fn run(args: &SimArgs, context: &Context) -> Result<(), Failure> {
    let study = args.study().map_err(Failure::Usage)?;
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(args.threads.unwrap_or(0) as usize)
        .build();
    let pool =
        pool.map_err(|error| Failure::Failed(say!("sim-no-threads", why = error.to_string())))?;
    // It draws on standard error, and only if that is a terminal.
    let style = ProgressStyle::with_template("[{bar:30}] {pos}/{len}")
        .map(|style| style.progress_chars("#>-"));
    let bar = ProgressBar::new(study.runs)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let report = pool.install(|| study.play(|| bar.inc(1)));
    bar.finish_and_clear();
    let report = report.map_err(|Stall { seed, refusal }| {
        let why = refusal.map_or(say!("sim-no-move"), Phrase::from);
        Failure::Failed(say!("sim-stalled", seed = seed.0.to_string(), why = why))
    })?;
    let text = if args.json {
        serde_json::to_string(&Json::of(&study, &report))?
    } else {
        context.spelled(readable(&study, &report, context))
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// Counts and sums are over all the runs.
#[derive(Serialize)]
struct Json<'a> {
    mode: Mode,
    bot: &'static str,
    seed: Seed,
    runs: u64,
    wins: u64,
    win_rate: f64,
    interval: [f64; 2],
    moves: u64,
    /// Net, after losses and fines.
    winnings_by_table: BTreeMap<Table, i128>,
    share_by_table: BTreeMap<Table, f64>,
    hours_by_table: BTreeMap<Table, u64>,
    units_an_hour_by_table: BTreeMap<Table, f64>,
    endings: &'a BTreeMap<Ending, u64>,
    losses_by_day: &'a BTreeMap<u8, u64>,
    wins_by_charm: &'a BTreeMap<&'static str, u64>,
    wins_by_build: BTreeMap<&'static str, u64>,
    nudges: u64,
    caught: u64,
}

impl<'a> Json<'a> {
    fn of(study: &Study, report: &'a Report) -> Self {
        let tables = || {
            report
                .tables
                .iter()
                .map(|(table, takings)| (*table, *takings))
        };
        Self {
            mode: study.setup.mode,
            bot: study.bot.name(),
            seed: study.setup.seed,
            runs: report.runs,
            wins: report.wins,
            win_rate: report.win_rate(),
            interval: report.interval(),
            moves: report.moves,
            winnings_by_table: tables()
                .map(|(table, takings)| (table, takings.won))
                .collect(),
            share_by_table: tables()
                .map(|(table, takings)| (table, report.share(takings)))
                .collect(),
            hours_by_table: tables()
                .map(|(table, takings)| (table, takings.hours))
                .filter(|(_, hours)| *hours > 0)
                .collect(),
            units_an_hour_by_table: tables()
                .filter_map(|(table, takings)| Some((table, takings.units_an_hour()?)))
                .collect(),
            endings: &report.endings,
            losses_by_day: &report.losses,
            wins_by_charm: &report.charms,
            wins_by_build: report
                .builds
                .iter()
                .map(|(family, wins)| (family.name(), *wins))
                .collect(),
            nudges: report.nudges,
            caught: report.caught,
        }
    }
}

fn readable(study: &Study, report: &Report, context: &Context) -> String {
    let (mode, [low, high]) = (study.setup.mode, report.interval().map(percent));
    let a_run = |count: u64| format!("{:.1}", count as f64 / report.runs as f64);
    let of_runs = |count: u64| percent(count as f64 / report.runs as f64);
    let seed = study.setup.seed.0.to_string();
    let mut lines = vec![
        context.say(say!(
            "sim-title",
            mode = names::mode(mode),
            bot = study.bot.name(),
            runs = grouped(report.runs),
            seed = seed
        )),
        context.say(say!(
            "sim-wins",
            wins = grouped(report.wins),
            rate = percent(report.win_rate()),
            low = low,
            high = high
        )),
        context.say(say!("sim-moves", moves = a_run(report.moves))),
    ];
    if mode == Mode::Campaign {
        lines.push(context.say(say!(
            "sim-nudges",
            nudges = a_run(report.nudges),
            caught = a_run(report.caught)
        )));
    }
    if !report.tables.is_empty() {
        let heading = ["table", "net", "share", "hours", "hour"]
            .map(|column| context.say(Phrase::of("sim-column", column)));
        let rows = report.tables.iter().map(|(table, takings)| {
            let net = figures::net(
                context.lang,
                Won::from_wide(takings.won / i128::from(report.runs)),
            );
            let [hours, hour] = takings
                .units_an_hour()
                .map_or(["-", "-"].map(str::to_owned), |units| {
                    [a_run(takings.hours), format!("{units:.1}")]
                });
            [
                context.say(names::table(*table)),
                net,
                percent(report.share(*takings)),
                hours,
                hour,
            ]
        });
        lines.extend([String::new()].into_iter().chain(columns(heading, rows)));
    }
    lines.extend(
        report
            .hour_ratio()
            .map(|ratio| context.say(say!("sim-hour-ratio", ratio = format!("{ratio:.2}")))),
    );
    let mut list = |heading: [Phrase; 2], rows: Vec<[String; 2]>| {
        if !rows.is_empty() {
            lines.extend([String::new()].into_iter().chain(columns(
                heading.map(|cell| context.say(cell)),
                rows.into_iter(),
            )));
        }
    };
    let endings = report
        .endings
        .iter()
        .map(|(ending, runs)| [context.say(names::ending(*ending)), of_runs(*runs)]);
    list(
        [say!("sim-column-ending"), say!("sim-column-runs")],
        endings.collect(),
    );
    let losses = report
        .losses
        .iter()
        .map(|(day, runs)| [day.to_string(), of_runs(*runs)]);
    list(
        [say!("sim-column-lost-on"), say!("sim-column-runs")],
        losses.collect(),
    );
    let of_wins = |mut counts: Vec<(String, u64)>, most| {
        counts.sort_by_key(|(_, wins)| std::cmp::Reverse(*wins));
        counts
            .into_iter()
            .take(most)
            .map(|(name, wins)| [name, percent(report.of_wins(wins))])
            .collect()
    };
    let charms = Charm::all()
        .filter_map(|charm| {
            Some((
                context.say(charm_name(charm)),
                *report.charms.get(charm.name())?,
            ))
        })
        .collect();
    list(
        [say!("sim-column-charm"), say!("sim-column-wins")],
        of_wins(charms, CHARMS_LISTED),
    );
    let builds = report
        .builds
        .iter()
        .map(|(family, wins)| (family.name().to_owned(), *wins))
        .collect();
    list(
        [
            say!("sim-column-build", count = BUILD),
            say!("sim-column-wins"),
        ],
        of_wins(builds, usize::MAX),
    );
    lines.join("\n")
}
