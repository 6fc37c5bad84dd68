//! What heat and a streak at one table are worth over the next few days, worked backwards from the
//! last of them.

mod continuation;
mod terms;

use std::array;

use continuation::{Continuation, PlannedRound, Worths};
use terms::{HEATS, OutlookTerms};

use super::deals::Deal;
use super::style::Nerve;
use crate::rules::modes::campaign::{Preview, Rule, RuleCondition, RuleEffect, Standing, numbers};
use crate::rules::{Day, Percent, Table, Won};

const DAYS_AHEAD: usize = 5;
/// The rounds that a plan allows a table on each day to come.
const ROUNDS_A_DAY: usize = 2;

#[derive(Debug, Clone)]
pub struct Outlook {
    pub table: Table,
    pub deals: Vec<Deal>,
    /// Those that the deals were worked out under.
    rules: Vec<&'static Rule>,
    terms: OutlookTerms,
    /// If no more is played here today.
    tonight: Continuation,
    /// If there is time for another round.
    later: Continuation,
    /// More pips that the table cools by if it is left alone.
    idle_cooling: usize,
}

impl Outlook {
    /// `spare_hour` is what an hour could earn elsewhere, in units.
    pub fn new(
        standing: &Standing,
        table: Table,
        nerve: Nerve,
        deals: Vec<Deal>,
        spare_hour: f32,
    ) -> Self {
        let terms = OutlookTerms::new(standing, table, nerve);
        let top = standing.at(table).stakes().most;
        let hours = f32::from(numbers().table(table).hours);
        let daily = numbers().table(table).daily;
        let free_nudges = usize::from(standing.at(table).free_nudges());
        // Days are counted from today, which is 0.
        let with_round = |after: Continuation, day: usize, free_nudges| {
            let unit = numbers().period(standing.today.day.plus(day as u8)).unit.0 as f32;
            let round = PlannedRound {
                terms: &terms,
                deals: &deals,
                stake: top.0 as f32 * unit / standing.today.period().unit.0 as f32,
                boost: 1.0,
                free_nudges,
            };
            after.with_round(round, spare_hour * unit * hours)
        };

        let days_ahead = if nerve == Nerve::Heedless {
            0
        } else {
            usize::from(standing.today.day.until(Day::LAST)).min(DAYS_AHEAD)
        };
        let mut mornings = Mornings {
            worths: [Worths::default(); _],
            cooling: usize::from(numbers().heat.cooling) + cooling(standing, table, &[]),
            barred_days: usize::from(standing.at(table).penalty(top).barred_days),
        };
        for day in (1..=days_ahead).rev() {
            let mut plan = mornings.night_of(day);
            for round in 0..daily.map_or(ROUNDS_A_DAY, usize::from) {
                plan = with_round(plan, day, if round == 0 { free_nudges } else { 0 });
            }
            mornings.worths[day] = plan.worths;
        }
        let tonight = mornings.night_of(0);
        let later = if nerve == Nerve::Heedless || daily.is_some() {
            tonight
        } else {
            with_round(tonight, 0, 0)
        };
        Self {
            table,
            deals,
            rules: rules_at(standing, table).collect(),
            terms,
            tonight,
            later,
            idle_cooling: cooling(standing, table, &[RuleCondition::Unplayed]),
        }
    }

    /// Its deals, if the table is still under the same rules.
    pub fn deals_under(&self, standing: &Standing) -> Option<&[Deal]> {
        let is_unchanged = rules_at(standing, self.table).eq(self.rules.iter().copied());
        is_unchanged.then_some(&self.deals)
    }

    fn heat(&self, standing: &Standing) -> usize {
        usize::from(standing.seats.get(self.table).heat).min(HEATS - 1)
    }

    fn streak(&self, standing: &Standing) -> usize {
        usize::from(standing.seats.get(self.table).streak).min(self.terms.longest_streak)
    }

    /// All that the table should bring over the days ahead, beyond the price of its hours.
    pub fn worth(&self, standing: &Standing) -> f32 {
        self.later.worths[self.heat(standing)][self.streak(standing)]
    }

