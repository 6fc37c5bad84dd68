//! The odds of a round before its deal.

use std::sync::OnceLock;

use super::best_play::BestPlay;
use super::moments::{MeanAndSquare, Moments, RANKS, UNIT, per_won};
use crate::rules::Won;
use crate::rules::cards::Rank;
use crate::rules::tables::blackjack::hand::{may_split, naturals};
use crate::rules::tables::blackjack::{BEST, BlackjackVariant, HandTotal, Verdict};

/// The most stakes that a round can add to its first: a split and two doubles.
pub const MOST_RAISES: usize = 3;

#[derive(Debug, Clone, Copy, Default)]
pub struct Opening {
    /// The chance of a winning natural. It is kept apart, since its payout is cut to a whole won.
    natural: f64,
    /// What all the other deals add.
    others: MeanAndSquare,
}

impl Opening {
    pub fn of(game: BlackjackVariant, raises: usize) -> Self {
        static OPENINGS: [[OnceLock<Opening>; MOST_RAISES + 1]; 2] =
            [const { [const { OnceLock::new() }; _] }; _];
        *OPENINGS[game as usize][raises].get_or_init(|| match game {
            BlackjackVariant::Casino => {
                Self::against(&Rank::all().map(Some).collect::<Vec<_>>(), raises)
            }
            BlackjackVariant::Duel => Self::against(&[None], 0),
        })
    }

    fn against(ups: &[Option<Rank>], raises: usize) -> Self {
        let mut all = Self::default();
        let deal_chance = 1.0 / (ups.len() * RANKS * RANKS) as f64;
        for &up in ups {
            all.add_deals(up, deal_chance, raises);
        }
        all
    }

    /// Adds every two cards that the player can be dealt while the dealer shows `up`.
    fn add_deals(&mut self, up: Option<Rank>, deal_chance: f64, raises: usize) {
        let best_play = BestPlay::against(up);
        let dealer_natural = up.map_or(0, |up| naturals(up).count()) as f64 / RANKS as f64;
        let beaten = deal_chance * dealer_natural;
        let played = deal_chance * (1.0 - dealer_natural);
        let loss = per_won(Verdict::DealerNatural, UNIT);
        for first in Rank::all() {
            for second in Rank::all() {
                let total = HandTotal::default().plus(first).plus(second);
                if up.is_some() && total.points() == BEST {
                    self.natural += played;
                    continue;
                }
                let mut best = best_play.two_cards(total, raises, |_| Moments::default());
                if raises > 0 && may_split(first, second) {
                    best = best_play.better(best, best_play.split(first, raises - 1));
                }
                self.others.mean += played * best_play.mean(&best) + beaten * loss;
                self.others.square += played * best_play.square(&best) + beaten * loss * loss;
            }
        }
    }

    /// For each won of `stake`.
    pub fn at(self, stake: Won) -> MeanAndSquare {
        let prize = per_won(Verdict::Natural, stake);
        MeanAndSquare {
            mean: self.others.mean + self.natural * prize,
            square: self.others.square + self.natural * prize * prize,
        }
    }
}
