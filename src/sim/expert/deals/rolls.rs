//! The deals of dice and slots: every roll, exactly.

use super::deal::{Deal, NetScale, STAKE};
use crate::rules::modes::campaign::{RoundOutcome, Standing};
use crate::rules::nudge::Nudges;
use crate::rules::tables::rolled::{Faces, RolledGame, sorted};
use crate::sim::best::Rated;
use crate::sim::expert::nudge_costs::{DEPTH, NudgeCosts};

pub fn rolled(standing: &Standing, game: RolledGame) -> Vec<Deal> {
    let scale = NetScale::new(standing, game.table());
    let rolls = NudgeCosts::at(standing, game.table()).rolls(game);
    let outcome = |faces| RoundOutcome::of_faces(game, faces, STAKE);
    let nudged_nets: Vec<f32> = rolls
        .iter()
        .map(|roll| scale.nudged(outcome(roll.faces)))
        .collect();
    let mut weights = [0.0; 1 << 9];
    let mut total_weight = 0.0;
    let bias = standing.at(game.table()).bias(game);
    for faces in game.rolls() {
        let weight = bias.ways(faces);
        weights[index_of(sorted(faces))] += weight as f32;
        total_weight += weight as f32;
    }
    let mut deals = Vec::with_capacity(rolls.len());
    for roll in rolls {
        let weight = weights[index_of(roll.faces)];
        if weight == 0.0 {
            continue;
        }
        let honest = scale.honest(outcome(roll.faces));
        // No nudging is rated below this, even where no roll costs that many nudges.
        let mut nets = [honest.min(-1.0); DEPTH];
        for (&cost, &net) in roll.costs.iter().zip(&nudged_nets) {
            if let Some(best) = nets.get_mut(usize::from(cost)) {
                *best = best.max(net);
            }
        }
        nets[0] = honest;
        deals.push(Deal {
            chance: weight / total_weight,
            nets,
        });
    }
    deals
}

/// Three bits for each face.
fn index_of([low, middle, high]: Faces) -> usize {
    usize::from(low.0) << 6 | usize::from(middle.0) << 3 | usize::from(high.0)
}

/// For each number of nudges, the way to spend them on these faces that pays best.
pub fn roll_candidates(standing: &Standing, game: RolledGame, faces: Faces) -> Vec<Nudges> {
    let nudge_costs = NudgeCosts::at(standing, game.table());
    let scale = NetScale::new(standing, game.table());
    let rolls = nudge_costs.rolls(game);
    let landed = sorted(faces);
    let Some(from) = rolls.iter().find(|roll| roll.faces == landed) else {
        return Vec::new();
    };
    let mut best_by_cost: [Option<Rated<Faces>>; 2 * DEPTH] = [None; _];
    for (&cost, to) in from.costs.iter().zip(rolls) {
        let Some(best) = best_by_cost.get_mut(usize::from(cost)) else {
            continue;
        };
        let worth = scale.paid(cost, RoundOutcome::of_faces(game, to.faces, STAKE));
        // Of equals, the last, which has the highest faces.
        if best.is_none_or(|best| worth >= best.worth) {
            *best = Some(Rated {
                worth,
                choice: to.faces,
            });
        }
    }
    best_by_cost
        .into_iter()
        .flatten()
        .map(|best| nudge_costs.nudges_between(faces, best.choice))
        .collect()
}
