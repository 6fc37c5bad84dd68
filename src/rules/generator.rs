//! Random numbers, from ChaCha8's words and our own arithmetic alone.
//!
//! A seed must give the same run for ever, and rand is free to change how it expands a seed,
//! samples a range or shuffles. So no value that comes from here may change, and nor may the number
//! of words that it reads.

use chacha20::ChaCha8Rng;
use rand::{Rng, SeedableRng};

pub struct Generator(ChaCha8Rng);

impl Generator {
    /// The streams of one seed have nothing to do with each other.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut words = ChaCha8Rng::from_seed(key(seed));
        words.set_stream(stream);
        Self(words)
    }

    /// How many 32-bit words have been read.
    pub fn position(&self) -> u64 {
        u64::try_from(self.0.get_word_pos()).unwrap_or(0)
    }

    pub fn seek(&mut self, position: u64) {
        self.0.set_word_pos(position.into());
    }

    /// A number in `0..bound`, each as likely as the next; 0 when `bound` is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        scale(bound.max(1).into(), u32::BITS, || self.0.next_u32().into()) as u32
    }

    /// As [`Self::below`], from two words at a time.
    pub fn below_u64(&mut self, bound: u64) -> u64 {
        scale(bound.max(1), u64::BITS, || self.0.next_u64())
    }

    /// An index into something `len` long. It is drawn as a `u32`, since a `usize` differs between
    /// platforms.
    pub fn index(&mut self, len: usize) -> usize {
        self.below(u32::try_from(len).unwrap_or(u32::MAX)) as usize
    }

    pub fn choose<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        if items.is_empty() {
            return None;
        }
        Some(items[self.index(items.len())])
    }

    /// Swaps each item with itself or one before it. A draw serves for as many swaps as 32 bits
    /// have room for.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        let mut place = 1;
        while place < items.len() {
            let mut outcomes = 1_u32;
            let mut end = place;
            while let Some(more) = outcomes.checked_mul(end as u32 + 1) {
                outcomes = more;
                end += 1;
            }
            let mut drawn = self.below(outcomes) as usize;
            for at in place..end.min(items.len()) {
                items.swap(at, drawn % (at + 1));
                drawn /= at + 1;
            }
            place = end;
        }
    }
}

/// Reads words of so many `bits` as the digits of a fraction, and gives the whole part of `bound`
/// times that (Canon's method). A second word is read only when it could carry into the whole part,
/// and never a third.
fn scale(bound: u64, bits: u32, mut word: impl FnMut() -> u64) -> u64 {
    let bound = u128::from(bound);
    let one = 1_u128 << bits;
    let mut product = u128::from(word()) * bound;
    if product % one + bound > one {
        product += (u128::from(word()) * bound) >> bits;
    }
    (product >> bits) as u64
}

/// ChaCha8's key for a seed: eight outputs of the PCG32 generator, begun at the seed.
fn key(seed: u64) -> [u8; 32] {
    const MULTIPLIER: u64 = 6_364_136_223_846_793_005;
    const INCREMENT: u64 = 11_634_580_027_462_260_723;
    let mut state = seed;
    let mut key = [0; 32];
    for word in key.chunks_mut(4) {
        state = state.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT);
        let mixed = ((state ^ (state >> 18)) >> 27) as u32;
        word.copy_from_slice(&mixed.rotate_right((state >> 59) as u32).to_le_bytes());
    }
    key
}

#[cfg(test)]
mod tests {
    use super::Generator;

    /// The large bounds often need a second word, which the game's own seldom do.
    #[test]
    fn a_seed_gives_the_values_that_it_was_released_with() {
        let mut generator = Generator::new(2, 33);
        let small = [6, 52, 100, 1, 0].map(|bound| generator.below(bound));
        let large: u64 = (0..1_000)
            .map(|_| u64::from(generator.below(3_000_000_000)))
            .sum();
        let wide = (0..1_000).fold(0, |mixed, _| mixed ^ generator.below_u64(u64::MAX / 3 * 2));
        let mut deck: Vec<u8> = (0..52).collect();
        generator.shuffle(&mut deck);
        let drawn = (small, large, wide, &deck[..6], generator.position());
        assert_eq!(
            drawn,
            (
                [4, 30, 71, 0, 0],
                1549296977724,
                0xa242ad6e17bf4f86,
                &[26, 16, 22, 30, 0, 39][..],
                5043
            )
        );
    }
}
