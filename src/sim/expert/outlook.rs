//! What heat and a streak at one table are worth over the next few days, worked backwards from the
//! last of them.

use super::Nerve;
use super::deals::{DEPTH, Deal};
use crate::rules::modes::campaign::{
    Percent, Preview, RoundDetail, RoundOutcome, Rule, RuleCondition, RuleEffect, Standing, Wager,
    numbers,
};
use crate::rules::{Day, Table, Won};

const PIPS: usize = 7;
const STREAKS: usize = 4;
const DAYS_AHEAD: usize = 5;
/// The rounds that a plan allows a table on each day to come.
const ROUNDS_A_DAY: usize = 2;

/// In won, for each heat and streak.
type Values = [[f32; STREAKS]; PIPS];

fn rules_at(standing: &Standing, table: Table) -> impl Iterator<Item = &'static Rule> {
    standing
        .clauses()
        .map(|clause| clause.rule)
        .filter(move |rule| rule.at.covers(table))
}

/// How one table pays and punishes today.
#[derive(Debug, Clone)]
pub struct Terms {
    /// A plain win with no streak, in stakes, for each number of nudges and the heat that they
    /// leave.
    wins: [[f32; PIPS]; DEPTH],
    /// `None` where the bot will not nudge.
    risks: [Option<f32>; PIPS],
    /// In stakes.
    penalty: f32,
    steps: usize,
    keeps_streak: bool,
}

impl Terms {
    pub fn new(standing: &Standing, table: Table, nerve: Nerve) -> Self {
        let (stake, payout_rules) = (standing.stakes(table).most, standing.payout_rules(table));
        let whole = stake.0 as f32 * standing.streak_multiple(table) as f32;
        let win = |nudges: usize, heat: usize| {
            let wager = Wager {
                nudges: nudges as u8,
                ..Wager::new(table, stake)
            };
            payout_rules
                .net(
                    wager,
                    heat as u8,
                    RoundOutcome {
                        net: stake,
                        detail: RoundDetail::Plain,
                    },
                )
                .0 as f32
                / whole
        };
        let penalty = standing.penalty(table, stake);
        Self {
            wins: std::array::from_fn(|nudges| std::array::from_fn(|heat| win(nudges, heat))),
            risks: std::array::from_fn(|heat| nerve.fears(standing.risk(table, heat as u8))),
            penalty: penalty.total().0 as f32 / stake.0 as f32,
            steps: usize::from(standing.streak_steps(table)).min(STREAKS - 1),
            keeps_streak: standing.keeps_streak(table),
        }
    }

    fn streak_after(&self, streak: usize, won: bool) -> usize {
        match won {
            true => (streak + 1).min(self.steps),
            false if self.keeps_streak => streak.min(self.steps).saturating_sub(1),
            false => 0,
        }
    }
}

/// One round, to be weighed.
#[derive(Clone, Copy)]
pub struct Round<'a> {
    pub deals: &'a [Deal],
    pub stake: f32,
    /// Winnings, against what the terms say.
    pub boost: f32,
    pub free: usize,
}

/// What follows a round.
#[derive(Debug, Clone, Copy, Default)]
struct Future {
    values: Values,
    /// After being caught at each heat.
    barred: [f32; PIPS],
}

impl Future {
    /// What making that many nudges leads to. `None` where the bot will not.
    fn stakes(
        &self,
        terms: &Terms,
        round: Round,
        nudges: usize,
        heat: usize,
        streak: usize,
    ) -> Option<[f32; 4]> {
        let heat = heat + nudges.saturating_sub(round.free);
        let risk = if nudges == 0 {
            0.0
        } else {
            (*terms.risks.get(heat)?)?
        };
        let caught = risk * (terms.penalty * round.stake + self.barred.get(heat)?);
        let then = |won| (1.0 - risk) * self.values[heat][terms.streak_after(streak, won)] + caught;
        let stake = (1.0 - risk) * round.stake;
        Some([
            stake * round.boost * terms.wins[nudges][heat] * (1 << streak) as f32,
            then(true),
            stake,
            then(false),
        ])
    }

