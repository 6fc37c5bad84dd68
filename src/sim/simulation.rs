//! Has a bot play many runs.

use std::ops::Range;

use rayon::prelude::*;

use super::all_in::AllIn;
use super::bot::Bot;
use super::expert::{Expert, ExpertStyle, Exploit, Nerve};
use super::hustle::{HustleExpert, HustleRecorder, Novice, Plan, hunt};
use super::ladder::Climber;
use super::random::Random;
use super::report::{Find, SimReport};
use super::strategy::{BotView, Strategy};
use crate::rules::modes::campaign::Family;
use crate::rules::modes::hustle::Edition;
use crate::rules::{Mode, Refusal, Run, Seed, Setup, Table};

/// No bot needs a tenth as many.
const MOST_MOVES: u64 = 100_000;
/// The hunter sizes its search by the runs that are asked for, up to this many.
const MOST_SEARCH_RUNS: u64 = 400;

/// Who plays what. The runs take the seeds from the setup's on.
#[derive(Debug, Clone)]
pub struct Simulation {
    pub setup: Setup,
    /// That of a Hustle. With `None`, it is the setup's edition.
    pub content: Option<Edition>,
    pub bot: Bot,
    pub runs: u64,
    /// The only family of charms that the bot buys.
    pub build: Option<Family>,
    /// The only table that the bot plays.
    pub table: Option<Table>,
}

/// A bot failed to finish a run, which is a fault in the bot or in the rules.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stall {
    pub seed: Seed,
    /// `None` if it had no move to make, or made too many.
    pub refusal: Option<Refusal>,
}

impl Simulation {
    /// Plays every run on the current thread pool, calling `progress` after each.
    ///
    /// A run depends on its seed alone and a report holds only whole numbers, so the threads make
    /// no difference.
    pub fn play(&self, progress: impl Fn() + Sync) -> Result<SimReport, Stall> {
        if self.bot == Bot::Hunter {
            return self.hunt(progress);
        }
        self.play_runs(0..self.runs, |seed| self.strategy(seed), progress)
    }

    /// Searches on the seeds after the last run's, and then plays the runs by what it found.
    fn hunt(&self, progress: impl Fn() + Sync) -> Result<SimReport, Stall> {
        let follow = |plan: &Plan, seed| -> Box<dyn Strategy> {
            Box::new(HustleExpert::new(plan.clone(), seed))
        };
        let quietly = |plan: &Plan, runs| self.play_runs(runs, |seed| follow(plan, seed), || {});
        let plan = hunt(self.runs.min(MOST_SEARCH_RUNS), |plan, runs| {
            let report = quietly(plan, self.runs + runs.start..self.runs + runs.end)?;
            Ok(report.hustle)
        })?;
        let experts_wins = quietly(&Plan::default(), 0..self.runs)?.wins;
        let mut report = self.play_runs(0..self.runs, |seed| follow(&plan, seed), progress)?;
        report.find = Some(Find { plan, experts_wins });
        Ok(report)
    }

    /// The runs are numbered from the setup's seed.
    fn play_runs(
        &self,
        runs: Range<u64>,
        strategy: impl Fn(Seed) -> Box<dyn Strategy> + Sync,
        progress: impl Fn() + Sync,
    ) -> Result<SimReport, Stall> {
        let play = |number| {
            let seed = Seed(self.setup.seed.0.wrapping_add(number));
            let mut run = Run::with_content(Setup { seed, ..self.setup }, self.content.clone());
            let report = play_out(&mut run, strategy(seed).as_mut());
            progress();
            report
        };
        runs.into_par_iter()
            .map(play)
            .try_reduce(SimReport::default, |all, more| Ok(all.merged(more)))
    }

    /// The bot, ready for the run of this seed.
    pub fn strategy(&self, seed: Seed) -> Box<dyn Strategy> {
        match self.bot {
            Bot::Random => Box::new(Random::new(seed)),
            Bot::AllIn => Box::new(AllIn::default()),
            Bot::Novice => Box::new(Novice::new(seed)),
            bot if self.setup.mode == Mode::Hustle => {
                Box::new(HustleExpert::new(Plan::of(bot), seed))
            }
            _ if self.setup.mode == Mode::Campaign => Box::new(Expert::new(self.style())),
            _ => Box::new(Climber),
        }
    }

    fn style(&self) -> ExpertStyle {
        let mut style = ExpertStyle {
            nerve: Nerve::Measured,
            shops: true,
            exploit: None,
            build: self.build,
            table: self.table,
        };
        match self.bot {
            Bot::SafeOnly => style.nerve = Nerve::Safe,
            Bot::NoShop => style.shops = false,
            Bot::Greedy => style.nerve = Nerve::Heedless,
            Bot::Honest => style.nerve = Nerve::Honest,
            Bot::Trader => style.exploit = Some(Exploit::Trade),
            Bot::Dodger => style.exploit = Some(Exploit::Dodge),
            _ => {}
        }
        style
    }
}

pub(super) fn play_out(run: &mut Run, strategy: &mut dyn Strategy) -> Result<SimReport, Stall> {
    let mut report = SimReport::default();
    let mut recorder = HustleRecorder::default();
    let seed = run.setup().seed;
    while run.played() < MOST_MOVES {
        let view = BotView::of(run);
        let Some(action) = strategy.act(&view) else {
            break;
        };
        let seen = view.seen;
        let events = run.apply(&action).map_err(|refusal| Stall {
            seed,
            refusal: Some(refusal),
        })?;
        report.record(&seen, &events);
        recorder.record(&seen, &events);
        if run.ending().is_some() {
            report.hustle = recorder.into_report(&run.seen());
            return Ok(report);
        }
    }
    Err(Stall {
        seed,
        refusal: None,
    })
}
