//! Tables with a value for each total, and the dealer's chances as one of them.

use std::array;

use super::moments::RANKS;
use crate::rules::cards::Rank;
use crate::rules::tables::blackjack::{BEST, BlackjackVariant, HandTotal};

/// From 0 to 21 points, and then a bust.
pub const POINTS: usize = BEST as usize + 2;

/// The place of a total among [`POINTS`].
pub fn points_index(total: HandTotal) -> usize {
    total.points().min(BEST + 1).into()
}

/// A value for each total that is not bust: by its hard count, and then by whether it has an ace.
#[derive(Default)]
pub struct ByTotal<T>([[T; 2]; BEST as usize + 1]);

impl<T: Copy + Default> ByTotal<T> {
    /// Fills it from the highest total down, so that each value may be worked out from those
    /// that another card would lead to.
    pub fn fill(value: impl Fn(HandTotal, &Self) -> T) -> Self {
        let mut all = Self::default();
        for hard in (0..=BEST).rev() {
            for ace in [false, true] {
                all.0[usize::from(hard)][usize::from(ace)] = value(HandTotal { hard, ace }, &all);
            }
        }
        all
    }

    /// `None` for a bust.
    pub fn get(&self, total: HandTotal) -> Option<T> {
        Some(self.0.get(usize::from(total.hard))?[usize::from(total.ace)])
    }
}

/// The chance that the dealer, from each total, ends on each number of points.
pub struct DealerChances(ByTotal<[f64; POINTS]>);

impl DealerChances {
    /// Against a player who has stood on so many points.
    pub fn against(game: BlackjackVariant, player: u8) -> Self {
        Self(ByTotal::fill(|total, known| {
            if !game.dealer_draws(total, player) {
                return stopped_on(total);
            }
            let mut chances = [0.0; POINTS];
            for rank in Rank::all() {
                let next = total.plus(rank);
                let after = known.get(next).unwrap_or(stopped_on(next));
                for (sum, chance) in chances.iter_mut().zip(after) {
                    *sum += chance / RANKS as f64;
                }
            }
            chances
        }))
    }

    pub fn starting_from(&self, total: HandTotal) -> [f64; POINTS] {
        self.0.get(total).unwrap_or(stopped_on(total))
    }
}

fn stopped_on(total: HandTotal) -> [f64; POINTS] {
    array::from_fn(|points| f64::from(points == points_index(total)))
}