    /// For each of the `heats`, the mean worth of playing `round` with the best nudges, and of all
    /// that follows. The heats are worked side by side, which the compiler turns into vector
    /// instructions.
    fn after<const N: usize>(
        &self,
        terms: &Terms,
        round: Round,
        heats: [usize; N],
        streak: usize,
    ) -> [f32; N] {
        // For each number of nudges: what a stake won counts for and what follows, then the same
        // for a stake lost.
        let mut options = [[[0.0; N], [f32::MIN; N], [0.0; N], [f32::MIN; N]]; DEPTH];
        for (lane, heat) in heats.into_iter().enumerate() {
            let open =
                (0..DEPTH).map_while(|nudges| self.stakes(terms, round, nudges, heat, streak));
            for (option, stakes) in options.iter_mut().zip(open) {
                option
                    .iter_mut()
                    .zip(stakes)
                    .for_each(|(lanes, figure)| lanes[lane] = figure);
            }
        }
        let mut mean = [0.0; N];
        for deal in round.deals {
            let mut best = [f32::MIN; N];
            for (&net, [win, won, loss, lost]) in deal.nets.iter().zip(&options) {
                let (each, then) = if net > 0.0 { (win, won) } else { (loss, lost) };
                for lane in 0..N {
                    let worth = net * each[lane] + then[lane];
                    best[lane] = if worth > best[lane] {
                        worth
                    } else {
                        best[lane]
                    };
                }
            }
            (0..N).for_each(|lane| mean[lane] += deal.chance * best[lane]);
        }
        mean
    }

    /// With one more round to play first, wherever it is worth its hours' `price`.
    fn before(&self, terms: &Terms, round: Round, price: f32) -> Self {
        let mut values = self.values;
        let heats: [usize; PIPS.next_power_of_two()] =
            std::array::from_fn(|heat| heat.min(PIPS - 1));
        for streak in 0..=terms.steps {
            for (row, played) in values
                .iter_mut()
                .zip(self.after(terms, round, heats, streak))
            {
                row[streak] = row[streak].max(played - price);
            }
        }
        Self { values, ..*self }
    }
}

#[derive(Debug, Clone)]
pub struct Outlook {
    pub deals: Vec<Deal>,
    /// Those that the deals were worked out under.
    rules: Vec<&'static Rule>,
    terms: Terms,
    table: Table,
    /// If no more is played here today.
    tonight: Future,
    /// If there is time for another round.
    later: Future,
    /// More pips that the table cools by if it is left alone.
    idle_cooling: usize,
}

impl Outlook {
    /// `hour` is what an hour could earn elsewhere, in units.
    pub fn new(
        standing: &Standing,
        table: Table,
        nerve: Nerve,
        deals: Vec<Deal>,
        hour: f32,
    ) -> Self {
        let terms = Terms::new(standing, table, nerve);
        let cooling = |when: &[RuleCondition]| -> usize {
            let rules = rules_at(standing, table).filter(|rule| rule.when == when);
            rules
                .map(|rule| {
                    if let RuleEffect::Cool(pips) = rule.does {
                        pips.into()
                    } else {
                        0
                    }
                })
                .sum()
        };
        let nightly = usize::from(numbers().heat.cooling) + cooling(&[]);
        let (top, hours) = (
            standing.stakes(table).most,
            f32::from(numbers().table(table).hours),
        );
        let (free, bar) = (
            standing.free_nudges(table).into(),
            usize::from(standing.penalty(table, top).barred_days),
        );
        let daily = numbers().table(table).daily;
        let ahead = if nerve == Nerve::Heedless {
            0
        } else {
            usize::from(standing.day.until(Day::LAST)).min(DAYS_AHEAD)
        };
        // The value of each morning from tomorrow on. Past the last, nothing counts.
        let mut mornings = [Values::default(); DAYS_AHEAD + 2];
        let night = |mornings: &[Values], day: usize| Future {
            values: std::array::from_fn(|heat| mornings[day + 1][heat.saturating_sub(nightly)]),
            barred: std::array::from_fn(|heat| {
                mornings[(day + bar).min(DAYS_AHEAD + 1)][heat.saturating_sub(nightly * bar)][0]
            }),
        };
        let play = |future: Future, day: usize, free| {
            let unit = numbers().period(standing.day.plus(day as u8)).unit.0 as f32;
            let stake = top.0 as f32 * unit / standing.period().unit.0 as f32;
            future.before(
                &terms,
                Round {
                    deals: &deals,
                    stake,
                    boost: 1.0,
                    free,
                },
                hour * unit * hours,
            )
        };
        for day in (1..=ahead).rev() {
            let rounds = (0..daily.map_or(ROUNDS_A_DAY, usize::from))
                .map(|round| if round == 0 { free } else { 0 });
            mornings[day] = rounds
                .fold(night(&mornings, day), |future, free| {
                    play(future, day, free)
                })
                .values;
        }
        let tonight = night(&mornings, 0);
        let later = if nerve == Nerve::Heedless || daily.is_some() {
            tonight
        } else {
            play(tonight, 0, 0)
        };
        Self {
            idle_cooling: cooling(&[RuleCondition::Unplayed]),
            deals,
            rules: rules_at(standing, table).collect(),
            terms,
            table,
            tonight,
            later,
        }
    }

