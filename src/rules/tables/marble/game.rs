//! One match, move by move.

use serde::{Deserialize, Serialize};

use super::board::{Landing, MarblePosition, SQUARES, STEPS, Side, Token};
use super::rival::Opponent;
use crate::rules::Refusal;
use crate::rules::turn::Turn;

/// A position that comes up this often is a draw.
pub const REPEATS: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MarbleEvent {
    /// A move begins. A hop follows for each of its steps.
    Moved {
        side: Side,
        steps: u8,
    },
    Hopped {
        side: Side,
        square: u8,
    },
    /// Follows the hop onto square 0.
    Lapped {
        side: Side,
        laps: u8,
    },
    /// `side` was sent from the square `from` to square 0.
    Captured {
        side: Side,
        from: u8,
    },
    /// The position has now come up `times` times.
    Repeated {
        times: usize,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MatchOutcome {
    Won(Side),
    Drawn,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MarbleView {
    pub position: MarblePosition,
    pub opponent: Opponent,
    /// Where each move of the player to move would land.
    pub landings: [Landing; STEPS.len()],
    /// For each landing, how often its position would then have come up. [`REPEATS`] is a draw.
    pub repeats: [usize; STEPS.len()],
    /// How often this position has come up, now included.
    pub times: usize,
    pub outcome: Option<MatchOutcome>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    opponent: Opponent,
    position: MarblePosition,
    /// The positions before this one since the last lap. None from before a lap can come again.
    earlier: Vec<MarblePosition>,
}

impl Match {
    /// Against a computer, `position` has the first player to move.
    pub fn new(position: MarblePosition, opponent: Opponent) -> Self {
        Self {
            opponent,
            position,
            earlier: Vec::new(),
        }
    }

    pub fn view(&self) -> MarbleView {
        let position = self.position;
        let landings = position.landings();
        let repeats = landings.map(|landing| self.times(landing.after));
        MarbleView {
            position,
            opponent: self.opponent,
            landings,
            repeats,
            times: self.times(position),
            outcome: self.outcome(),
        }
    }

    pub fn outcome(&self) -> Option<MatchOutcome> {
        if let Some(winner) = self.position.winner() {
            Some(MatchOutcome::Won(winner))
        } else if self.times(self.position) >= REPEATS {
            Some(MatchOutcome::Drawn)
        } else {
            None
        }
    }

    /// Makes a move, and a computer rival's answer to it. Returns the outcome if that ends the
    /// match.
    pub(in crate::rules) fn play(
        &mut self,
        turn: &mut Turn<impl From<MarbleEvent>>,
        steps: u8,
    ) -> Result<Option<MatchOutcome>, Refusal> {
        let landing = self
            .position
            .landings()
            .into_iter()
            .find(|landing| landing.steps == steps);
        self.land(turn, landing.ok_or(Refusal::BadSteps)?);
        if self.outcome().is_none()
            && let Some(answer) = self.opponent.answer(turn, self.position)
        {
            self.land(turn, answer);
        }
        Ok(self.outcome())
    }

    pub(in crate::rules) fn is_possible(&self) -> bool {
        let waiting = self.opponent == Opponent::Human || self.position.turn == Side::First;
        let most = 2 * REPEATS * usize::from(SQUARES * SQUARES);
        self.position.is_possible()
            && self.earlier.len() <= most
            && (waiting || self.outcome().is_some())
    }

    fn times(&self, position: MarblePosition) -> usize {
        1 + self
            .earlier
            .iter()
            .filter(|earlier| **earlier == position)
            .count()
    }

    fn land(&mut self, turn: &mut Turn<impl From<MarbleEvent>>, landing: Landing) {
        let side = self.position.turn;
        turn.tell(MarbleEvent::Moved {
            side,
            steps: landing.steps,
        });
        let start = self.position.token(side).progress();
        for hop in 1..=landing.steps {
            let Token { laps, square } = Token::at(start + hop);
            turn.tell(MarbleEvent::Hopped { side, square });
            if square == 0 {
                turn.tell(MarbleEvent::Lapped { side, laps });
            }
        }
        if landing.captures {
            turn.tell(MarbleEvent::Captured {
                side: side.other(),
                from: landing.square,
            });
        }
        self.earlier.push(self.position);
        self.position = landing.after;
        if landing.laps {
            self.earlier.clear();
        }
        let times = self.times(self.position);
        if times > 1 {
            turn.tell(MarbleEvent::Repeated { times });
        }
    }
}