    /// What it would be worth tonight to have `pips` less heat, or more if negative.
    pub fn cooling_worth(&self, standing: &Standing, pips: i8) -> f32 {
        let heat = self.heat(standing);
        let streak = self.streak(standing);
        let cooled = heat.saturating_add_signed((-pips).into()).min(HEATS - 1);
        self.tonight.worths[cooled][streak] - self.tonight.worths[heat][streak]
    }

    /// What a round now for `stake`, dealt from `deals`, adds to the run.
    pub fn gain(&self, standing: &Standing, deals: &[Deal], stake: Won) -> f32 {
        let heat = self.heat(standing);
        let streak = self.streak(standing);
        let plain_win = self.terms.wins[0][0] * stake.0 as f32 * (1 << streak) as f32;
        let round = PlannedRound {
            terms: &self.terms,
            deals,
            stake: stake.0 as f32,
            boost: standing.at(self.table).prize(stake, Percent::WHOLE).0 as f32 / plain_win,
            free_nudges: standing.at(self.table).free_nudges().into(),
        };
        let heat_if_left = if standing.seats.get(self.table).rounds == 0 {
            heat.saturating_sub(self.idle_cooling)
        } else {
            heat
        };
        let [played] = self.tonight.round_worth(round, [heat], streak);
        played - self.tonight.worths[heat_if_left][streak]
    }

    /// The worth of the future once the open round has been won or lost, leaving the table at
    /// `heat`.
    pub fn after_round(&self, standing: &Standing, heat: u8, won: bool) -> f32 {
        let has_time = standing.today.hours > numbers().table(self.table).hours;
        let future = if has_time { &self.later } else { &self.tonight };
        let streak = self.terms.streak_after(self.streak(standing), won);
        future.worths[usize::from(heat).min(HEATS - 1)][streak]
    }

    /// The worth of a nudge that leaves `heat`, with `at_stake` on the table, if getting away with
    /// it is worth `uncaught`. `None` if the bot will not try.
    pub fn with_risk(&self, heat: u8, at_stake: Won, uncaught: f32) -> Option<f32> {
        let heat = usize::from(heat);
        let risk = self.terms.risk(heat)?;
        let caught = self.terms.penalty * at_stake.0 as f32 + self.tonight.barred[heat];
        Some((1.0 - risk) * uncaught + risk * caught)
    }

    /// The worth of confirming a preview that settles the round.
    pub fn of_preview(&self, standing: &Standing, preview: &Preview) -> Option<f32> {
        let payout = preview.payout.as_ref()?;
        let mut heat = preview.heat_after;
        for fired in &payout.fired {
            if let RuleEffect::Vent(pips) = fired.effect {
                heat = heat.saturating_sub(pips);
            }
        }
        let won = payout.net > Won::ZERO;
        let uncaught = payout.net.0 as f32 + self.after_round(standing, heat, won);
        if preview.nudges == 0 {
            return Some(uncaught);
        }
        self.with_risk(preview.heat_after, preview.wager.stake, uncaught)
    }
}

/// The worth of each morning, by days from today. Past the last that is planned, nothing counts.
struct Mornings {
    worths: [Worths; DAYS_AHEAD + 2],
    /// The heat lost each night.
    cooling: usize,
    barred_days: usize,
}

impl Mornings {
    /// What follows the last round of `day`.
    fn night_of(&self, day: usize) -> Continuation {
        let next = &self.worths[day + 1];
        let after_bar = &self.worths[(day + self.barred_days).min(DAYS_AHEAD + 1)];
        let cooling_in_bar = self.cooling * self.barred_days;
        Continuation {
            worths: array::from_fn(|heat| next[heat.saturating_sub(self.cooling)]),
            barred: array::from_fn(|heat| after_bar[heat.saturating_sub(cooling_in_bar)][0]),
        }
    }
}

fn rules_at(standing: &Standing, table: Table) -> impl Iterator<Item = &'static Rule> {
    standing
        .rules()
        .all()
        .map(|clause| clause.rule)
        .filter(move |rule| rule.at.covers(table))
}

/// The nightly cooling from the rules that have exactly these conditions.
fn cooling(standing: &Standing, table: Table, when: &[RuleCondition]) -> usize {
    let mut total = 0;
    for rule in rules_at(standing, table) {
        if rule.when == when
            && let RuleEffect::Cool(pips) = rule.does
        {
            total += usize::from(pips);
        }
    }
    total
}
