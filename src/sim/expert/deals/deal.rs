//! One way that a round may be dealt, and the scale that its nets are on.

use crate::rules::modes::campaign::{PayoutRules, RoundOutcome, Standing, Wager};
use crate::rules::{Table, Won};
use crate::sim::expert::nudge_costs::DEPTH;

/// Large enough that no payout is noticeably cut.
pub const STAKE: Won = Won(10_000);

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Deal {
    pub chance: f32,
    /// The best net for each number of nudges: a win as a multiple of a plain win, and a loss as a
    /// multiple of the stake.
    pub nets: [f32; DEPTH],
}

/// Adds a deal to a list, or its chance to one just like it.
pub fn add_deal(deals: &mut Vec<Deal>, deal: Deal) {
    if let Some(same) = deals.iter_mut().find(|other| other.nets == deal.nets) {
        same.chance += deal.chance;
    } else if deal.chance > 0.0 {
        deals.push(deal);
    }
}

/// Turns outcomes at one table into the nets of a [`Deal`].
pub struct NetScale {
    payout_rules: PayoutRules,
    table: Table,
    /// What a win of one stake pays without a nudge.
    honest_win: f32,
    nudged_win: f32,
}

impl NetScale {
    pub fn new(standing: &Standing, table: Table) -> Self {
        let mut scale = Self {
            payout_rules: standing.at(table).payout_rules(),
            table,
            honest_win: 1.0,
            nudged_win: 1.0,
        };
        let plain_win = RoundOutcome::plain(STAKE);
        scale.honest_win = scale.paid(0, plain_win);
        scale.nudged_win = scale.paid(1, plain_win);
        scale
    }

    /// In won, on a cold table.
    pub fn paid(&self, nudges: u8, outcome: RoundOutcome) -> f32 {
        let wager = Wager {
            nudges,
            ..Wager::new(self.table, STAKE)
        };
        self.payout_rules.net(wager, 0, outcome).0 as f32
    }

    pub fn honest(&self, outcome: RoundOutcome) -> f32 {
        scaled(self.paid(0, outcome), self.honest_win)
    }

    pub fn nudged(&self, outcome: RoundOutcome) -> f32 {
        scaled(self.paid(1, outcome), self.nudged_win)
    }
}

fn scaled(paid: f32, plain_win: f32) -> f32 {
    if paid > 0.0 {
        paid / plain_win
    } else {
        paid / STAKE.0 as f32
    }
}
