//! Mini Marble: a race round a ring, in which landing on the rival sends them back.

mod rival;
pub mod solution;

use serde::{Deserialize, Serialize};

pub use rival::Opponent;

use crate::rules::turn::Turn;
use crate::rules::{self, Refusal};

pub const SQUARES: u8 = 8;
pub const LAPS: u8 = 3;
pub const STEPS: [u8; 3] = [1, 2, 3];
/// A position that comes up this often is a draw.
pub const REPEATS: usize = 3;

/// Against a computer, the player is `First`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    #[default]
    First,
    Second,
}

impl Side {
    pub fn other(self) -> Self {
        if self == Self::First {
            Self::Second
        } else {
            Self::First
        }
    }

    pub fn index(self) -> usize {
        self as usize
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token {
    pub laps: u8,
    pub square: u8,
}

impl Token {
    fn at(progress: u8) -> Self {
        Self {
            laps: progress / SQUARES,
            square: progress % SQUARES,
        }
    }

    /// Squares from the start of the race.
    pub fn progress(self) -> u8 {
        self.laps
            .saturating_mul(SQUARES)
            .saturating_add(self.square)
    }
}

/// The default is the start.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MarblePosition {
    pub turn: Side,
    pub players: [Token; 2],
}

/// What a move would do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Landing {
    pub steps: u8,
    pub square: u8,
    pub laps: bool,
    pub captures: bool,
    pub wins: bool,
    pub after: MarblePosition,
}

impl MarblePosition {
    /// Every unfinished position with the first player to move.
    pub fn all() -> impl Iterator<Item = Self> {
        let tokens = || (0..LAPS * SQUARES).map(Token::at);
        tokens().flat_map(move |mover| {
            tokens().map(move |rival| Self {
                turn: Side::First,
                players: [mover, rival],
            })
        })
    }

    pub fn token(self, side: Side) -> Token {
        self.players[side.index()]
    }

    pub fn winner(self) -> Option<Side> {
        [Side::First, Side::Second]
            .into_iter()
            .find(|side| self.token(*side).laps >= LAPS)
    }

    pub fn landings(self) -> [Landing; STEPS.len()] {
        STEPS.map(|steps| {
            let (from, rival) = (self.token(self.turn), self.token(self.turn.other()));
            let to = Token::at(from.progress().saturating_add(steps));
            let wins = to.laps >= LAPS;
            // A rival on square 0 has nowhere to be sent, and the race ends at the line.
            let captures = to.square == rival.square && rival.square != 0 && !wins;
            let mut after = Self {
                turn: self.turn.other(),
                ..self
            };
            after.players[self.turn.index()] = to;
            if captures {
                after.players[after.turn.index()].square = 0;
            }
            Landing {
                steps,
                square: to.square,
                laps: to.laps > from.laps,
                captures,
                wins,
                after,
            }
        })
    }

    fn is_possible(self) -> bool {
        self.players
            .iter()
            .all(|token| token.square < SQUARES && token.laps <= LAPS)
    }
}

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

    pub fn seen(&self) -> MarbleView {
        let Self {
            opponent, position, ..
        } = *self;
        let landings = position.landings();
        let repeats = landings.map(|landing| self.times(landing.after));
        MarbleView {
            position,
            opponent,
            landings,
            repeats,
            times: self.times(position),
            outcome: self.outcome(),
        }
    }

    pub fn outcome(&self) -> Option<MatchOutcome> {
        let drawn = self.times(self.position) >= REPEATS;
        self.position
            .winner()
            .map(MatchOutcome::Won)
            .or(drawn.then_some(MatchOutcome::Drawn))
    }

    /// Makes a move, and a computer rival's answer to it. Returns the outcome if that ends the
    /// match.
    pub(in crate::rules) fn play(
        &mut self,
        turn: &mut Turn,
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

    fn land(&mut self, turn: &mut Turn, landing: Landing) {
        let mut tell = |event| turn.tell(rules::Event::Marble(event));
        let side = self.position.turn;
        tell(MarbleEvent::Moved {
            side,
            steps: landing.steps,
        });
        for Token { laps, square } in
            (1..=landing.steps).map(|hop| Token::at(self.position.token(side).progress() + hop))
        {
            tell(MarbleEvent::Hopped { side, square });
            if square == 0 {
                tell(MarbleEvent::Lapped { side, laps });
            }
        }
        if landing.captures {
            tell(MarbleEvent::Captured {
                side: side.other(),
                from: landing.square,
            });
        }
        self.earlier
            .push(std::mem::replace(&mut self.position, landing.after));
        if landing.laps {
            self.earlier.clear();
        }
        if let times @ 2.. = self.times(self.position) {
            tell(MarbleEvent::Repeated { times });
        }
    }
}
