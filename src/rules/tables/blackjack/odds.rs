//! Exact odds, summed over every way that the cards can fall. Nothing is sampled.
//!
//! Results are in opening stakes. They count the cash in hand: a double that it cannot cover is
//! worth nothing.

use std::array;
use std::sync::OnceLock;

use super::hand::{may_split, naturals};
use super::{
    BEST, BlackjackPlay, BlackjackVariant, BlackjackView, DEALER_STANDS, HandTotal, Verdict,
};
use crate::rules::Won;
use crate::rules::cards::Rank;
use crate::rules::odds::{Forecast, Ratio};

const RANKS: usize = Rank::KING.number() as usize;
/// A dealer ends on 17 to 21, or busts.
const ENDS: usize = (BEST - DEALER_STANDS) as usize + 2;
/// The most stakes that a round can add to its first: a split and two doubles.
const MOST_RAISES: usize = 3;
/// A stake at which no payout is cut.
const UNIT: Won = Won(100);

/// Every legal move with its mean net, if the rest of the round is played at its best.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Advice {
    /// In the order of [`BlackjackPlay::ALL`].
    pub moves: Vec<PlayMean>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PlayMean {
    pub play: BlackjackPlay,
    /// In opening stakes.
    pub mean: f64,
}

impl Advice {
    /// For a hand that has no decision left.
    pub fn must_stand(mean: f64) -> Self {
        let play = BlackjackPlay::Stand;
        Self {
            moves: vec![PlayMean { play, mean }],
        }
    }

    pub fn best(&self) -> Option<BlackjackPlay> {
        self.moves
            .iter()
            .rev()
            .max_by(|left, right| left.mean.total_cmp(&right.mean))
            .map(|each| each.play)
    }

    pub fn mean(&self, play: BlackjackPlay) -> Option<f64> {
        self.moves
            .iter()
            .find(|each| each.play == play)
            .map(|each| each.mean)
    }

    /// The mean of the best move.
    pub fn best_mean(&self) -> Option<f64> {
        self.mean(self.best()?)
    }

    /// What `play` gives up against the best move, at this stake.
    pub fn cost(&self, play: BlackjackPlay, stake: Won) -> Won {
        self.best_mean()
            .zip(self.mean(play))
            .map_or(Won::ZERO, |(best, chosen)| in_won(best - chosen, stake))
    }
}

/// A number of stakes, to the nearest won.
pub fn in_won(stakes: f64, stake: Won) -> Won {
    Won((stakes * stake.0 as f64).round() as i64)
}

/// The odds of the active hand, once the dealer has peeked. A hand with no decision left can only
/// stand.
pub fn advise(seen: &BlackjackView, cash: Won) -> Advice {
    let Some((hand, first)) = seen
        .hand()
        .and_then(|hand| Some((hand, hand.cards.first()?.rank)))
    else {
        return Advice::default();
    };
    let chart = Chart::against(seen.dealer.first().map(|card| card.rank));
    let (total, raises) = (hand.total(), raises(seen.stake, cash));
    if seen.is_hand_over() {
        let mean = match () {
            () if seen.has_natural() => per_won(Verdict::Natural, UNIT),
            () if hand.doubled => 2.0 * chart.mean(&chart.stand(total)),
            () => chart.mean(&chart.stand(total)),
        };
        return Advice::must_stand(mean);
    }
    let mean = |play| match play {
        BlackjackPlay::Hit => chart.mean(&chart.hit(total)),
        BlackjackPlay::Stand => chart.mean(&chart.stand(total)),
        // The last spare stake, spent here, is not there for the second hand.
        BlackjackPlay::Double if seen.active + 1 < seen.hands.len() => {
            let second =
                |raises| chart.mean(&chart.split_hand(first, raises, |_| Moments::default()));
            chart.mean(&chart.double(total)) + second(raises.saturating_sub(1)) - second(raises)
        }
        BlackjackPlay::Double => chart.mean(&chart.double(total)),
        BlackjackPlay::Split => chart.mean(&chart.split(first, raises.saturating_sub(1))),
    };
    let legal = seen.legal_plays(cash);
    Advice {
        moves: legal
            .map(|play| PlayMean {
                play,
                mean: mean(play),
            })
            .collect(),
    }
}

