//! Searches for a plan that wins more than the expert's own.
//!
//! It tries wish lists, then tables, then rules for risk and spending, each on top of the best so
//! far. The plans of a step race on the same seeds, and the worse half drops out at each lap.

use std::cmp::Reverse;
use std::ops::Range;

use super::plan::{Plan, Seating};
use super::report::HustleReport;
use crate::rules::Percent;
use crate::rules::modes::hustle::Venue;
use crate::rules::modes::hustle::content::{Charm, Id};
use crate::rules::modes::hustle::state::Item;

/// Which of the charms that win most each wish list has, best first.
const WISH_LISTS: [Range<usize>; 7] = [0..1, 1..2, 2..3, 0..3, 3..8, 0..8, 0..16];
/// A charm is ranked as if it had been taken in this many more runs, all lost.
const ASSUMED_LOSSES: u64 = 5;
const LEANING: Percent = Percent(170);
/// What is tried for caution and for thrift.
const FACTORS: [Percent; 4] = [Percent(40), Percent(70), Percent(150), Percent(250)];

/// `play` plays a plan on those of the search's runs that have these numbers. The plan that is
/// found has been played on fewer than twice `runs` of them at each step.
pub fn hunt<E>(
    runs: u64,
    play: impl Fn(&Plan, Range<u64>) -> Result<HustleReport, E>,
) -> Result<Plan, E> {
    let expert = Plan::default();
    let scouted = play(&expert, 0..runs)?;
    let mut track = Track {
        play: &play,
        first_lap: runs.div_ceil(4),
        next: runs,
    };
    let best = track.race(with_wishes(expert, &ranked_charms(&scouted)))?;
    let best = track.race(with_leanings(best))?;
    track.race(with_factors(best))
}

struct Track<'a, Play> {
    play: &'a Play,
    first_lap: u64,
    /// The number of the first run that no lap has had.
    next: u64,
}

impl<E, Play: Fn(&Plan, Range<u64>) -> Result<HustleReport, E>> Track<'_, Play> {
    /// Of plans that lose as often, the earlier wins.
    fn race(&mut self, plans: Vec<Plan>) -> Result<Plan, E> {
        let mut field: Vec<_> = plans.into_iter().map(|plan| (plan, 0)).collect();
        let mut lap = self.first_lap;
        while field.len() > 1 {
            for (plan, losses) in &mut field {
                let report = (self.play)(plan, self.next..self.next + lap)?;
                *losses += report.lost_at.iter().sum::<u64>();
            }
            field.sort_by_key(|(_, losses)| *losses);
            field.truncate(field.len() / 2);
            self.next += lap;
            lap *= 2;
        }
        Ok(field.pop().map(|(plan, _)| plan).unwrap_or_default())
    }
}

/// By how often one that is taken is still held at the end of a win.
fn ranked_charms(report: &HustleReport) -> Vec<Id<Charm>> {
    let mut charms: Vec<_> = report.charms.keys().copied().collect();
    charms.sort_by_key(|id| {
        let taken = report.taken.get(&Item::Charm(*id)).copied().unwrap_or(0);
        Reverse(report.charms[id] * 1_000 / (taken + ASSUMED_LOSSES))
    });
    charms
}

fn with_wishes(best: Plan, charms: &[Id<Charm>]) -> Vec<Plan> {
    let mut plans = vec![best.clone()];
    for wishes in WISH_LISTS.into_iter().filter_map(|list| charms.get(list)) {
        plans.push(Plan {
            wishes: wishes.to_vec(),
            ..best.clone()
        });
    }
    plans
}

fn with_leanings(best: Plan) -> Vec<Plan> {
    let mut plans = vec![best.clone()];
    for venue in Venue::ALL {
        let mut plan = best.clone();
        plan.leanings[venue] = LEANING;
        plans.push(plan);
    }
    plans.push(Plan {
        seating: Seating::Favourite,
        ..best
    });
    plans
}

fn with_factors(best: Plan) -> Vec<Plan> {
    let mut plans = vec![best.clone()];
    for factor in FACTORS {
        plans.push(Plan {
            caution: factor,
            ..best.clone()
        });
        plans.push(Plan {
            thrift: factor,
            ..best.clone()
        });
    }
    plans
}
