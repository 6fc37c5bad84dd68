//! Plays sample rounds as nights, by a quick rule, to see what a build earns at one table.

use super::sample::Sample;
use super::side_effects::{Reacting, SideEffects};
use crate::rules::Percent;
use crate::rules::modes::hustle::judge::{Appraisal, Judge};
use crate::rules::modes::hustle::state::Stretch;
use crate::rules::scoring::{Facts, Moment, Occasion, Setting};
use crate::sim::best::Best;
use crate::sim::hustle::plan::{Nerve, mean_pay, share};

/// What a tip counts for, beside the pay of an ordinary round.
const TIP_IN_ROUNDS: f32 = 0.45;
/// The same for a point of heat, for each round that is still to come.
const HEAT_IN_ROUNDS: f32 = 0.06;
/// Takes are averaged in this power, since a collection is met by steady nights and not by one
/// lucky sample.
const STEADINESS: f32 = 0.5;
/// How hot a table is left.
const HEAT_LEFT: u8 = 5;
/// For each night in turn, how many nights its table has had to cool.
const RESTS: [u8; 2] = [3, 2];

/// What a night brings on average.
#[derive(Debug, Clone, Copy, Default)]
pub struct Yield {
    pub take: f32,
    pub side_effects: SideEffects,
}

/// The play that was made of a sample, and how things stood.
#[derive(Debug, Clone, Copy)]
pub struct Played {
    pub attempt: usize,
    state: JudgeState,
    pub pay: f32,
    /// The chance that it was played and paid.
    pub weight: f32,
}

/// All of a judge that changes during a night.
#[derive(Debug, Clone, Copy)]
struct JudgeState {
    facts: Facts,
    free_heat: u8,
}

impl JudgeState {
    fn show_to(self, judge: &mut Judge) {
        let own = judge.book.facts;
        judge.book.facts = Facts {
            charms: own.charms,
            free_slots: own.free_slots,
            ..self.facts
        };
        judge.cheating.heat = self.facts.heat;
        judge.cheating.free_heat = self.free_heat;
    }

    fn end_round(&mut self, appraisal: &Appraisal) {
        let facts = &mut self.facts;
        facts.rounds_played += 1;
        facts.rounds_left = facts.rounds_left.saturating_sub(1);
        facts.heat = appraisal.heat;
        facts.getaways += u8::from(appraisal.risk > Percent::ZERO);
        if let Some(shape) = appraisal.shape {
            facts.shapes_scored = facts.shapes_scored.with(shape);
            facts.last_shape = Some(shape);
        }
        self.free_heat -= appraisal.free_heat;
    }
}

/// What lies on the table, if the player has not been caught.
#[derive(Default)]
struct Winnings {
    take: f32,
    tips: f32,
}

pub struct Rehearsal<'a, 'b> {
    pub judge: &'a mut Judge<'b>,
    pub reacting: Reacting<'b>,
    pub nerve: Nerve,
}

impl Rehearsal<'_, '_> {
    /// Returns the play that was made of each sample too.
    pub fn play(&mut self, samples: &mut [Sample]) -> (Yield, Vec<Played>) {
        let opening = JudgeState {
            facts: self.judge.book.facts,
            free_heat: self.judge.cheating.free_heat,
        };
        let ordinary = ordinary_pay(self.judge, samples);
        let mut all = Yield::default();
        let mut played = Vec::with_capacity(samples.len());
        let nights = samples.chunks_exact_mut(opening.facts.rounds_left.max(1).into());
        let weight = 1.0 / nights.len() as f32;
        for (nth, rounds) in nights.enumerate() {
            let state = self.sit_down(opening, nth % RESTS.len());
            let first = played.len();
            let night = self.play_night(rounds, state, ordinary, &mut played);
            all.take += night.take.powf(STEADINESS) * weight;
            all.side_effects.add_all(&night.side_effects, weight);
            played[first..]
                .iter_mut()
                .for_each(|it| it.weight *= weight);
        }
        all.take = all.take.powf(STEADINESS.recip());
        (all, played)
    }

    /// As things would stand on the `nth` night.
    fn sit_down(&self, mut state: JudgeState, nth: usize) -> JudgeState {
        let book = &self.judge.book;
        let cooled = book.get_u8(Setting::Cooling) * RESTS[nth] + book.get_u8(Setting::OwnCooling);
        let facts = &mut state.facts;
        facts.heat = HEAT_LEFT.saturating_sub(cooled);
        facts.nights_away = RESTS[nth];
        state
    }