/// As [`advise`], but for the whole round: after a split, each mean counts the other hand too.
pub fn advise_round(seen: &BlackjackView, cash: Won) -> Advice {
    let mut advice = advise(seen, cash);
    let [first, second] = &seen.hands[..] else {
        return advice;
    };
    let chart = Chart::against(seen.dealer.first().map(|card| card.rank));
    let other_hand = match second.cards[..] {
        [waiting] => chart.split_hand(waiting.rank, raises(seen.stake, cash), |_| {
            Moments::default()
        }),
        _ if first.doubled => chart.stand(first.total()).doubled(),
        _ => chart.stand(first.total()),
    };
    for each in &mut advice.moves {
        each.mean += chart.mean(&other_hand);
    }
    advice
}

/// The chance that one more card busts `total`.
pub fn bust_chance(total: HandTotal) -> Ratio {
    Ratio::new(
        Rank::all()
            .filter(|rank| total.plus(*rank).is_bust())
            .count() as i128,
        RANKS as i128,
    )
}

/// One way for the dealer's hand to end.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct DealerEnd {
    /// Every bust counts as 22.
    pub points: u8,
    pub chance: f64,
}

/// How a casino dealer showing `up` may end, once he has peeked. The last is a bust.
pub fn dealer_ends(up: Rank) -> impl Iterator<Item = DealerEnd> {
    let ends = (DEALER_STANDS..).zip(Chart::against(Some(up)).ends);
    ends.map(|(points, chance)| DealerEnd { points, chance })
}

/// The mean net for each won of the opening stake, under best play with cash to spare.
pub fn mean_per_won(game: BlackjackVariant) -> f64 {
    Opening::of(game, MOST_RAISES).at(UNIT).0
}

/// A round under best play, when `cash` is what is left once the stake is down.
pub fn forecast(game: BlackjackVariant, stake: Won, cash: Won) -> Forecast {
    let (mean, square) = Opening::of(game, raises(stake, cash)).at(stake);
    Forecast {
        mean: in_won(mean, stake),
        spread: in_won((square - mean * mean).sqrt(), stake),
    }
}

/// How many more stakes `cash` could put down in one round.
pub fn raises(stake: Won, cash: Won) -> usize {
    (cash.0 / stake.0.max(1)).clamp(0, MOST_RAISES as i64) as usize
}

fn per_won(verdict: Verdict, stake: Won) -> f64 {
    verdict.net(stake).0 as f64 / stake.0.max(1) as f64
}

/// The mean and the mean square of a net, for each way that the dealer may end.
///
/// They are kept apart because split hands face the same dealer, and are independent only once his
/// end is known.
#[derive(Debug, Clone, Copy, Default)]
struct Moments([(f64, f64); ENDS]);

impl Moments {
    fn certain(net: impl Fn(u8) -> f64) -> Self {
        Self(array::from_fn(|end| net(DEALER_STANDS + end as u8)).map(|net| (net, net * net)))
    }

    /// Over the next card.
    fn average(after: impl Fn(Rank) -> Self) -> Self {
        let mut all = Self::default();
        for each in Rank::all().map(after) {
            for (sum, (mean, square)) in all.0.iter_mut().zip(each.0) {
                *sum = (sum.0 + mean / RANKS as f64, sum.1 + square / RANKS as f64);
            }
        }
        all
    }

    fn doubled(self) -> Self {
        Self(self.0.map(|(mean, square)| (2.0 * mean, 4.0 * square)))
    }

    /// Together with another hand.
    fn and(self, other: Self) -> Self {
        Self(array::from_fn(|end| {
            let (ours, theirs) = (self.0[end], other.0[end]);
            (
                ours.0 + theirs.0,
                ours.1 + theirs.1 + 2.0 * ours.0 * theirs.0,
            )
        }))
    }
}

/// A value for each total that is not bust.
type ByTotal<T> = [[T; 2]; BEST as usize + 1];

