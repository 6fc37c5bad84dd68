//! The ways to end a round, and where the real rules leave the night after each.

use smallvec::SmallVec;

use super::seat::Seat;
use super::situations::SituationId;
use super::state::{Carryover, MOVE_WORK, Solver};
use super::tree::{Risks, RoundEnd};
use crate::rules::action::{HustleAction, RoundPlay};
use crate::rules::modes::hustle::judge::{Appraisal, Attempt};
use crate::rules::modes::hustle::state::Tabletop;
use crate::rules::modes::hustle::{HustleView, Venue};
use crate::rules::scoring::{Moment, Occasion, Setting, Shape};
use crate::rules::{Percent, Seed};

/// How many kinds of luck are tried, to see a round end one way.
const TRIES: u64 = 200;

/// A play, and what it leaves if it is won and if it is lost.
struct Candidate {
    appraisal: Appraisal,
    carryovers: Carryovers,
}

/// `None` for what cannot happen, or has no round after it.
#[derive(Default, PartialEq)]
struct Carryovers {
    won: Option<Carryover>,
    lost: Option<Carryover>,
}

fn win_chance(appraisal: &Appraisal) -> f64 {
    appraisal.shape.map_or(0.0, |_| appraisal.win_chance)
}

/// How the night stands once the play is won, or else lost, and the player is not caught.
fn after_end(view: &HustleView, appraisal: &Appraisal, is_won: bool) -> Option<HustleView> {
    let action = HustleAction::Score(appraisal.play);
    let is_wanted = |after: &HustleView| {
        let gain = after.take() - view.take();
        let has_won = gain == appraisal.pays && appraisal.shape.is_some();
        after.night().is_some() && (has_won == is_won || appraisal.pays.0 == 0)
    };
    let afters = (0..TRIES).map_while(|seed| view.after(action, Seed(seed)).ok());
    afters.into_iter().find(is_wanted)
}

/// How the night stands if `play` goes as well as it can.
pub fn after_winning(view: &HustleView, play: RoundPlay) -> Option<HustleView> {
    let appraisal = view.judge()?.appraise(view.tabletop()?, play).ok()?;
    after_end(view, &appraisal, win_chance(&appraisal) > 0.0)
}

impl Solver {
    /// Those of `plays` that no other beats in every way.
    pub(super) fn ends(
        &mut self,
        seat: &Seat,
        top: &Tabletop,
        plays: &[RoundPlay],
    ) -> Option<Vec<(RoundPlay, RoundEnd)>> {
        self.spend(plays.len())?;
        if self.is_exact() && self.reads.unknown && !seat.is_last {
            return None;
        }
        // A charm that pays while the player is short can make a smaller win the better.
        let is_more_better = seat.is_last || !self.reads.take || !self.is_exact();
        let mut kept: SmallVec<[Candidate; 8]> = SmallVec::new();
        seat.judge.try_each(top, plays.iter().copied(), |attempt| {
            let new = Candidate {
                appraisal: attempt.appraisal,
                carryovers: self.carryovers(seat, attempt),
            };
            let is_like = |old: &&mut Candidate| {
                old.appraisal.risk == new.appraisal.risk
                    && win_chance(&old.appraisal) == win_chance(&new.appraisal)
                    && (is_more_better || old.appraisal.pays == new.appraisal.pays)
                    && old.carryovers == new.carryovers
            };
            let merit = |it: &Appraisal| (it.pays, std::cmp::Reverse((it.heat, it.nudges)));
            match kept.iter_mut().find(is_like) {
                Some(old) if merit(&new.appraisal) > merit(&old.appraisal) => *old = new,
                Some(_) => {}
                None => kept.push(new),
            }
        });
        let ends = kept.into_iter();
        ends.map(|it| Some((it.appraisal.play, self.end(seat, top, it)?)))
            .collect()
    }

    fn carryovers(&self, seat: &Seat, attempt: &Attempt) -> Carryovers {
        if seat.is_last {
            return Carryovers::default();
        }
        let appraisal = &attempt.appraisal;
        let facts = seat.judge.facts_for(attempt);
        let reads = self.reads;
        let by_shape = reads.shapes_scored || reads.last_shape || self.venue == Venue::Wolnam;
        let carryover = |shape: Option<Shape>, occasion| Carryover {
            shape: shape.map(|shape| if by_shape { shape } else { Shape::Single }),
            heat: appraisal.heat,
            free_heat: appraisal.free_heat,
            is_getaway: shape.is_some() && appraisal.risk > Percent::ZERO,
            firings: seat.lasting.firings(occasion, &facts),
        };
        let can_win = win_chance(appraisal) > 0.0 && appraisal.risk < Percent::WHOLE;
        let scored = attempt.round().filter(|_| can_win);
        let won = scored.map(|round| carryover(appraisal.shape, Occasion::Scored(round)));
        let can_lose = win_chance(appraisal) < 1.0;
        let lost = can_lose.then(|| carryover(None, Occasion::Moment(Moment::Miss)));
        Carryovers { won, lost }
    }

    fn end(&mut self, seat: &Seat, top: &Tabletop, candidate: Candidate) -> Option<RoundEnd> {
        let appraisal = candidate.appraisal;
        let mut after = |carryover| match carryover {
            Some(carryover) => self.situation_after(seat, top, &appraisal, carryover),
            None => Some(None),
        };
        let won = after(candidate.carryovers.won)?;
        let lost = after(candidate.carryovers.lost)?;
        let book = &seat.judge.book;
        let forfeit = top.is_doubled().then(|| book.percent(Setting::DoubleCost));
        Some(RoundEnd {
            pays: appraisal.pays,
            win_chance: win_chance(&appraisal),
            risks: Risks {
                risk: appraisal.risk,
                saved: book.percent(Setting::SavedTake),
                forfeit: forfeit.unwrap_or_default(),
            },
            won,
            lost,
        })
    }

    /// `Some(None)` if the night has no round left.
    fn situation_after(
        &mut self,
        seat: &Seat,
        top: &Tabletop,
        appraisal: &Appraisal,
        carryover: Carryover,
    ) -> Option<Option<SituationId>> {
        let is_won = carryover.shape.is_some();
        let key = (seat.situation, carryover);
        if let Some(known) = self.after_ends.get(&key) {
            return Some(*known);
        }
        self.spend(MOVE_WORK)?;
        let Some(after) = after_end(&seat.with(top)?, appraisal, is_won) else {
            // It is so unlikely that an estimate can do without it.
            return (!self.is_exact()).then_some(None);
        };
        let has_round = after.book().facts.rounds_left > 0;
        let situation = has_round.then(|| self.situation(after)).flatten();
        self.after_ends.insert(key, situation);
        Some(situation)
    }
}
