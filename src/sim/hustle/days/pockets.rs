//! What a trick is worth to have, found by using it on sample rounds.

use crate::rules::Seed;
use crate::rules::action::{HustleAction, TrickSource};
use crate::rules::modes::hustle::content::{Id, Lasting, Trick, piece_change};
use crate::rules::modes::hustle::judge::Judge;
use crate::rules::modes::hustle::state::{Stage, Tabletop};
use crate::rules::modes::hustle::{HustleView, Venue};
use crate::rules::scoring::Setting;
use crate::sim::best::Best;
use crate::sim::hustle::plan::{mean_pay, share};
use crate::sim::hustle::rounds::plays;
use crate::sim::hustle::valuing::{Forecaster, nights_left, ordinary, ordinary_pay, side_gains};

const TRIALS: usize = 4;
/// The most heat that a trial's play comes to.
const REACH: u8 = 2;
/// The take that a trial risks, in ordinary rounds, and the rounds that a night's take is.
const AT_STAKE: f32 = 3.0;
const NIGHT: f32 = 4.0;
/// What a night's take more is worth in tips, on the night that the player picks for it.
const BEST_NIGHT: f32 = 4.0;
/// How many rounds a trick that lasts the night is counted for.
const LASTING: f32 = 2.0;

/// In tips.
pub fn trick_worth(view: &HustleView, forecaster: &mut Forecaster, id: Id<Trick>) -> f32 {
    let takes = forecaster.strength(view).takes;
    let mut best = Best::new();
    // A hand of poker has too many cards to try a trick on.
    for venue in Venue::ALL.into_iter().filter(|it| *it != Venue::Poker) {
        best.consider(takes[venue], venue);
    }
    let venue = best.choice().unwrap_or(Venue::Chinchiro);
    let mut trial = ordinary(view);
    trial.game.build.tricks = vec![id];
    trial.game.heat[venue] = trial.book().get_u8(Setting::SafeHeat) + 1;
    let mut night = trial.night_at(venue);
    let judge = Judge::new(&trial, trial.purse, &night);
    let samples = forecaster.appraiser.samples(&trial, venue);
    let round = ordinary_pay(&judge, samples).max(1.0);
    let tops: Vec<_> = samples
        .iter()
        .take(TRIALS)
        .map(|it| it.top.clone())
        .collect();
    let mut gains = Vec::new();
    for top in tops {
        night.tabletop = Some(top);
        trial.game.stage = Stage::Night(Box::new(night.clone()));
        gains.push(gain(&trial, id, round));
    }
    // It is kept for a round that suits it.
    let mean = gains.iter().sum::<f32>() / TRIALS as f32;
    let suited = (mean + gains.into_iter().fold(0.0, f32::max)) / 2.0;
    suited * (1.0 + 2.0 / nights_left(view).max(1.0))
}

/// What the trick in the first pocket adds to the round on the table.
fn gain(view: &HustleView, id: Id<Trick>, round: f32) -> f32 {
    let trick = &view.content.tricks[id];
    let count = view.tabletop().map_or(0, |top| top.pieces.len());
    let pieces: Vec<_> = match piece_change(&trick.abilities) {
        Some(_) => (0..count).map(Some).collect(),
        None => vec![None],
    };
    let rounds = if trick.lasts == Lasting::Night {
        LASTING
    } else {
        1.0
    };
    let before = pay(view, round);
    let mut most: f32 = 0.0;
    for piece in pieces {
        let trick = TrickSource::Pocket(0);
        if let Ok(after) = view.after(HustleAction::Use { trick, piece }, Seed(count as u64)) {
            let nights = rounds * (pay(&after, round) - before) / (round * NIGHT);
            most = most.max(BEST_NIGHT * nights.min(1.0) + side_gains(view, &after));
        }
    }
    most
}

/// Of the best play, less what it risks.
fn pay(view: &HustleView, round: f32) -> f32 {
    let best = |judge: Judge, top: &Tabletop| {
        let at_stake = AT_STAKE * round * (1.0 - share(judge.book.percent(Setting::SavedTake)));
        let mut most: f32 = 0.0;
        judge.try_each(top, plays(&judge, top, REACH), |attempt| {
            let risk = share(attempt.appraisal.risk);
            let tips = attempt.appraisal.tips as f32 * round * NIGHT / BEST_NIGHT;
            most = most.max((1.0 - risk) * (mean_pay(&attempt.appraisal) + tips) - risk * at_stake);
        });
        most
    };
    view.judge()
        .zip(view.tabletop())
        .map_or(0.0, |(judge, top)| best(judge, top))
}
