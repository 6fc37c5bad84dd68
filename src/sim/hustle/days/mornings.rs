//! Morning events, and Bomi's puzzle.

use super::comparing::build_worth;
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::HustleView;
use crate::rules::modes::hustle::content::{Id, Incident};
use crate::rules::modes::hustle::state::Puzzle;
use crate::rules::tables::marble::solution::Solution;
use crate::sim::best::Best;
use crate::sim::hustle::rounds::Luck;
use crate::sim::hustle::valuing::{Forecaster, ordinary, side_gains};

pub fn answer(
    view: &HustleView,
    incident: Id<Incident>,
    forecaster: &mut Forecaster,
    luck: &mut Luck,
) -> Option<HustleAction> {
    let mut best = Best::new();
    for (nth, choice) in view.content.incidents[incident].choices.iter().enumerate() {
        let action = HustleAction::Choose(nth);
        let Ok(mut after) = view.after(action, luck.seed()) else {
            continue;
        };
        let mut worth = side_gains(view, &after);
        if !choice.abilities.iter().all(|it| it.acts_when_used()) {
            let before = forecaster.strength(view);
            after.game.build = view.build.clone();
            let strength = forecaster.appraiser.strength(&ordinary(&after));
            worth += build_worth(view, forecaster, &strength);
            worth -= build_worth(view, forecaster, &before);
        }
        best.consider(worth, action);
    }
    best.choice()
}

pub fn puzzle_move(puzzle: Puzzle) -> Option<HustleAction> {
    let landings = puzzle.position.landings();
    let merit = |nth: &usize| Solution::get().of_move(&landings[*nth]).merit();
    (0..landings.len())
        .max_by_key(merit)
        .map(HustleAction::Choose)
}
