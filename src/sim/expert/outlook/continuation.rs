//! One step of working a plan backwards: from the worth of what follows a round, the worth of
//! playing it.

use super::terms::{HEATS, OutlookTerms, STREAKS};
use crate::sim::expert::deals::Deal;
use crate::sim::expert::nudge_costs::DEPTH;

/// In won, for each heat and streak.
pub type Worths = [[f32; STREAKS]; HEATS];

#[derive(Clone, Copy)]
pub struct PlannedRound<'a> {
    pub terms: &'a OutlookTerms,
    pub deals: &'a [Deal],
    pub stake: f32,
    /// Winnings, as a multiple of what the terms say.
    pub boost: f32,
    /// How many nudges add no heat.
    pub free_nudges: usize,
}

/// The worth of all that follows a round.
#[derive(Debug, Clone, Copy, Default)]
pub struct Continuation {
    pub worths: Worths,
    /// After being caught at each heat.
    pub barred: [f32; HEATS],
}

/// A deal whose net is `net` is worth `net * per_net + later`.
#[derive(Clone, Copy)]
struct Payoff<T> {
    per_net: T,
    later: T,
}

/// What some number of nudges leads to. `T` is a number, or an array with one for each heat.
#[derive(Clone, Copy)]
struct Payoffs<T> {
    won: Payoff<T>,
    lost: Payoff<T>,
}

impl Continuation {
    /// With one more round to play first, wherever that is worth the `price` of its hours.
    pub fn with_round(&self, round: PlannedRound, price: f32) -> Self {
        let mut before = *self;
        // Padded to a length that suits vector instructions.
        let heats: [usize; HEATS.next_power_of_two()] =
            std::array::from_fn(|heat| heat.min(HEATS - 1));
        for streak in 0..=round.terms.longest_streak {
            let played = self.round_worth(round, heats, streak);
            for (worths, played) in before.worths.iter_mut().zip(played) {
                worths[streak] = worths[streak].max(played - price);
            }
        }
        before
    }

    /// For each of the `heats`, the mean worth of playing `round` with the best nudges, and of all
    /// that follows. The heats are worked side by side, each in a lane, which the compiler turns
    /// into vector instructions.
    pub fn round_worth<const N: usize>(
        &self,
        round: PlannedRound,
        heats: [usize; N],
        streak: usize,
    ) -> [f32; N] {
        let ruled_out = Payoff {
            per_net: [0.0; N],
            later: [f32::MIN; N],
        };
        let mut by_nudges = [Payoffs {
            won: ruled_out,
            lost: ruled_out,
        }; DEPTH];
        for (lane, heat) in heats.into_iter().enumerate() {
            for (nudges, lanes) in by_nudges.iter_mut().enumerate() {
                let Some(payoffs) = self.payoffs(round, nudges, heat, streak) else {
                    break;
                };
                lanes.won.per_net[lane] = payoffs.won.per_net;
                lanes.won.later[lane] = payoffs.won.later;
                lanes.lost.per_net[lane] = payoffs.lost.per_net;
                lanes.lost.later[lane] = payoffs.lost.later;
            }
        }
        let mut mean = [0.0; N];
        for deal in round.deals {
            let mut best = [f32::MIN; N];
            for (&net, lanes) in deal.nets.iter().zip(&by_nudges) {
                let payoff = if net > 0.0 { &lanes.won } else { &lanes.lost };
                #[expect(clippy::needless_range_loop, reason = "iterators were twice as slow")]
                for lane in 0..N {
                    let worth = net * payoff.per_net[lane] + payoff.later[lane];
                    best[lane] = if worth > best[lane] {
                        worth
                    } else {
                        best[lane]
                    };
                }
            }
            for lane in 0..N {
                mean[lane] += deal.chance * best[lane];
            }
        }
        mean
    }

    /// `None` if the bot will not make that many nudges.
    fn payoffs(
        &self,
        round: PlannedRound,
        nudges: usize,
        heat: usize,
        streak: usize,
    ) -> Option<Payoffs<f32>> {
        let terms = round.terms;
        let heat = heat + nudges.saturating_sub(round.free_nudges);
        let risk = if nudges == 0 { 0.0 } else { terms.risk(heat)? };
        let caught = risk * (terms.penalty * round.stake + self.barred.get(heat)?);
        let later =
            |won| (1.0 - risk) * self.worths[heat][terms.streak_after(streak, won)] + caught;
        let stake = (1.0 - risk) * round.stake;
        Some(Payoffs {
            won: Payoff {
                per_net: stake * round.boost * terms.wins[nudges][heat] * (1 << streak) as f32,
                later: later(true),
            },
            lost: Payoff {
                per_net: stake,
                later: later(false),
            },
        })
    }
}