    /// Its deals, if the table is still under the same rules.
    pub fn deals_under(&self, standing: &Standing) -> Option<&[Deal]> {
        rules_at(standing, self.table)
            .eq(self.rules.iter().copied())
            .then_some(&self.deals)
    }

    fn future(&self, hours_left: u8) -> &Future {
        if hours_left > numbers().table(self.table).hours {
            &self.later
        } else {
            &self.tonight
        }
    }

    fn place(&self, standing: &Standing) -> (usize, usize) {
        let seat = standing.seat(self.table);
        (
            usize::from(seat.heat).min(PIPS - 1),
            usize::from(seat.streak).min(self.terms.steps),
        )
    }

    /// All that the table should bring over the days ahead, beyond the price of its hours.
    pub fn worth(&self, standing: &Standing) -> f32 {
        let (heat, streak) = self.place(standing);
        self.later.values[heat][streak]
    }

    /// What it would be worth tonight to have `pips` fewer, or more if negative.
    pub fn relief(&self, standing: &Standing, pips: i8) -> f32 {
        let (heat, streak) = self.place(standing);
        self.tonight.values[heat.saturating_add_signed((-pips).into()).min(PIPS - 1)][streak]
            - self.tonight.values[heat][streak]
    }

    /// What a round now for `stake`, dealt from `deals`, adds to the run.
    pub fn gain(&self, standing: &Standing, deals: &[Deal], stake: Won) -> f32 {
        let (table, (heat, streak)) = (self.table, self.place(standing));
        let plain = self.terms.wins[0][0] * stake.0 as f32 * (1 << streak) as f32;
        let boost = standing.prize(table, stake, Percent::WHOLE).0 as f32 / plain;
        let round = Round {
            deals,
            stake: stake.0 as f32,
            boost,
            free: standing.free_nudges(table).into(),
        };
        let left_alone = if standing.seat(table).rounds == 0 {
            heat.saturating_sub(self.idle_cooling)
        } else {
            heat
        };
        self.tonight.after(&self.terms, round, [heat], streak)[0]
            - self.tonight.values[left_alone][streak]
    }

    /// The worth of the future once the open round has been won or lost, leaving the table at
    /// `heat`.
    pub fn then(&self, standing: &Standing, heat: u8, won: bool) -> f32 {
        let streak = self.terms.streak_after(self.place(standing).1, won);
        self.future(standing.hours).values[usize::from(heat).min(PIPS - 1)][streak]
    }

    /// `unseen` is the worth of getting away with a nudge that leaves `heat`, with `at_stake` on
    /// the table. `None` if the bot will not try.
    pub fn risked(&self, heat: u8, at_stake: Won, unseen: f32) -> Option<f32> {
        let risk = (*self.terms.risks.get(usize::from(heat))?)?;
        Some(
            (1.0 - risk) * unseen
                + risk
                    * (self.terms.penalty * at_stake.0 as f32
                        + self.tonight.barred[usize::from(heat)]),
        )
    }

    /// The worth of confirming a preview that settles the round.
    pub fn of_preview(&self, standing: &Standing, preview: &Preview) -> Option<f32> {
        let payout = preview.payout.as_ref()?;
        let vented = payout
            .fired
            .iter()
            .map(|fired| {
                if let RuleEffect::Vent(pips) = fired.effect {
                    pips
                } else {
                    0
                }
            })
            .sum();
        let unseen = payout.net.0 as f32
            + self.then(
                standing,
                preview.heat_after.saturating_sub(vented),
                payout.net > Won::ZERO,
            );
        if preview.nudges == 0 {
            Some(unseen)
        } else {
            self.risked(preview.heat_after, preview.wager.stake, unseen)
        }
    }
}
