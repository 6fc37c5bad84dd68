//! Dice or reels that are not fair.

use super::faces::{Face, Faces};
use crate::rules::chance::Chance;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bias {
    /// In how many ways each face lands, from 1 up.
    pub weights: Vec<u32>,
    /// The face that the first die or reel is sure to land on.
    pub stuck: Option<Face>,
}

impl Bias {
    /// It draws for all three, even if the first is stuck.
    pub fn roll(&self, chance: &mut Chance) -> Faces {
        let [first, second, third] =
            std::array::from_fn(|_| Face(1 + chance.weighted(&self.weights) as u8));
        [self.stuck.unwrap_or(first), second, third]
    }

    /// In how many ways these faces land.
    pub fn ways(&self, [first, second, third]: Faces) -> u64 {
        let first_ways = match self.stuck {
            Some(stuck) => u64::from(stuck == first),
            None => self.weight(first),
        };
        first_ways * self.weight(second) * self.weight(third)
    }

    fn weight(&self, face: Face) -> u64 {
        self.weights[usize::from(face.0 - 1)].into()
    }
}