/// Fills in a value for every total from the highest down, so that each may be worked out from
/// those after it.
fn by_total<T: Copy + Default>(value: impl Fn(HandTotal, &ByTotal<T>) -> T) -> ByTotal<T> {
    let mut all = ByTotal::<T>::default();
    for total in (0..=BEST)
        .rev()
        .flat_map(|hard| [false, true].map(|ace| HandTotal { hard, ace }))
    {
        all[usize::from(total.hard)][usize::from(total.ace)] = value(total, &all);
    }
    all
}

fn look_up<T: Copy>(all: &ByTotal<T>, total: HandTotal) -> Option<T> {
    all.get(usize::from(total.hard))
        .map(|row| row[usize::from(total.ace)])
}

/// The chance that the dealer, from each total, ends on each number of points. The last is a bust.
fn dealer_from(
    game: BlackjackVariant,
    player: u8,
) -> impl Fn(HandTotal) -> [f64; BEST as usize + 2] {
    let stop = |total: HandTotal| {
        array::from_fn(|points| f64::from(points == usize::from(total.points().min(BEST + 1))))
    };
    let all = by_total(|total, all| {
        if !game.dealer_draws(total, player) {
            return stop(total);
        }
        let nexts = Rank::all()
            .map(|rank| total.plus(rank))
            .map(|next| look_up(all, next).unwrap_or_else(|| stop(next)));
        nexts.fold([0.0; _], |sum, next| {
            array::from_fn(|points| sum[points] + next[points] / RANKS as f64)
        })
    });
    move |total| look_up(&all, total).unwrap_or_else(|| stop(total))
}

/// Best play against one dealer.
struct Chart {
    /// The chance of each of the dealer's ends.
    ends: [f64; ENDS],
    /// For each number of points, the last being a bust.
    standing: [Moments; BEST as usize + 2],
    /// With the better of hit and stand.
    playing: ByTotal<Moments>,
}

