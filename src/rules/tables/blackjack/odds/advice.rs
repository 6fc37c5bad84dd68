//! What each legal move is worth.

use crate::rules::Won;
use crate::rules::tables::blackjack::BlackjackPlay;

/// Every legal move with its mean net, if the rest of the round is played at its best.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Advice {
    /// In the order of [`BlackjackPlay::ALL`].
    pub moves: Vec<PlayMean>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PlayMean {
    pub play: BlackjackPlay,
    /// In opening stakes.
    pub mean: f64,
}

impl Advice {
    /// For a hand that has no decision left.
    pub fn must_stand(mean: f64) -> Self {
        let play = BlackjackPlay::Stand;
        Self {
            moves: vec![PlayMean { play, mean }],
        }
    }

    /// Of moves that are as good as each other, the first.
    pub fn best(&self) -> Option<BlackjackPlay> {
        self.moves
            .iter()
            .rev()
            .max_by(|left, right| left.mean.total_cmp(&right.mean))
            .map(|each| each.play)
    }

    pub fn mean(&self, play: BlackjackPlay) -> Option<f64> {
        self.moves
            .iter()
            .find(|each| each.play == play)
            .map(|each| each.mean)
    }

    /// The mean of the best move.
    pub fn best_mean(&self) -> Option<f64> {
        self.mean(self.best()?)
    }

    /// What `play` gives up against the best move, at this stake.
    pub fn cost(&self, play: BlackjackPlay, stake: Won) -> Won {
        let (Some(best), Some(chosen)) = (self.best_mean(), self.mean(play)) else {
            return Won::ZERO;
        };
        in_won(best - chosen, stake)
    }
}

/// A number of stakes, to the nearest won.
pub fn in_won(stakes: f64, stake: Won) -> Won {
    Won((stakes * stake.0 as f64).round() as i64)
}
