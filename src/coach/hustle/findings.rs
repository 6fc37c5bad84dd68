//! What a review finds.

use crate::rules::Won;
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::HustleView;

/// How far a review has got, in nights.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Progress {
    pub done: usize,
    pub all: usize,
}

#[derive(Debug, Clone)]
pub struct Review {
    /// At most five, dearest first by their [`Mistake::share`].
    pub mistakes: Vec<Mistake>,
    /// One for each night that was finished. Each table of the last night is a night.
    pub nights: Vec<Breakdown>,
    /// The decisions at the tables that had more than one answer.
    pub judged: usize,
    /// Those of them for which no clearly better move was found.
    pub best: usize,
}

#[derive(Debug, Clone)]
pub struct Mistake {
    /// This many of the run's actions lead to the position.
    pub moves_before: usize,
    pub view: HustleView,
    pub played: HustleAction,
    pub better: HustleAction,
    /// What the night brings home on average after each, with best play from there on.
    pub played_mean: Won,
    pub better_mean: Won,
    /// The difference between them.
    pub cost: Won,
    /// The cost, as a share of the instalment, or of what the player stood to hold if that is more.
    pub share: f64,
    pub certainty: Certainty,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Certainty {
    /// The full expectation over the rest of the night, without the tricks that are not yet used.
    Exact,
    Estimate,
}

/// Where the won of some nights came from. All but `brought_home` are estimates.
///
/// `brought_home = expected + tricks − mistakes − traded + luck`
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Breakdown {
    pub brought_home: Won,
    /// What best play averages from the same seats, with no tricks.
    pub expected: Won,
    /// What tricks, the cheat and moving the charms added to that.
    pub tricks: Won,
    pub mistakes: Won,
    /// Passed up with reason: for a surer collection, a job or tips, or because it had no use.
    pub traded: Won,
}

impl Breakdown {
    /// What the falls of the pieces, and being caught or not, came to beyond their mean.
    pub fn luck(self) -> Won {
        self.brought_home - (self.expected + self.tricks - self.mistakes - self.traded)
    }
}

impl Review {
    /// Of all the nights. The last few outweigh the rest, since takes grow so fast.
    pub fn total(&self) -> Breakdown {
        let mut total = Breakdown::default();
        for night in &self.nights {
            total.brought_home += night.brought_home;
            total.expected += night.expected;
            total.tricks += night.tricks;
            total.mistakes += night.mistakes;
            total.traded += night.traded;
        }
        total
    }

    /// How many nights brought home more than they average as they were played.
    pub fn lucky_nights(&self) -> usize {
        let nights = self.nights.iter();
        nights.filter(|night| night.luck() > Won::ZERO).count()
    }
}

/// To the nearest won.
pub(super) fn won(mean: f64) -> Won {
    Won(mean.round() as i64)
}

/// `cost` as a [`Mistake::share`], where the better move brings home `mean`.
pub(super) fn share(view: &HustleView, cost: f64, mean: f64) -> f64 {
    let in_hand = view.purse.cash.0 as f64 + mean;
    cost / in_hand.max(view.instalment().0 as f64).max(1.0)
}
