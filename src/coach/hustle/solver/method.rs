//! What the solver is asked for, and how hard it looks.

use crate::rules::{Seed, Won};

#[derive(Debug, Clone, Copy)]
pub enum Method {
    /// Every play and every fall of the pieces. It gives up after this much work, which is counted
    /// in plays appraised.
    Exact { budget: usize },
    /// Samples stand for what there is too much of. All moves meet the same ones.
    Sampled(Effort, Seed),
}

#[derive(Debug, Clone, Copy)]
pub struct Effort {
    /// How many imagined rounds stand for each round to come.
    pub deals: usize,
    /// How many hands are imagined after a discard, and then after a second one.
    pub discards: [usize; 2],
    /// The most throws that are tried for a rethrow, where each takes much work.
    pub throws: usize,
    /// The most plays that are tried on pieces that have not yet fallen.
    pub plays: usize,
    /// How many nights are told apart that differ only in details, such as a charm's growth.
    pub variants: usize,
}

/// What the rest of the night is played for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aim {
    /// The mean won brought home.
    Mean,
    /// The chance of bringing home at least this.
    Reach(Won),
}

/// How many takes short of a goal an estimate is worked out for.
const STEPS_TO_GOAL: i64 = 12;

impl Aim {
    /// Of going home with `take`.
    pub fn worth(self, take: Won) -> f64 {
        match self {
            Self::Mean => take.0 as f64,
            Self::Reach(goal) => f64::from(take >= goal),
        }
    }

    pub fn is_met(self, take: Won) -> bool {
        matches!(self, Self::Reach(goal) if take >= goal)
    }

    /// The takes on either side of `take` that an estimate is worked out for.
    pub fn neighbours(self, take: Won) -> [Won; 2] {
        let (step, most) = match self {
            Self::Mean => (1 << take.0.max(2).ilog2().saturating_sub(1), i64::MAX),
            Self::Reach(goal) => ((goal.0 / STEPS_TO_GOAL).max(1), goal.0 - 1),
        };
        let below = take.0 - take.0 % step;
        [below, below.saturating_add(step).min(most)].map(Won)
    }
}
