//! A night at one table, from one move to the next.

use super::moves::best_move;
use super::outlook::{Outlook, Start};
use super::seat::{Seat, job_chance, job_worth};
use super::tricks::Tricks;
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::HustleView;
use crate::rules::modes::hustle::judge::Judge;
use crate::rules::modes::hustle::state::Night;
use crate::sim::hustle::plan::Nerve;
use crate::sim::hustle::rounds::Luck;
use crate::sim::hustle::valuing::{Appraiser, Forecast, Reacting, Stakes};

pub struct Sitting {
    forecast: Forecast,
    /// What one growth of each charm is worth.
    growths: Vec<f32>,
    /// For the round on the table or about to be dealt, until a trick changes it.
    ahead: Option<Ahead>,
}

/// The rest of a night.
pub struct Ahead {
    /// It counts the hope of the job's pay among the tips on the table.
    pub outlook: Outlook,
    /// The chance that a round can be made to count toward the job.
    job_chance: f32,
    /// The part of that hope which walking away now would lose.
    unearned: f32,
}

impl Sitting {
    pub fn new(forecast: Forecast, growths: Vec<f32>) -> Self {
        Self {
            forecast,
            growths,
            ahead: None,
        }
    }

    pub fn act(
        &mut self,
        view: &HustleView,
        appraiser: &mut Appraiser,
        luck: &mut Luck,
    ) -> Option<HustleAction> {
        let night = view.night()?;
        let judge = view.judge()?;
        if judge.book.facts.rounds_left == 0 {
            return Some(HustleAction::Leave);
        }
        let nerve = appraiser.plan.nerve;
        let forecast = &self.forecast;
        let look = || look_ahead(view, night, appraiser, forecast);
        let ahead = &*self.ahead.get_or_insert_with(look);
        let outlook = &ahead.outlook;
        let Some(top) = &night.tabletop else {
            let leaving = outlook.leaving().with_tips(-ahead.unearned);
            let is_done = leaving.tips > outlook.dealing().tips + 0.05;
            return Some(if is_done && nerve != Nerve::Heedless {
                HustleAction::Leave
            } else {
                HustleAction::Deal
            });
        };
        let seat = Seat {
            view,
            night,
            reacting: Reacting::new(&judge.book, &view.content),
            judge,
            outlook,
            nerve,
            growths: &self.growths,
            job_chance: ahead.job_chance,
        };
        let plain = best_move(&seat, top, luck)?;
        let mut look =
            |view: &HustleView, night: &Night| look_ahead(view, night, appraiser, forecast).outlook;
        let mut tricks = Tricks {
            seat: &seat,
            look_ahead: &mut look,
            luck,
        };
        let action = tricks.best(top, plain).unwrap_or(plain.choice);
        if matches!(action, HustleAction::Score(_) | HustleAction::Use { .. }) {
            self.ahead = None;
        }
        Some(action)
    }
}

/// From the start of `night`'s round.
pub fn look_ahead(
    view: &HustleView,
    night: &Night,
    appraiser: &mut Appraiser,
    forecast: &Forecast,
) -> Ahead {
    let mut judge = Judge::new(view, view.purse, night);
    let stakes = Stakes::new(view, &appraiser.plan, forecast, night.venue);
    let nerve = appraiser.plan.nerve;
    let correction = appraiser.corrections[night.venue];
    let samples = appraiser.samples(view, night.venue);
    let mut tips = night.tips as f32;
    let mut chance = 0.0;
    let mut unearned = 0.0;
    if let Some(progress) = night.job {
        let job = &view.content.jobs[progress.id];
        chance = job_chance(&judge, job, samples);
        let rounds = judge.book.facts.rounds_left;
        let hope = job_worth(job, &view.content, progress.count, rounds, chance);
        tips += hope;
        if !progress.is_done(job, rounds) {
            unearned = hope;
        }
    }
    // What holds only in the first round is no guide to the others.
    judge.book.facts.rounds_played = night.rounds_played.max(1);
    let start = Start {
        stakes,
        take: view.take().0 as f32,
        tips,
        correction,
    };
    Ahead {
        outlook: Outlook::new(&judge, samples, nerve, start),
        job_chance: chance,
        unearned,
    }
}
