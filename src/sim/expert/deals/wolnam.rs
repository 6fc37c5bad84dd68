//! The deals of Wolnam-ppong: each third card, and whether nudges can bring it between the two.

use super::deal::{Deal, NetScale, STAKE, add_deal};
use crate::rules::Table;
use crate::rules::cards::Rank;
use crate::rules::modes::campaign::{CampaignView, RoundDetail, RoundOutcome, Standing};
use crate::rules::tables::wolnam::WolnamLine;
use crate::sim::expert::nudge_costs::{DEPTH, NudgeCosts};

/// For the two cards on the table.
pub fn wolnam_now(seen: &CampaignView) -> Vec<Deal> {
    let table = &seen.wolnam;
    let Some(pair) = table.pair else {
        return Vec::new();
    };
    let chance = |rank| match seen.peeked {
        Some(card) => f32::from(card.rank == rank),
        None => table.left(rank) as f32 / table.unseen.len() as f32,
    };
    let mut list = DealList::new(seen);
    list.add_pair(pair.map(|card| card.rank), chance);
    list.deals
}

/// For two cards not yet dealt. One gap of each width, off centre, stands for all of that width.
pub fn wolnam_later(standing: &Standing) -> Vec<Deal> {
    let ranks = Rank::KING.number();
    let pairs: u8 = (2..ranks).map(|span| ranks - span).sum();
    let mut list = DealList::new(standing);
    for span in 2..ranks {
        let low = 1 + (ranks - span) / 4;
        let chance = f32::from(ranks - span) / f32::from(pairs) / f32::from(ranks);
        if let Some(high) = Rank::new(low + span)
            && let Some(low) = Rank::new(low)
        {
            list.add_pair([low, high], |_| chance);
        }
    }
    list.deals
}

struct DealList {
    scale: NetScale,
    nudge_costs: NudgeCosts,
    deals: Vec<Deal>,
}

impl DealList {
    fn new(standing: &Standing) -> Self {
        Self {
            scale: NetScale::new(standing, Table::Wolnam),
            nudge_costs: NudgeCosts::at(standing, Table::Wolnam),
            deals: Vec::new(),
        }
    }

    /// Adds the deals of one pair, whose third card is each rank with the chance given.
    fn add_pair(&mut self, pair: [Rank; 2], chance: impl Fn(Rank) -> f32) {
        let outcome = |net| RoundOutcome {
            net,
            detail: RoundDetail::gap(pair),
        };
        let mut wins = [self.scale.nudged(outcome(STAKE)); DEPTH];
        wins[0] = self.scale.honest(outcome(STAKE));
        let mut losses = [self.scale.nudged(outcome(-STAKE)); DEPTH];
        losses[0] = self.scale.honest(outcome(-STAKE));
        for third in Rank::all() {
            let mut nets = losses;
            for to in Rank::all() {
                let nudges = usize::from(self.nudge_costs.cost(third.number(), to.number()));
                if nudges < DEPTH && WolnamLine::of(pair, to) == WolnamLine::Between {
                    nets[nudges] = wins[nudges];
                }
            }
            let chance = chance(third);
            add_deal(&mut self.deals, Deal { chance, nets });
        }
    }
}
