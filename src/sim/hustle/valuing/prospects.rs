//! What money is worth to the run: the chance of meeting the collector, and his tips and prizes.

use super::skill::NIGHT_SKILL;
use super::worth::Worth;
use crate::rules::modes::hustle::state::Showdown;
use crate::rules::modes::hustle::{ByVenue, HustleView, Venue};
use crate::rules::scoring::Setting;
use crate::rules::{Day, Won};
use crate::sim::hustle::plan::{Plan, share};

/// What the rest of a run is worth, in tips.
const RUN_WORTH: f32 = 60.0;
/// What each day adds to that, as the tips that are left to earn come to matter less.
const RUN_WORTH_A_DAY: f32 = 1.75;
/// What beating a boss is worth beyond missing them.
const BOSS_PRIZE: f32 = 8.0;
/// What the prize for a raise is worth, and what it costs to lose the pledge.
const RAISE_PRIZE: f32 = 10.0;
const PLEDGE: f32 = 32.0;
/// What it is worth to begin a stretch with all of its instalment.
const HEAD_START: f32 = 14.0;
/// The part of a night's take that a point of heat left on its table costs.
pub(super) const HEAT_ON_TAKE: f32 = 0.07;
/// A table that should bring this many times its limit is as good as one that should bring more.
const SURE: f32 = 1.6;
/// The odds of missing even a small need are this, times its part of what the nights should bring.
const LEAST_MISS_ODDS: f32 = 0.2;
/// The logarithm of what a tip should raise income by is this, over the day and a few more.
const TIP_GAIN: f32 = 0.42;
const TIP_GAIN_DAYS: f32 = 12.0;

/// How many nights are still to be played after today's.
pub fn nights_left(view: &HustleView) -> f32 {
    view.day.until(Day::LAST).into()
}

/// What a tip should add to the logarithm of income, for it to be worth spending.
pub fn tip_gain(view: &HustleView, plan: &Plan) -> f32 {
    share(plan.thrift) * TIP_GAIN / (f32::from(view.day.0) + TIP_GAIN_DAYS)
}

/// The chance that nights which bring `mean` on average bring what is `needed`.
fn chance_of(needed: f32, mean: f32) -> f32 {
    if needed <= 0.0 {
        return 1.0;
    }
    let part = needed / mean.max(1.0);
    1.0 / (1.0 + part * (LEAST_MISS_ODDS + part * part)).min(1e12)
}

/// The rehearsed takes of the nights of a stretch.
#[derive(Debug, Clone, Copy, Default)]
pub struct Forecast {
    pub working: f32,
    /// At each table that the showdown may be played at.
    pub showdown: ByVenue<f32>,
}

/// What each of the showdown's tables should bring, apart from `tonight`'s.
fn showdown_to_come(view: &HustleView, forecast: &Forecast, tonight: Option<Venue>) -> Vec<f32> {
    let mut tables = view.owed_to_baek().map_or(1, |_| view.last_tables());
    let mut venues = view.venues().to_vec();
    if view.is_showdown() {
        venues.retain(|venue| Some(*venue) != tonight && !view.played_today.contains(venue));
        tables = tables.saturating_sub(view.played_today.len() + 1);
    }
    let ease = match view.stretch.showdown {
        Showdown::Boss { venue, .. } if tonight != Some(venue) => ease_at_showdown(view, venue),
        Showdown::Boss { .. } | Showdown::Baek { .. } => 1.0,
    };
    let mut takes: Vec<_> = venues
        .iter()
        .map(|it| NIGHT_SKILL * forecast.showdown[*it] * ease)
        .collect();
    takes.sort_by(|one, other| other.total_cmp(one));
    takes.truncate(tables);
    takes
}

/// The part of its usual take that the boss's table will pay, if it is left alone until then.
fn ease_at_showdown(view: &HustleView, venue: Venue) -> f32 {
    let book = view.book();
    let nights = view.day.until(view.stretch.last_day());
    let was_played = view.played_today.contains(&venue);
    let rests = nights.saturating_sub(was_played.into());
    let heat = view.heat[venue].saturating_sub(book.get_u8(Setting::Cooling) * rests);
    let is_stale = (was_played && nights == 1) || (nights == 0 && view.is_stale(venue));
    let pay = if is_stale {
        share(book.percent(Setting::StalePay))
    } else {
        1.0
    };
    pay * (1.0 - f32::from(heat) * HEAT_ON_TAKE)
}

/// The stretch as it stands, without tonight.
#[derive(Debug, Clone, Copy)]
pub struct Prospects {
    run_worth: f32,
    instalment: f32,
    /// What cash is less than what is due. Below 0 for a surplus.
    short: f32,
    /// What a raise has promised beyond that.
    promised: Option<f32>,
    /// What must still be won from Baek, and the most of it that one table counts for.
    owed: f32,
    limit: f32,
    /// The part of the showdown to come that would count toward it, and the most that could.
    counted: f32,
    countable: f32,
    target: Option<f32>,
    /// What the working nights after tonight will bring.
    working: f32,
    /// What is still to come of the showdown after tonight's table.
    showdown: f32,
    is_showdown: bool,
    surplus_tips: f32,
    /// The most that the collector leaves, and the next instalment.
    change: f32,
    next: f32,
}