impl Chart {
    /// Against a casino dealer showing `up`, or in a duel, where he shows nothing.
    fn against(up: Option<Rank>) -> &'static Self {
        static CHARTS: [OnceLock<Box<Chart>>; RANKS + 1] = [const { OnceLock::new() }; _];
        CHARTS[usize::from(up.map_or(0, Rank::number))].get_or_init(|| {
            let mut chart = up.map_or_else(Self::duel, Self::casino);
            chart.playing = by_total(|total, all| {
                let after = |rank| {
                    look_up(all, total.plus(rank)).unwrap_or_else(|| chart.stand(total.plus(rank)))
                };
                let stand = chart.stand(total);
                if total.points() == BEST {
                    stand
                } else {
                    chart.better(stand, Moments::average(after))
                }
            });
            Box::new(chart)
        })
    }

    fn casino(up: Rank) -> Self {
        let from = dealer_from(BlackjackVariant::Casino, BEST);
        let holes: Vec<_> = Rank::all()
            .filter(|hole| naturals(up).all(|natural| natural != *hole))
            .collect();
        let chance = |points| {
            holes
                .iter()
                .map(|hole| from(HandTotal::default().plus(up).plus(*hole))[points])
                .sum::<f64>()
        };
        let stand = |player| {
            Moments::certain(|dealer| per_won(Verdict::between(player as u8, dealer), UNIT))
        };
        Self {
            ends: array::from_fn(|end| {
                chance(usize::from(DEALER_STANDS) + end) / holes.len() as f64
            }),
            standing: array::from_fn(stand),
            playing: ByTotal::default(),
        }
    }

    /// A duel has one hand, so the dealer's ends need not be kept apart: all is counted under the
    /// first.
    fn duel() -> Self {
        let stand = |player: usize| {
            let ends = dealer_from(BlackjackVariant::Duel, player as u8)(HandTotal::default());
            let nets = (0..).zip(ends).map(|(dealer, chance)| {
                (
                    per_won(Verdict::between(player as u8, dealer), UNIT),
                    chance,
                )
            });
            Moments(
                [nets.fold((0.0, 0.0), |sum, (net, chance)| {
                    (sum.0 + chance * net, sum.1 + chance * net * net)
                }); _],
            )
        };
        Self {
            ends: array::from_fn(|end| f64::from(end == 0)),
            standing: array::from_fn(stand),
            playing: ByTotal::default(),
        }
    }

    fn mean(&self, moments: &Moments) -> f64 {
        self.ends
            .iter()
            .zip(moments.0)
            .map(|(chance, (mean, _))| chance * mean)
            .sum()
    }

    fn square(&self, moments: &Moments) -> f64 {
        self.ends
            .iter()
            .zip(moments.0)
            .map(|(chance, (_, square))| chance * square)
            .sum()
    }

    fn better(&self, one: Moments, other: Moments) -> Moments {
        if self.mean(&other) > self.mean(&one) {
            other
        } else {
            one
        }
    }

    fn stand(&self, total: HandTotal) -> Moments {
        self.standing[usize::from(total.points().min(BEST + 1))]
    }

    fn hit_or_stand(&self, total: HandTotal) -> Moments {
        look_up(&self.playing, total).unwrap_or_else(|| self.stand(total))
    }

    fn hit(&self, total: HandTotal) -> Moments {
        Moments::average(|rank| self.hit_or_stand(total.plus(rank)))
    }

    fn double(&self, total: HandTotal) -> Moments {
        Moments::average(|rank| self.stand(total.plus(rank))).doubled()
    }

    /// Two cards played at their best, short of a split, together with what `rest` makes of the
    /// raises then left.
    fn two_cards(
        &self,
        total: HandTotal,
        raises: usize,
        rest: impl Fn(usize) -> Moments,
    ) -> Moments {
        let plain = self.hit_or_stand(total).and(rest(raises));
        match raises.checked_sub(1).filter(|_| total.points() < BEST) {
            Some(left) => self.better(plain, self.double(total).and(rest(left))),
            None => plain,
        }
    }

    /// One half of a split pair, before its second card.
    fn split_hand(&self, first: Rank, raises: usize, rest: impl Fn(usize) -> Moments) -> Moments {
        Moments::average(
            |second| match HandTotal::default().plus(first).plus(second) {
                total if first == Rank::ACE => self.stand(total).and(rest(raises)),
                total => self.two_cards(total, raises, &rest),
            },
        )
    }

    fn split(&self, rank: Rank, raises: usize) -> Moments {
        let second = [0, 1].map(|raises| self.split_hand(rank, raises, |_| Moments::default()));
        self.split_hand(rank, raises, |left| second[left.min(1)])
    }
}

/// A round before the deal. Winning naturals are kept apart, since their payout is cut to a whole
/// won.
#[derive(Debug, Clone, Copy, Default)]
struct Opening {
    natural: f64,
    mean: f64,
    square: f64,
}

impl Opening {
    fn of(game: BlackjackVariant, raises: usize) -> Self {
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
        let each = 1.0 / (ups.len() * RANKS * RANKS) as f64;
        for &up in ups {
            let chart = Chart::against(up);
            let dealer_natural = up.map_or(0, |up| naturals(up).count()) as f64 / RANKS as f64;
            let (beaten, played) = (each * dealer_natural, each * (1.0 - dealer_natural));
            for (first, second) in
                Rank::all().flat_map(|first| Rank::all().map(move |second| (first, second)))
            {
                let total = HandTotal::default().plus(first).plus(second);
                if up.is_some() && total.points() == BEST {
                    all.natural += played;
                    continue;
                }
                let mut best = chart.two_cards(total, raises, |_| Moments::default());
                if raises > 0 && may_split(first, second) {
                    best = chart.better(best, chart.split(first, raises - 1));
                }
                let loss = per_won(Verdict::DealerNatural, UNIT);
                all.mean += played * chart.mean(&best) + beaten * loss;
                all.square += played * chart.square(&best) + beaten * loss * loss;
            }
        }
        all
    }

    fn at(self, stake: Won) -> (f64, f64) {
        let prize = per_won(Verdict::Natural, stake);
        (
            self.mean + self.natural * prize,
            self.square + self.natural * prize * prize,
        )
    }
}
