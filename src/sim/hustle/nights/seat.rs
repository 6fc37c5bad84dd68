//! The expert's view of one round: what each way to end it is worth.

use super::outlook::Outlook;
use crate::rules::action::{HustleAction, RoundPlay};
use crate::rules::modes::hustle::HustleView;
use crate::rules::modes::hustle::content::{Content, Job};
use crate::rules::modes::hustle::judge::{Attempt, Judge};
use crate::rules::modes::hustle::state::{Night, TableState, Tabletop};
use crate::rules::scoring::{Facts, Moment, Occasion, Piece};
use crate::sim::best::{Best, Rated};
use crate::sim::hustle::plan::{Nerve, mean_pay, share};
use crate::sim::hustle::rounds::{plays, variations};
use crate::sim::hustle::valuing::{Reacting, Sample, SideEffects, gift_worth};

/// The most heat that it thinks of spending on a round other than the last.
const REACH: u8 = 4;
/// What a charm's charge is worth, in tips.
const CHARGE: f32 = 0.3;

#[derive(Clone)]
pub struct Seat<'a> {
    pub view: &'a HustleView,
    pub night: &'a Night,
    pub judge: Judge<'a>,
    pub reacting: Reacting<'a>,
    pub outlook: &'a Outlook,
    pub nerve: Nerve,
    /// What one growth of each charm is worth.
    pub growths: &'a [f32],
    /// The chance that a round can be made to count toward tonight's job.
    pub job_chance: f32,
}

impl Seat<'_> {
    /// The most heat that is worth a thought in this round.
    pub fn reach(&self) -> u8 {
        let cheating = &self.judge.cheating;
        if self.judge.book.facts.rounds_left == 1 || self.nerve == Nerve::Heedless {
            cheating.allowance()
        } else {
            REACH + cheating.unseen_heat
        }
    }

    /// The best way to end the round now.
    pub fn best_score(&self, top: &Tabletop) -> Option<Rated<HustleAction>> {
        let mut best = self.best_play(top, self.reach())?;
        while top.state == TableState::Hand
            && let Some(better) = self.best_of(top, variations(top, best.choice))
            && better.worth > best.worth
        {
            best = better;
        }
        Some(Rated {
            worth: best.worth,
            choice: HustleAction::Score(best.choice),
        })
    }

    /// Among the plays whose nudges come to no more heat than `reach`.
    pub fn best_play(&self, top: &Tabletop, reach: u8) -> Option<Rated<RoundPlay>> {
        self.best_of(top, plays(&self.judge, top, reach))
    }

    /// The same play's worth alone.
    pub fn worth_within(&self, top: &Tabletop, reach: u8) -> f32 {
        self.best_play(top, reach).map_or(0.0, |best| best.worth)
    }

    /// The same seat, after one more rethrow or discard.
    pub fn after_redraw(&self) -> Self {
        let mut seat = self.clone();
        let facts = &mut seat.judge.book.facts;
        facts.discards = facts.discards.saturating_sub(1);
        seat
    }

    /// One of each number that the next card may have, and its chance.
    pub fn next_cards(&self) -> Vec<(Piece, f32)> {
        let pile = &self.night.pile;
        if let Some(next) = pile.next {
            return vec![(next, 1.0)];
        }
        self.unseen_cards()
    }

    /// The same for a card that has not been shown.
    pub fn unseen_cards(&self) -> Vec<(Piece, f32)> {
        let cards = self.cards_left();
        let mut kinds: Vec<(Piece, f32)> = Vec::new();
        let each = 1.0 / cards.len() as f32;
        for card in cards {
            match kinds.iter_mut().find(|(it, _)| it.number == card.number) {
                Some((_, chance)) => *chance += each,
                None => kinds.push((*card, each)),
            }
        }
        kinds
    }

    /// What the cards to come are drawn from.
    pub fn cards_left(&self) -> &[Piece] {
        self.night.pile.unseen(&self.view.build.kit.deck)
    }

    /// What `occasion` sets off, in tips.
    pub fn side_worth(&self, occasion: Occasion, facts: &Facts) -> f32 {
        let mut effects = SideEffects::default();
        effects.add(&self.reacting, occasion, facts, 1.0);
        let charms = self.view.build.charms.iter().zip(self.growths);
        let mut worth = effects.tips;
        for ((held, growth), change) in charms.zip(effects.charms) {
            worth += growth * (change.grows - change.resets.min(1.0) * held.growth as f32);
            worth -= CHARGE * change.wears;
        }
        worth
    }

    fn best_of(&self, top: &Tabletop, plays: Vec<RoundPlay>) -> Option<Rated<RoundPlay>> {
        let mut best = Best::new();
        self.judge.try_each(top, plays, |attempt| {
            best.consider(self.worth(top, attempt), attempt.appraisal.play);
        });
        best.rated()
    }

    fn worth(&self, top: &Tabletop, attempt: &Attempt) -> f32 {
        let appraisal = &attempt.appraisal;
        if self.nerve == Nerve::Heedless {
            return mean_pay(appraisal);
        } else if !self.nerve.allows(appraisal) {
            return -share(appraisal.risk) * 1e3;
        }
        let facts = self.judge.facts_for(attempt);
        let missed = Occasion::Moment(Moment::Miss);
        let occasion = attempt.round().map_or(missed, Occasion::Scored);
        let bonus = self.side_worth(occasion, &facts) + self.job_gain(attempt, &facts);
        // Of plays that come to the same, the one that pays more.
        let pay = mean_pay(appraisal);
        let tie_break = 0.01 * pay / (pay + self.outlook.ordinary + 1.0);
        self.outlook.worth(appraisal, top.is_doubled(), bonus) + tie_break
    }

    /// What `attempt` adds to the hope of the job's pay, beside a round that does not count.
    fn job_gain(&self, attempt: &Attempt, facts: &Facts) -> f32 {
        let (Some(progress), Some(round)) = (self.night.job, attempt.round()) else {
            return 0.0;
        };
        let job = &self.view.content.jobs[progress.id];
        if !Occasion::Scored(round).meets(&job.conditions, facts) {
            return 0.0;
        }
        let to_come = facts.rounds_left.saturating_sub(1);
        let hope = |count| job_worth(job, &self.view.content, count, to_come, self.job_chance);
        hope(progress.count + 1) - hope(progress.count)
    }
}