impl Prospects {
    /// For a player who is, or has been, at `tonight`'s table.
    pub fn new(
        view: &HustleView,
        plan: &Plan,
        forecast: &Forecast,
        tonight: Option<Venue>,
    ) -> Self {
        let month = &view.content.numbers.month;
        let won = |amount: Won| amount.0 as f32;
        let nights = view.day.until(view.stretch.last_day());
        let next = view.next_instalment();
        let tables = showdown_to_come(view, forecast, tonight);
        let limit = won(view.table_limit());
        let promised = view.stretch.raised_to;
        Self {
            run_worth: share(plan.caution)
                * (RUN_WORTH + RUN_WORTH_A_DAY * f32::from(view.day.0))
                * (1.0 + 6.0 / (nights_left(view) + 0.1).powi(2)),
            instalment: won(view.instalment()),
            short: won(view.instalment() - view.purse.cash),
            promised: promised.map(|it| won(it - view.instalment())),
            limit,
            counted: tables.iter().map(|it| it.min(limit * SURE)).sum(),
            countable: limit * tables.len() as f32,
            owed: view.owed_to_baek().map_or(0.0, won),
            target: view.target(view.purse).map(won),
            working: NIGHT_SKILL * forecast.working * f32::from(nights.saturating_sub(1)),
            showdown: tables.iter().sum(),
            is_showdown: nights == 0,
            surplus_tips: next.map_or(0.0, |_| month.surplus_tips as f32),
            change: view.change_left(view.purse).map_or(0.0, won),
            next: next.map_or(1.0, won),
        }
    }

    /// Before a table is chosen, with tonight's take still to come.
    pub fn of_morning(view: &HustleView, plan: &Plan, forecast: &Forecast) -> Self {
        let mut prospects = Self::new(view, plan, forecast, None);
        if prospects.is_showdown {
            prospects.is_showdown = false;
            let best = NIGHT_SKILL * forecast.showdown.0.into_iter().fold(0.0, f32::max);
            prospects.showdown += best;
            prospects.counted += best.min(prospects.limit * SURE);
            prospects.countable += prospects.limit;
        } else {
            prospects.working += NIGHT_SKILL * forecast.working;
        }
        prospects
    }

    /// After the collection, for the stretch that has yet to begin.
    pub fn of_next(view: &HustleView, plan: &Plan, forecast: &Forecast) -> Self {
        let today = Self::new(view, plan, forecast, None);
        Self {
            instalment: today.next,
            short: today.next - view.purse.cash.0 as f32,
            target: today.target.map(|it| it * today.next / today.instalment),
            working: NIGHT_SKILL * forecast.working * 2.0,
            showdown: NIGHT_SKILL * forecast.working,
            is_showdown: false,
            promised: None,
            ..today
        }
    }

    /// The stretch's worth as it stands, on a scale that still tells hopeless builds apart.
    pub fn log_worth(&self) -> f32 {
        self.run_worth * (self.worth(0.0, 1.0).tips / self.run_worth).ln()
    }

    /// With `take` more in hand, and the showdown still to come paying `ease` times as much.
    pub fn worth(&self, take: f32, ease: f32) -> Worth {
        let showdown = self.showdown * ease;
        let ahead = self.working + showdown;
        let short = self.short - take;
        let mut surplus = (ahead - short).max(0.0);
        let chance;
        let (boss, surplus_tips);
        if self.is_showdown {
            let owed = self.owed - take.min(self.limit);
            let from_baek = chance_of(owed, self.counted) * f32::from(owed <= self.countable);
            chance = chance_of(short, ahead).min(from_baek);
            boss = self.target.map_or(0.0, |it| f32::from(take >= it));
            surplus_tips = (surplus / self.instalment) as u32 as f32;
        } else {
            chance = chance_of(short, ahead).min(chance_of(self.owed, self.counted * ease));
            boss = self.target.map_or(0.0, |it| chance_of(it, showdown));
            surplus *= 0.8;
            surplus_tips = (surplus / self.instalment - 0.3).max(0.0);
        }
        let raise = self.promised.map_or(0.0, |more| {
            chance_of(short + more, ahead) * (RAISE_PRIZE + PLEDGE) - PLEDGE
        });
        let extras = BOSS_PRIZE * boss
            + raise
            + surplus_tips.min(self.surplus_tips)
            + HEAD_START * surplus.min(self.change) / self.next;
        Worth {
            tips: chance * (self.run_worth + extras),
            chance,
        }
    }
}
