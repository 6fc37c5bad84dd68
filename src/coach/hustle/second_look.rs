//! A careful look at one decision: exact if that can be afforded, and otherwise several estimates
//! that must agree.

use super::fairness::{MoveValue, better, move_values};
use super::findings::{Certainty, Mistake, share, won};
use super::nights::Decision;
use super::solver::{Effort, Method, Solver};
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::{HustleView, Venue};
use crate::rules::{Seed, Won};

/// In plays appraised. The last round gets more, since it can nearly always be solved.
const EXACT_BUDGET: usize = 100_000;
const LAST_ROUND_BUDGET: usize = 400_000;
const EFFORT: Effort = Effort {
    deals: 16,
    discards: [8, 2],
    throws: 24,
    plays: 64,
    variants: 2,
};
/// After so many estimates, each with luck of its own, a cost is believed if it is this many times
/// its standard error. Noise alone passes either test about once in a hundred times.
const TESTS: [(u64, f64); 2] = [(3, 7.0), (5, 3.7)];

/// The mistake, if it still is one. `shortlist` has the moves that a first look found better.
pub fn look_again(decision: &Decision, shortlist: &[HustleAction]) -> Option<Mistake> {
    let view = &decision.view;
    let moves = [&[decision.played], shortlist].concat();
    if let Some(all) = solve(view, &moves) {
        let (played, others) = all.split_first()?;
        let best = better(view, played, others).next()?;
        return mistake(decision, played, best, Certainty::Exact);
    }
    let mut estimates = Vec::new();
    for (count, errors) in TESTS {
        for nth in estimates.len() as u64..count {
            estimates.push(estimate(view, &moves, Seed(u64::MAX - nth))?);
        }
        let all = average(&estimates)?;
        let (played, others) = all.split_first()?;
        let mut found = better(view, played, others).peekable();
        found.peek()?;
        if let Some(best) = found.find(|it| is_clear(&estimates, it.action, errors)) {
            return mistake(decision, played, best, Certainty::Estimate);
        }
    }
    None
}

/// Every move is valued, except at the tables whose draws are too many. The first of `moves` comes
/// first.
pub fn solve(view: &HustleView, moves: &[HustleAction]) -> Option<Vec<MoveValue>> {
    let budget = match view.book().facts.rounds_left {
        0 | 1 => LAST_ROUND_BUDGET,
        _ => EXACT_BUDGET,
    };
    let mut solver = Solver::new(view, Method::Exact { budget })?;
    let moves = match view.night()?.venue {
        Venue::Blackjack | Venue::Poker => moves.to_vec(),
        Venue::Chinchiro | Venue::Slots | Venue::Wolnam => {
            solver.moves_beside(view, *moves.first()?)?
        }
    };
    let alternatives = solver.alternatives(view, moves)?;
    move_values(&mut solver, view, &alternatives)
}

fn estimate(view: &HustleView, moves: &[HustleAction], seed: Seed) -> Option<Vec<MoveValue>> {
    let mut solver = Solver::new(view, Method::Sampled(EFFORT, seed))?;
    let alternatives = solver.alternatives_with_hands(view, moves.to_vec())?;
    move_values(&mut solver, view, &alternatives)
}

fn average(estimates: &[Vec<MoveValue>]) -> Option<Vec<MoveValue>> {
    let count = estimates.len() as f64;
    let mut all = estimates.first()?.clone();
    for (at, value) in all.iter_mut().enumerate() {
        let each = estimates.iter().map(|estimate| &estimate[at]);
        value.mean = each.clone().map(|it| it.mean).sum::<f64>() / count;
        for (goal, chance) in value.chances.iter_mut().enumerate() {
            *chance = each.clone().map(|it| it.chances[goal]).sum::<f64>() / count;
        }
    }
    Some(all)
}

/// Whether the lead of `action` over the first move is more than so many standard `errors`.
fn is_clear(estimates: &[Vec<MoveValue>], action: HustleAction, errors: f64) -> bool {
    let lead = |estimate: &Vec<MoveValue>| {
        let its = estimate.iter().find(|it| it.action == action)?;
        Some(its.mean - estimate.first()?.mean)
    };
    let leads: Vec<f64> = estimates.iter().filter_map(lead).collect();
    let count = leads.len() as f64;
    let mean = leads.iter().sum::<f64>() / count;
    let squares: f64 = leads.iter().map(|lead| (lead - mean).powi(2)).sum();
    let error = (squares / (count - 1.0) / count).sqrt();
    mean > errors * error
}

/// `None` if it cost less than a won.
fn mistake(
    decision: &Decision,
    played: &MoveValue,
    better: &MoveValue,
    certainty: Certainty,
) -> Option<Mistake> {
    let cost = won(better.mean) - won(played.mean);
    (cost > Won::ZERO).then(|| Mistake {
        moves_before: decision.moves_before,
        view: decision.view.clone(),
        played: played.action,
        better: better.action,
        played_mean: won(played.mean),
        better_mean: won(better.mean),
        cost,
        share: share(&decision.view, cost.0 as f64, better.mean),
        certainty,
    })
}
