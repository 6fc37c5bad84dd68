//! Best play against each card that the dealer may show.

use std::array;
use std::sync::OnceLock;

use super::by_total::{ByTotal, DealerChances, POINTS, points_index};
use super::moments::{ENDS, MeanAndSquare, Moments, RANKS, UNIT, per_won};
use crate::rules::cards::Rank;
use crate::rules::tables::blackjack::hand::naturals;
use crate::rules::tables::blackjack::{BEST, BlackjackVariant, DEALER_STANDS, HandTotal, Verdict};

/// Best play against one dealer. `raises` counts the stakes that the cash could still add.
pub struct BestPlay {
    /// The chance of each of the dealer's ends.
    pub ends: [f64; ENDS],
    /// For each number of points.
    standing: [Moments; POINTS],
    /// With the better of hit and stand.
    playing: ByTotal<Moments>,
}

impl BestPlay {
    /// Against a casino dealer showing `up`, or in a duel, where he shows nothing.
    pub fn against(up: Option<Rank>) -> &'static Self {
        static SOLVED: [OnceLock<Box<BestPlay>>; RANKS + 1] = [const { OnceLock::new() }; _];
        SOLVED[usize::from(up.map_or(0, Rank::number))].get_or_init(|| {
            let mut best_play = up.map_or_else(Self::duel, Self::casino);
            best_play.playing = ByTotal::fill(|total, known| best_play.solve(total, known));
            Box::new(best_play)
        })
    }

    /// The better of hit and stand on `total`, when that is `known` for every higher one.
    fn solve(&self, total: HandTotal, known: &ByTotal<Moments>) -> Moments {
        let stand = self.stand(total);
        if total.points() == BEST {
            return stand;
        }
        let hit = Moments::average(|rank| {
            let next = total.plus(rank);
            known.get(next).unwrap_or(self.stand(next))
        });
        self.better(stand, hit)
    }

    fn casino(up: Rank) -> Self {
        let dealer = DealerChances::against(BlackjackVariant::Casino, BEST);
        // He has peeked, so his hole card makes no natural.
        let holes: Vec<Rank> = Rank::all()
            .filter(|hole| naturals(up).all(|natural| natural != *hole))
            .collect();
        let mut ends = [0.0; ENDS];
        for hole in &holes {
            let chances = dealer.starting_from(HandTotal::default().plus(up).plus(*hole));
            for (sum, chance) in ends.iter_mut().zip(&chances[DEALER_STANDS.into()..]) {
                *sum += chance;
            }
        }
        Self {
            ends: ends.map(|sum| sum / holes.len() as f64),
            standing: array::from_fn(|points| Moments::standing(points as u8)),
            playing: ByTotal::default(),
        }
    }

    /// A duel has one hand, so the dealer's ends need not be kept apart: all is counted under the
    /// first.
    fn duel() -> Self {
        Self {
            ends: array::from_fn(|end| f64::from(end == 0)),
            standing: array::from_fn(|points| Moments([standing_in_duel(points as u8); ENDS])),
            playing: ByTotal::default(),
        }
    }

    pub fn mean(&self, moments: &Moments) -> f64 {
        let ends = self.ends.iter().zip(moments.0);
        ends.map(|(chance, end)| chance * end.mean).sum()
    }

    pub fn square(&self, moments: &Moments) -> f64 {
        let ends = self.ends.iter().zip(moments.0);
        ends.map(|(chance, end)| chance * end.square).sum()
    }

    pub fn better(&self, one: Moments, other: Moments) -> Moments {
        if self.mean(&other) > self.mean(&one) {
            other
        } else {
            one
        }
    }

    pub fn stand(&self, total: HandTotal) -> Moments {
        self.standing[points_index(total)]
    }

    pub fn hit_or_stand(&self, total: HandTotal) -> Moments {
        self.playing.get(total).unwrap_or_else(|| self.stand(total))
    }

    pub fn hit(&self, total: HandTotal) -> Moments {
        Moments::average(|rank| self.hit_or_stand(total.plus(rank)))
    }

    pub fn double(&self, total: HandTotal) -> Moments {
        Moments::average(|rank| self.stand(total.plus(rank))).doubled()
    }

    /// Two cards played at their best, short of a split, together with what `rest` makes of the
    /// raises then left.
    pub fn two_cards(
        &self,
        total: HandTotal,
        raises: usize,
        rest: impl Fn(usize) -> Moments,
    ) -> Moments {
        let plain = self.hit_or_stand(total).and(rest(raises));
        if raises == 0 || total.points() >= BEST {
            return plain;
        }
        self.better(plain, self.double(total).and(rest(raises - 1)))
    }

    /// One half of a split pair, before its second card.
    fn split_hand(&self, first: Rank, raises: usize, rest: impl Fn(usize) -> Moments) -> Moments {
        Moments::average(|second| {
            let total = HandTotal::default().plus(first).plus(second);
            // A split ace gets one card and no choice.
            if first == Rank::ACE {
                self.stand(total).and(rest(raises))
            } else {
                self.two_cards(total, raises, &rest)
            }
        })
    }

    /// The same, with no hand to follow it.
    pub fn last_split_hand(&self, first: Rank, raises: usize) -> Moments {
        self.split_hand(first, raises, |_| Moments::default())
    }

    pub fn split(&self, rank: Rank, raises: usize) -> Moments {
        let second_undoubled = self.last_split_hand(rank, 0);
        let second = self.last_split_hand(rank, 1);
        self.split_hand(rank, raises, |left| {
            if left == 0 { second_undoubled } else { second }
        })
    }
}

fn standing_in_duel(player: u8) -> MeanAndSquare {
    let chances = DealerChances::against(BlackjackVariant::Duel, player);
    let mut sum = MeanAndSquare::default();
    for (dealer, chance) in (0..).zip(chances.starting_from(HandTotal::default())) {
        let net = per_won(Verdict::between(player, dealer), UNIT);
        sum.mean += chance * net;
        sum.square += chance * net * net;
    }
    sum
}
