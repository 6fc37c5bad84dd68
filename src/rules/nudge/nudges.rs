//! The moves that the player asks for.

use serde::{Deserialize, Serialize};

use crate::rules::tables::poker;

/// A poker hand is the most that ever lies on a table.
const MOST_PIECES: usize = poker::HAND;

/// How far to move each piece of a table, by its place: up if positive. The default moves
/// nothing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<i8>", into = "Vec<i8>")]
pub struct Nudges(pub [i8; MOST_PIECES]);

impl Nudges {
    pub const NONE: Self = Self([0; MOST_PIECES]);

    pub fn at(self, place: usize) -> i8 {
        self.0.get(place).copied().unwrap_or(0)
    }

    /// These, with the piece at `place` moved `by` further.
    pub fn moved(mut self, place: usize, by: i8) -> Self {
        if let Some(shift) = self.0.get_mut(place) {
            *shift = shift.saturating_add(by);
        }
        self
    }

    /// Each place that is moved, and how far.
    pub fn shifts(self) -> impl Iterator<Item = (usize, i8)> + Clone {
        self.0.into_iter().enumerate().filter(|(_, by)| *by != 0)
    }

    /// How many nudges these count as, if one nudge moves a piece as far as `reach`.
    pub(in crate::rules) fn count(self, reach: u8) -> u8 {
        let shifts = self.0.iter();
        shifts.map(|by| by.unsigned_abs().div_ceil(reach)).sum()
    }
}

impl From<Nudges> for Vec<i8> {
    fn from(nudges: Nudges) -> Self {
        let mut shifts = nudges.0.to_vec();
        while shifts.last() == Some(&0) {
            shifts.pop();
        }
        shifts
    }
}

impl TryFrom<Vec<i8>> for Nudges {
    type Error = &'static str;
    fn try_from(shifts: Vec<i8>) -> Result<Self, Self::Error> {
        if shifts.len() > MOST_PIECES {
            return Err("more nudges than pieces");
        }
        let mut nudges = Self::NONE;
        nudges.0[..shifts.len()].copy_from_slice(&shifts);
        Ok(nudges)
    }
}
