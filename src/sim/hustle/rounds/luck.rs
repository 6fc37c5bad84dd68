//! A bot's own chance, for imagining what may come.

use crate::rules::Seed;
use crate::rules::generator::Generator;

/// A stream that the run does not use, so that a bot cannot foresee the run's draws.
const STREAM: u64 = u64::MAX;

pub struct Luck(Generator);

impl Luck {
    pub fn new(seed: Seed) -> Self {
        Self(Generator::new(seed.0, STREAM))
    }

    pub fn seed(&mut self) -> Seed {
        Seed(self.0.below_u64(u64::MAX))
    }

    /// A number below `bound`.
    pub fn index(&mut self, bound: usize) -> usize {
        self.0.index(bound)
    }

    /// One of `items`, of which there must be some.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.index(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.0.shuffle(items);
    }
}
