//! The chances of winning and losing a hand of blackjack from each total, with no nudge.

use std::cmp::Reverse;
use std::sync::LazyLock;

use crate::rules::Won;
use crate::rules::cards::Rank;
use crate::rules::tables::blackjack::odds::DealerEnd;
use crate::rules::tables::blackjack::odds::dealer_ends;
use crate::rules::tables::blackjack::{BEST, HandTotal, Verdict};

pub const RANKS: f32 = Rank::KING.number() as f32;

/// What is left over is the chance of a push.
#[derive(Clone, Copy, Default)]
pub struct WinChances {
    pub win: f32,
    pub lose: f32,
}

/// The chances against one card of the dealer's.
pub struct ChancesAgainst {
    pub standing: ChancesByTotal,
    /// With the better of hitting and standing.
    pub playing_on: ChancesByTotal,
}

/// By points. The last is a bust.
#[derive(Clone, Copy)]
pub struct ChancesByTotal {
    hard: [WinChances; BEST as usize + 2],
    soft: [WinChances; BEST as usize + 2],
}

impl ChancesByTotal {
    pub fn get(&self, total: HandTotal) -> WinChances {
        let by_points = if total.is_soft() {
            &self.soft
        } else {
            &self.hard
        };
        by_points[usize::from(total.points().min(BEST + 1))]
    }

    fn set(&mut self, total: HandTotal, chances: WinChances) {
        let by_points = if total.is_soft() {
            &mut self.soft
        } else {
            &mut self.hard
        };
        by_points[usize::from(total.points())] = chances;
    }
}

impl ChancesAgainst {
    pub fn up_card(up: Rank) -> &'static Self {
        static ALL: LazyLock<Vec<ChancesAgainst>> =
            LazyLock::new(|| Rank::all().map(ChancesAgainst::work_out).collect());
        &ALL[usize::from(up.number() - 1)]
    }

    fn work_out(up: Rank) -> Self {
        let by_points = std::array::from_fn(|points| standing_on(points as u8, up));
        let standing = ChancesByTotal {
            hard: by_points,
            soft: by_points,
        };
        let mut playing_on = standing;
        for total in totals_last_first() {
            let mut hit = WinChances::default();
            for rank in Rank::all() {
                let next = playing_on.get(total.plus(rank));
                hit.win += next.win;
                hit.lose += next.lose;
            }
            hit.win /= RANKS;
            hit.lose /= RANKS;
            let stand = standing.get(total);
            if hit.win - hit.lose > stand.win - stand.lose {
                playing_on.set(total, hit);
            }
        }
        Self {
            standing,
            playing_on,
        }
    }
}

fn standing_on(points: u8, up: Rank) -> WinChances {
    let mut chances = WinChances::default();
    for DealerEnd {
        points: dealer,
        chance,
    } in dealer_ends(up)
    {
        match Verdict::between(points, dealer).net(Won(1)) {
            Won(1) => chances.win += chance as f32,
            Won(-1) => chances.lose += chance as f32,
            _ => {}
        }
    }
    chances
}

/// The totals that may take a card, each after all those that a card could turn it into: hard
/// totals over 10, then soft totals, then the low hard ones, each from the highest down.
fn totals_last_first() -> Vec<HandTotal> {
    let mut totals = Vec::new();
    for first in Rank::all() {
        for second in Rank::all() {
            totals.push(HandTotal::default().plus(first).plus(second));
        }
    }
    totals.retain(|total| total.points() < BEST);
    totals.sort_by_key(|total| {
        let is_high_and_hard = !total.is_soft() && total.points() > 10;
        Reverse((is_high_and_hard, total.is_soft(), total.points()))
    });
    totals
}
