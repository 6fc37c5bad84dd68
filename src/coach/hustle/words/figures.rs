//! The two moves of a mistake, and what lay between them.

use super::moves::action;
use crate::coach::hustle::findings::{Certainty, Mistake};
use crate::rules::Won;
use crate::text::{Phrase, say};

/// What was played, with no label and no full stop: "rethrow dice 1 and 3".
pub fn played(mistake: &Mistake) -> Phrase {
    action(&mistake.view, mistake.played)
}

/// The same for what was better.
pub fn better(mistake: &Mistake) -> Phrase {
    action(&mistake.view, mistake.better)
}

/// The means after the move played and after the better one. Those of an estimate are rounded.
pub fn means(mistake: &Mistake) -> [Won; 2] {
    let step = match mistake.certainty {
        Certainty::Exact => 1,
        Certainty::Estimate => unit(mistake.cost),
    };
    let played = rounded(mistake.played_mean, step.min(unit(mistake.played_mean)));
    [played, played + rounded(mistake.cost, step)]
}

/// A sentence with the cost, whether it is exact, and the two means.
pub fn cost(mistake: &Mistake) -> Phrase {
    let phrase = match mistake.certainty {
        Certainty::Exact => say!("review-cost-exact"),
        Certainty::Estimate => say!("review-cost-estimate"),
    };
    let [played, better] = means(mistake);
    let phrase = phrase.with("cost", better - played).with("played", played);
    phrase.with("better", better)
}

/// The cost alone, for a list.
pub fn short_cost(mistake: &Mistake) -> Phrase {
    let cost = mistake.cost;
    match mistake.certainty {
        Certainty::Exact => say!("coach-exactly", cost = cost),
        Certainty::Estimate => say!("coach-about", cost = rounded(cost, unit(cost))),
    }
}

/// The place of the second digit of `amount`. An estimate is good for no more.
pub(super) fn unit(amount: Won) -> i64 {
    10_i64.pow(amount.abs().0.max(1).ilog10().saturating_sub(1))
}

/// To the nearest `unit`.
pub(super) fn rounded(amount: Won, unit: i64) -> Won {
    (amount + Won(unit / 2) * amount.0.signum()) / unit * unit
}
