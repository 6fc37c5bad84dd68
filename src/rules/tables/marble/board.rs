//! The ring, the tokens on it, and where a move takes them.

use serde::{Deserialize, Serialize};

pub const SQUARES: u8 = 8;
pub const LAPS: u8 = 3;
pub const STEPS: [u8; 3] = [1, 2, 3];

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
    pub(super) fn at(progress: u8) -> Self {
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
    /// Whether it completes a lap.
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
            let from = self.token(self.turn);
            let rival = self.token(self.turn.other());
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

    pub(super) fn is_possible(self) -> bool {
        self.players
            .iter()
            .all(|token| token.square < SQUARES && token.laps <= LAPS)
    }
}
