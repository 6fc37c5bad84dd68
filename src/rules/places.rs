//! Some of the pieces on a table, by where they lie.

use serde::{Deserialize, Serialize};

/// A set of places from 0 to 7. Stored as a list.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<usize>", into = "Vec<usize>")]
pub struct Places(u8);

impl Places {
    pub const NONE: Self = Self(0);
    pub const MOST: usize = u8::BITS as usize;

    pub fn only(place: usize) -> Self {
        Self(Self::bit(place))
    }

    /// Every two of the first `count` places.
    pub fn pairs(count: usize) -> impl Iterator<Item = Self> {
        Self::subsets(count).filter(|places| places.len() == 2)
    }

    /// Every set of the first `count` places, but the empty one.
    pub fn subsets(count: usize) -> impl Iterator<Item = Self> + Clone {
        (1..1_u16 << count.min(Self::MOST)).map(|bits| Self(bits as u8))
    }

    pub fn has(self, place: usize) -> bool {
        self.0 & Self::bit(place) != 0
    }

    pub fn toggled(self, place: usize) -> Self {
        Self(self.0 ^ Self::bit(place))
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// Lowest first.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        let end = Self::MOST - self.0.leading_zeros() as usize;
        (0..end).filter(move |place| self.has(*place))
    }

    /// Whether all of them are among the first `count`.
    pub fn are_within(self, count: usize) -> bool {
        self.iter().next_back().is_none_or(|place| place < count)
    }

    fn bit(place: usize) -> u8 {
        if place < Self::MOST { 1 << place } else { 0 }
    }
}

impl FromIterator<usize> for Places {
    fn from_iter<I: IntoIterator<Item = usize>>(places: I) -> Self {
        Self(places.into_iter().fold(0, |bits, at| bits | Self::bit(at)))
    }
}

impl From<Places> for Vec<usize> {
    fn from(places: Places) -> Self {
        places.iter().collect()
    }
}

impl TryFrom<Vec<usize>> for Places {
    type Error = &'static str;
    fn try_from(places: Vec<usize>) -> Result<Self, Self::Error> {
        if places.iter().any(|place| *place >= Self::MOST) {
            return Err("no table has so many pieces");
        }
        Ok(places.into_iter().collect())
    }
}
