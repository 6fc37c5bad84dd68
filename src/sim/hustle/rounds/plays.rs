//! The ways to end a round that a bot looks at.

use super::hands::aims;
use crate::rules::action::RoundPlay;
use crate::rules::modes::hustle::judge::Judge;
use crate::rules::modes::hustle::state::{TableState, Tabletop};

/// Those whose nudges come to no more heat than `reach`. At poker, only those that make a shape.
pub fn plays(judge: &Judge, top: &Tabletop, reach: u8) -> Vec<RoundPlay> {
    if top.state == TableState::Hand {
        return aims(judge, top, reach.min(judge.cheating.allowance()));
    }
    let nudges = judge.all_nudges(top, reach);
    nudges.into_iter().map(RoundPlay::from).collect()
}
