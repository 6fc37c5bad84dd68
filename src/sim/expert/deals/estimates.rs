//! Rules of thumb for blackjack and poker, whose deals are too many to list.

use super::deal::{Deal, NetScale, STAKE, add_deal};
use crate::rules::Table;
use crate::rules::modes::campaign::{
    HandFacts, PokerPrize, RoundDetail, RoundOutcome, RuleEffect, Standing,
};
use crate::sim::expert::nudge_costs::DEPTH;

/// Goes by how often a hand wins as dealt, or is one, two or three ranks from winning.
pub fn blackjack(standing: &Standing) -> Vec<Deal> {
    let scale = NetScale::new(standing, Table::Blackjack);
    let won_with = |points, cards, raised| {
        let hands = [Some(HandFacts { points, cards }), None];
        scale.nudged(RoundOutcome {
            net: if raised { STAKE * 2 } else { STAKE },
            detail: RoundDetail::Blackjack { hands, raised },
        })
    };
    // Charms pay by what a hand looks like, so a win is a mix of the usual ones.
    let win = 0.36 * won_with(20, 2, false)
        + 0.14 * won_with(19, 3, false)
        + 0.2 * won_with(21, 3, false)
        + 0.07 * won_with(20, 4, false)
        + 0.23 * won_with(20, 3, true);
    let plain_loss = RoundOutcome::plain(-STAKE);
    let loss = 1.2 * scale.honest(plain_loss);

    let reach = standing.at(Table::Blackjack).reach();
    let mut deals = Vec::new();
    for (ranks_off, chance) in [(0, 0.46), (1, 0.13), (2, 0.09), (3, 0.05), (u8::MAX, 0.27)] {
        let needed = usize::from(ranks_off.div_ceil(reach));
        let mut nets = [loss; DEPTH];
        // A winning hand can seldom take more than one more nudge and go on winning.
        for net in nets.iter_mut().skip(needed).take(2) {
            *net = win;
        }
        deals.push(Deal { chance, nets });
    }
    deals
}

/// Scores spread about `round_score`, which the jokers should make, and each nudge adds a tenth.
pub fn poker(standing: &Standing, round_score: f64) -> Vec<Deal> {
    const LUCK: [f64; 7] = [0.6, 0.76, 0.88, 0.98, 1.08, 1.22, 1.45];
    let mut bonus = 0.0;
    for active in standing.rules().all() {
        if let RuleEffect::Discards(more) = active.rule.does {
            bonus += 0.07 * f64::from(more);
        }
    }
    let round_score = round_score * (1.0 + bonus);
    let target = standing.today.period().poker_target;
    let chance = 1.0 / LUCK.len() as f32;
    let mut deals = Vec::new();
    for luck in LUCK {
        let nets = std::array::from_fn(|nudges| {
            let score = round_score * luck * (1.0 + 0.1 * nudges as f64);
            match PokerPrize::earned(score as u64, target) {
                Some(prize) => prize.pays.ratio().to_f64() as f32,
                None => -1.0,
            }
        });
        add_deal(&mut deals, Deal { chance, nets });
    }
    deals
}
