//! The run's random streams. Each part of the game draws from its own, so play at one table never
//! changes what another will deal.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::generator::Generator;
use super::tables::Table;

/// The number that decides a whole run.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seed(pub u64);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stream {
    Table(Table),
    /// The Saturday draw.
    Draw,
    /// Automatic tickets: apart from the draw, so that buying one does not change it.
    QuickPick,
    Shop,
    Story,
    /// Whether a nudge is noticed.
    Caught,
    /// A computer rival's choices.
    Rival,
    Jobs,
    Prizes,
    Mornings,
}

impl Stream {
    /// Saves and replays depend on these numbers: add new ones, never change one.
    fn number(self) -> u8 {
        match self {
            Self::Draw => 0,
            Self::QuickPick => 1,
            Self::Shop => 2,
            Self::Story => 3,
            Self::Caught => 4,
            Self::Rival => 5,
            Self::Jobs => 6,
            Self::Prizes => 7,
            Self::Mornings => 8,
            Self::Table(table) => 32 + table as u8,
        }
    }
}

/// How far each stream has been read. With the seed, that is the whole random state.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Streams(BTreeMap<u8, u64>);

impl Streams {
    pub fn open(&mut self, seed: Seed, stream: Stream) -> Chance<'_> {
        let position = self.0.entry(stream.number()).or_default();
        let mut generator = Generator::new(seed.0, stream.number().into());
        generator.seek(*position);
        Chance {
            generator,
            position,
        }
    }
}

/// An open stream. Dropping it records how far it was read.
pub struct Chance<'a> {
    generator: Generator,
    position: &'a mut u64,
}

impl Chance<'_> {
    /// A number in `0..bound`, each as likely as the next; 0 when `bound` is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        self.generator.below(bound)
    }

    /// An index into something `len` long.
    pub fn index(&mut self, len: usize) -> usize {
        self.generator.index(len)
    }

    /// An index into `weights`, each as likely as its weight; past the end if none has any.
    pub fn weighted(&mut self, weights: &[u32]) -> usize {
        let mut lot = self.below(weights.iter().sum());
        for (at, weight) in weights.iter().enumerate() {
            if lot < *weight {
                return at;
            }
            lot -= weight;
        }
        weights.len()
    }

    /// One of `items`. It draws even if there are none.
    pub fn choose<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.index(items.len())).copied()
    }

    /// Puts `count` items, chosen at random, at the front of `items` in random order.
    pub fn pick_to_front<T>(&mut self, items: &mut [T], count: usize) {
        for at in 0..count.min(items.len()) {
            items.swap(at, at + self.index(items.len() - at));
        }
    }
}

impl Drop for Chance<'_> {
    fn drop(&mut self) {
        *self.position = self.generator.position();
    }
}
