//! A cheap estimate of every decision of a night.

use super::fairness::{better, move_values};
use super::findings::share;
use super::nights::{Decision, PlayedNight};
use super::solver::{Aim, Effort, Method, Solver};
use crate::rules::Seed;
use crate::rules::action::HustleAction;

const EFFORT: Effort = Effort {
    deals: 16,
    discards: [5, 0],
    throws: 8,
    plays: 36,
    variants: 1,
};
/// A move within this share of the best one's mean is as good, for all that this look can tell.
const AS_GOOD: f64 = 0.03;
/// How many better moves are kept for the second look.
const SHORTLIST: usize = 2;

#[derive(Default)]
pub struct NightLook<'a> {
    /// What best play averages from the seat.
    pub expected: f64,
    /// What tricks and moving the charms added.
    pub tricks: f64,
    pub looks: Vec<Look<'a>>,
}

/// At one decision that had more than one answer.
pub struct Look<'a> {
    pub decision: &'a Decision,
    /// What the richest move averages beyond the one that was played.
    pub gap: f64,
    /// The part of that which a better move would have gained.
    pub cost: f64,
    pub share: f64,
    /// Best first.
    pub better: Vec<HustleAction>,
}

/// Nights are given different `seed`s, so that their errors do not add up.
pub fn look_at_night(night: &PlayedNight, seed: Seed) -> Option<NightLook<'_>> {
    let seat = night.seat()?;
    let mut solver = Solver::new(&seat, Method::Sampled(EFFORT, seed))?;
    let dealing = solver.alternatives(&seat, vec![HustleAction::Deal])?;
    let mut found = NightLook {
        expected: *solver.worths(&dealing, Aim::Mean)?.first()?,
        ..NightLook::default()
    };
    let mut before_trick = None;
    for decision in &night.decisions {
        let is_trick = matches!(
            decision.played,
            HustleAction::Use { .. } | HustleAction::Reorder { .. }
        );
        if is_trick && before_trick.is_none() {
            before_trick = Some(richest(&mut solver, decision)?);
        } else if !is_trick {
            if let Some(before) = before_trick.take() {
                found.tricks += richest(&mut solver, decision)? - before;
            }
            found.looks.extend(look_at(&mut solver, decision));
        }
    }
    Some(found)
}

/// The mean of the richest move that there was.
fn richest(solver: &mut Solver, decision: &Decision) -> Option<f64> {
    let moves = solver.moves(&decision.view)?;
    let alternatives = solver.alternatives(&decision.view, moves)?;
    let means = solver.worths(&alternatives, Aim::Mean)?;
    means.into_iter().reduce(f64::max)
}

fn look_at<'a>(solver: &mut Solver, decision: &'a Decision) -> Option<Look<'a>> {
    let view = &decision.view;
    let moves = solver.moves_beside(view, decision.played)?;
    if moves.len() < 2 {
        return None;
    }
    let alternatives = solver.alternatives(view, moves)?;
    let means = solver.worths(&alternatives, Aim::Mean)?;
    let most = means.iter().copied().fold(0.0, f64::max);
    let least_gap = most * AS_GOOD;
    let mut look = Look {
        decision,
        gap: 0.0,
        cost: 0.0,
        share: 0.0,
        better: Vec::new(),
    };
    if most - means[0] <= least_gap {
        return Some(look);
    }
    look.gap = most - means[0];
    let all = move_values(solver, view, &alternatives)?;
    let (played, others) = all.split_first()?;
    let clearly = better(view, played, others).take_while(|it| it.mean - played.mean > least_gap);
    let shortlist: Vec<_> = clearly.take(SHORTLIST).collect();
    if let Some(best) = shortlist.first() {
        look.cost = best.mean - played.mean;
        look.share = share(view, look.cost, best.mean);
        look.better = shortlist.iter().map(|it| it.action).collect();
    }
    Some(look)
}
