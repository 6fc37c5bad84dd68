//! The whole game solved, backwards from its wins.

use std::sync::LazyLock;

use super::{LAPS, Landing, MarblePosition, SQUARES};

const TRACK: usize = (LAPS * SQUARES) as usize;

/// What best play makes of a position for the player to move. A number counts the moves of both
/// players to the end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PositionValue {
    Win(u8),
    Draw,
    Loss(u8),
}

impl PositionValue {
    /// Higher is better: the quickest win, else a draw, else the slowest loss.
    pub fn merit(self) -> i16 {
        match self {
            Self::Win(moves) => i16::MAX - i16::from(moves),
            Self::Draw => 0,
            Self::Loss(moves) => i16::MIN + i16::from(moves),
        }
    }

    /// Moves to the end, which a draw never reaches.
    pub fn depth(self) -> Option<u8> {
        match self {
            Self::Win(moves) | Self::Loss(moves) => Some(moves),
            Self::Draw => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Solution([[PositionValue; TRACK]; TRACK]);

impl Solution {
    pub fn get() -> &'static Self {
        static SOLUTION: LazyLock<Solution> = LazyLock::new(Solution::solve);
        &SOLUTION
    }

    /// Pass `n` settles the positions that end in exactly `n` moves. What no pass settles is a
    /// draw.
    pub fn solve() -> Self {
        let mut solution = Self([[PositionValue::Draw; TRACK]; TRACK]);
        let mut open: Vec<_> = MarblePosition::all()
            .map(|position| (position, position.landings()))
            .collect();
        for depth in 1..=u8::MAX {
            let before = open.len();
            open.retain(|(position, landings)| {
                let best = landings
                    .iter()
                    .map(|landing| solution.of_move(landing))
                    .max_by_key(|value| value.merit());
                let Some(value) = best.filter(|value| value.depth() == Some(depth)) else {
                    return true;
                };
                let [mover, rival] = Self::place(*position);
                solution.0[mover][rival] = value;
                false
            });
            if open.len() == before {
                break;
            }
        }
        solution
    }

    pub fn value(&self, position: MarblePosition) -> PositionValue {
        let [mover, rival] = Self::place(position);
        match position.winner() {
            Some(winner) if winner == position.turn => PositionValue::Win(0),
            Some(_) => PositionValue::Loss(0),
            None => self.0[mover][rival],
        }
    }

    /// What a move is worth to the player who makes it.
    pub fn of_move(&self, landing: &Landing) -> PositionValue {
        match self.value(landing.after) {
            PositionValue::Win(moves) => PositionValue::Loss(moves + 1),
            PositionValue::Draw => PositionValue::Draw,
            PositionValue::Loss(moves) => PositionValue::Win(moves + 1),
        }
    }

    /// In how many of their own moves the player to move can force a win, if they can.
    pub fn moves_to_win(&self, position: MarblePosition) -> Option<u8> {
        match self.value(position) {
            PositionValue::Win(moves) => Some(moves.div_ceil(2)),
            PositionValue::Draw | PositionValue::Loss(_) => None,
        }
    }

    /// The row and column of a position: how far the player to move has come, and how far the
    /// other.
    fn place(position: MarblePosition) -> [usize; 2] {
        [position.turn, position.turn.other()].map(|side| position.token(side).progress().into())
    }
}

/// The positions that the first player can win in so many of their own `moves`, and that have no
/// two tokens on one square but the start.
pub fn puzzles(moves: u8) -> Vec<MarblePosition> {
    let mut puzzles = Vec::new();
    for position in MarblePosition::all() {
        let [ours, theirs] = position.players;
        let is_natural = ours.square != theirs.square || ours.square == 0;
        if is_natural && Solution::get().moves_to_win(position) == Some(moves) {
            puzzles.push(position);
        }
    }
    puzzles
}
