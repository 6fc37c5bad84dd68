//! Reviews a whole run.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::findings::{Breakdown, Mistake, Progress, Review, won};
use super::first_look::{Look, NightLook, look_at_night};
use super::nights::{PlayedNight, replay};
use super::second_look::look_again;
use crate::rules::{Action, Run, Seed};

const MOST_MISTAKES: usize = 5;
/// How many decisions get a second look at a time. The later batches get one only while too few
/// mistakes have been borne out.
const BATCHES: [usize; 3] = [6, 2, 2];
/// A second look takes about as long as this many first looks at a night.
const SECOND_LOOK_STEPS: usize = 3;

/// Reviews the `actions` that were played from `opening`, which need not finish the run. `None` if
/// it is no Hustle.
///
/// `progress` is called from any thread, one call at a time, and never goes back.
pub fn review(
    opening: &Run,
    actions: &[Action],
    progress: impl Fn(Progress) + Sync,
) -> Option<Review> {
    let nights = replay(opening, actions)?;
    let meter = Meter::new(nights.len(), &progress);
    let look = |(nth, night)| {
        let found = look_at_night(night, Seed(nth as u64));
        meter.advance(1);
        found
    };
    let each = nights.par_iter().with_max_len(1).enumerate();
    let mut found: Vec<Option<NightLook>> = each.map(look).collect();

    let looks = found
        .iter_mut()
        .flatten()
        .flat_map(|night| &mut night.looks);
    let mistakes = dearest(looks.collect(), &meter);
    meter.finish();

    let looks = found.iter().flatten().flat_map(|night| &night.looks);
    let accounts = nights.iter().zip(&found);
    Some(Review {
        mistakes,
        judged: looks.clone().count(),
        best: looks.filter(|look| look.better.is_empty()).count(),
        nights: accounts
            .filter_map(|(night, found)| breakdown(night, found.as_ref()?))
            .collect(),
    })
}

/// Looks again at those of `looks` that seem to have cost most, and corrects them.
fn dearest(mut looks: Vec<&mut Look>, meter: &Meter) -> Vec<Mistake> {
    looks.retain(|look| !look.better.is_empty());
    looks.sort_by(|one, other| other.share.total_cmp(&one.share));
    let mut waiting = looks.into_iter();
    let mut mistakes = Vec::new();
    for size in BATCHES {
        if mistakes.len() >= MOST_MISTAKES {
            break;
        }
        let batch: Vec<_> = waiting.by_ref().take(size).collect();
        let check = |look: &mut Look| {
            let mistake = look_again(look.decision, &look.better);
            correct(look, mistake.as_ref());
            meter.advance(SECOND_LOOK_STEPS);
            mistake
        };
        let checked: Vec<_> = batch.into_par_iter().with_max_len(1).map(check).collect();
        mistakes.extend(checked.into_iter().flatten());
    }
    mistakes.sort_by(|one, other| other.share.total_cmp(&one.share));
    mistakes.truncate(MOST_MISTAKES);
    mistakes
}

fn correct(look: &mut Look, mistake: Option<&Mistake>) {
    let cost = mistake.map_or(0.0, |mistake| mistake.cost.0 as f64);
    look.gap += cost - look.cost;
    look.cost = cost;
    look.better = mistake.iter().map(|mistake| mistake.better).collect();
}

/// `None` for a night that is not over.
fn breakdown(night: &PlayedNight, found: &NightLook) -> Option<Breakdown> {
    let looks = found.looks.iter();
    Some(Breakdown {
        brought_home: night.brought_home?,
        expected: won(found.expected),
        tricks: won(found.tricks),
        mistakes: won(looks.clone().map(|look| look.cost).sum()),
        traded: won(looks.map(|look| look.gap - look.cost).sum()),
    })
}

/// Tells the work of both looks as a number of nights, so that a bar fills evenly.
struct Meter<'a> {
    nights: usize,
    steps: Mutex<usize>,
    tell: &'a (dyn Fn(Progress) + Sync),
}

impl<'a> Meter<'a> {
    fn new(nights: usize, tell: &'a (dyn Fn(Progress) + Sync)) -> Self {
        let meter = Self {
            nights,
            steps: Mutex::new(0),
            tell,
        };
        meter.tell(0);
        meter
    }

    fn advance(&self, by: usize) {
        let mut steps = self.steps.lock().unwrap_or_else(PoisonError::into_inner);
        *steps += by;
        let all_steps = self.nights + BATCHES[0] * SECOND_LOOK_STEPS;
        let done = *steps * self.nights / all_steps;
        self.tell(done.min(self.nights.saturating_sub(1)));
    }

    fn finish(&self) {
        self.tell(self.nights);
    }

    fn tell(&self, done: usize) {
        let all = self.nights;
        (self.tell)(Progress { done, all });
    }
}