/// The chance that a round can be played as the job wants, for little heat.
pub fn job_chance(judge: &Judge, job: &Job, samples: &[Sample]) -> f32 {
    let is_wanted = |attempt: &Attempt| {
        let facts = judge.facts_for(attempt);
        let counts = |round| Occasion::Scored(round).meets(&job.conditions, &facts);
        attempt.round().is_some_and(counts) == (job.times > 0)
    };
    let can = |sample: &&Sample| {
        sample
            .attempts
            .iter()
            .any(|it| it.cost() <= 2 && is_wanted(it))
    };
    let part = samples.iter().filter(can).count() as f32 / samples.len() as f32;
    0.1 + 0.65 * part
}

/// The job's pay, times the chance of it, once `count` rounds have counted.
pub fn job_worth(job: &Job, content: &Content, count: u8, rounds: u8, chance: f32) -> f32 {
    let pay = job.tips as f32 + job.gift.map_or(0.0, |ware| gift_worth(ware, content));
    match job.times {
        0 if count > 0 => 0.0,
        0 => pay * chance.sqrt().powi(rounds.into()),
        times => pay * at_least(times.saturating_sub(count), rounds, chance),
    }
}

/// The chance of so many `successes` or more.
fn at_least(successes: u8, tries: u8, chance: f32) -> f32 {
    match (successes, tries) {
        (0, _) => 1.0,
        (_, 0) => 0.0,
        _ => {
            chance * at_least(successes - 1, tries - 1, chance)
                + (1.0 - chance) * at_least(successes, tries - 1, chance)
        }
    }
}
