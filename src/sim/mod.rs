//! The simulator: bots play whole runs through the same door as a player, and their results are
//! added up.

mod bot;
mod expert;
mod ladder;
mod poker;
mod random;
mod report;
#[cfg(test)]
mod tests;

use rayon::prelude::*;

pub use bot::Bot;
use bot::{Player, Sight};
pub use report::{BUILD, SimReport};

use crate::rules::modes::campaign::Family;
use crate::rules::{Refusal, Run, Seed, Setup, Table};

/// No bot needs a tenth as many.
const MOST_MOVES: u64 = 100_000;

/// Who plays what. The runs take the seeds from the setup's on.
#[derive(Debug, Clone, Copy)]
pub struct Simulation {
    pub setup: Setup,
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
        let play = |number| {
            let seed = Seed(self.setup.seed.0.wrapping_add(number));
            let report = play_out(
                &mut Run::new(Setup { seed, ..self.setup }),
                self.bot.player(self, seed).as_mut(),
            );
            progress();
            report
        };
        (0..self.runs)
            .into_par_iter()
            .map(play)
            .try_reduce(SimReport::default, |all, more| Ok(all.and(more)))
    }
}

fn play_out(run: &mut Run, player: &mut dyn Player) -> Result<SimReport, Stall> {
    let (mut report, seed) = (SimReport::default(), run.setup().seed);
    while run.played() < MOST_MOVES {
        let sight = Sight::of(run);
        let Some(action) = player.act(&sight) else {
            break;
        };
        let seen = sight.seen;
        let events = run.apply(&action).map_err(|refusal| Stall {
            seed,
            refusal: Some(refusal),
        })?;
        report.record(&seen, &events);
        if run.ending().is_some() {
            return Ok(report);
        }
    }
    Err(Stall {
        seed,
        refusal: None,
    })
}