    fn play_night(
        &mut self,
        rounds: &mut [Sample],
        mut state: JudgeState,
        ordinary: f32,
        played: &mut Vec<Played>,
    ) -> Yield {
        let saved = share(self.judge.book.percent(Setting::SavedTake));
        let first = played.len();
        let mut night = Yield::default();
        let mut winnings = Winnings::default();
        let mut uncaught = 1.0;
        self.react(&mut night, Moment::SitDown, &state.facts, 1.0);
        for sample in rounds {
            if !sample.discarded.is_empty() {
                let occasion = Occasion::Discarded(&sample.discarded);
                self.note(&mut night, occasion, &state.facts, uncaught);
                state.facts.discards = state.facts.discards.saturating_sub(1);
            }
            // As many rounds as would be are a showdown's, and begin with what is due in hand.
            state.facts.is_showdown = played.len() % usize::from(Stretch::DAYS) == 1;
            state.facts.is_short = !state.facts.is_showdown;
            state.show_to(self.judge);
            let choice = self.choose(sample, &winnings, ordinary);
            let attempt = &sample.attempts[choice];
            let appraisal = attempt.appraisal;
            let facts = self.judge.facts_for(attempt);
            let wins = attempt.round().map_or(0.0, |_| appraisal.win_chance as f32);
            let caught = uncaught * wins * share(appraisal.risk);
            night.take += caught * saved * winnings.take;
            self.react(&mut night, Moment::Caught, &facts, caught);
            self.react(&mut night, Moment::Miss, &facts, uncaught * (1.0 - wins));
            uncaught -= caught;
            if let Some(round) = attempt.round() {
                self.note(&mut night, Occasion::Scored(round), &facts, uncaught * wins);
            }
            winnings.take += mean_pay(&appraisal);
            winnings.tips += appraisal.tips as f32 * wins;
            played.push(Played {
                attempt: choice,
                state,
                pay: mean_pay(&appraisal),
                weight: 0.0,
            });
            state.end_round(&appraisal);
        }
        self.react(&mut night, Moment::WalkAway, &state.facts, uncaught);
        played[first..]
            .iter_mut()
            .for_each(|it| it.weight = uncaught);
        night.take += uncaught * winnings.take;
        night.side_effects.tips += uncaught * winnings.tips;
        night
    }

    /// Which of the sample's attempts to play.
    fn choose(&self, sample: &mut Sample, winnings: &Winnings, ordinary: f32) -> usize {
        let judge = &*self.judge;
        let to_come = f32::from(judge.book.facts.rounds_left.saturating_sub(1));
        let saved = share(judge.book.percent(Setting::SavedTake));
        let at_stake =
            winnings.take * (1.0 - saved) + ordinary * (to_come + winnings.tips * TIP_IN_ROUNDS);
        let heat_price = ordinary * HEAT_IN_ROUNDS * (to_come + 0.5);
        let mut best = Best::new();
        sample.retry(judge, |nth, cost, appraisal| {
            let tips = appraisal.tips as f32 * ordinary * TIP_IN_ROUNDS;
            let risk = share(appraisal.risk);
            let gain = (1.0 - risk) * (appraisal.pays.0 as f32 + tips) - risk * at_stake;
            let worth = gain * appraisal.win_chance as f32 - f32::from(cost) * heat_price;
            match self.nerve {
                Nerve::Heedless => best.consider(mean_pay(appraisal), nth),
                _ if self.nerve.allows(appraisal) => best.consider(worth, nth),
                _ => {}
            }
        });
        best.choice().unwrap_or(0)
    }

    fn react(&self, night: &mut Yield, moment: Moment, facts: &Facts, chance: f32) {
        self.note(night, Occasion::Moment(moment), facts, chance);
    }

    fn note(&self, night: &mut Yield, occasion: Occasion, facts: &Facts, chance: f32) {
        if chance > 0.0 {
            night
                .side_effects
                .add(&self.reacting, occasion, facts, chance);
        }
    }
}

/// What a night's take comes to if the same plays are made again, for `judge` to score.
pub fn replay(judge: &mut Judge, samples: &mut [Sample], played: &[Played]) -> f32 {
    let mut take = 0.0;
    for (sample, played) in samples.iter_mut().zip(played) {
        played.state.show_to(judge);
        let attempt = sample.attempts.get_mut(played.attempt);
        let appraisal = attempt.and_then(|attempt| judge.retry(attempt, None));
        take += appraisal.as_ref().map_or(0.0, mean_pay) * played.weight;
    }
    take
}

/// What a round pays for one nudge, on average.
pub fn ordinary_pay(judge: &Judge, samples: &mut [Sample]) -> f32 {
    let mut sum = 0.0;
    for sample in samples.iter_mut() {
        let nudged = sample.attempts.iter().position(|it| it.cost() == 1);
        let attempt = sample.attempts.get_mut(nudged.unwrap_or(0));
        let appraisal = attempt.and_then(|attempt| judge.retry(attempt, None));
        sum += appraisal.as_ref().map_or(0.0, mean_pay);
    }
    sum / samples.len() as f32
}
