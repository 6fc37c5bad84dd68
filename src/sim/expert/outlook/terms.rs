//! How one table pays and punishes today, as plain numbers that a plan can be worked from.

use std::array;

use crate::rules::Table;
use crate::rules::modes::campaign::{RoundOutcome, Standing, Wager};
use crate::sim::expert::nudge_costs::DEPTH;
use crate::sim::expert::style::Nerve;

/// How many levels of heat a plan tells apart, from none up.
pub const HEATS: usize = 7;
/// The same for the length of a streak.
pub const STREAKS: usize = 4;

#[derive(Debug, Clone)]
pub struct OutlookTerms {
    /// A plain win with no streak, in stakes, for each number of nudges and the heat that they
    /// leave.
    pub wins: [[f32; HEATS]; DEPTH],
    /// The chance of being caught at each heat. `None` where the bot will not nudge.
    risks: [Option<f32>; HEATS],
    /// The net of being caught, in stakes.
    pub penalty: f32,
    pub longest_streak: usize,
    keeps_streak: bool,
}

impl OutlookTerms {
    pub fn new(standing: &Standing, table: Table, nerve: Nerve) -> Self {
        let stake = standing.at(table).stakes().most;
        let payout_rules = standing.at(table).payout_rules();
        let with_streak = stake.0 as f32 * standing.at(table).streak_multiple() as f32;
        let plain_win = RoundOutcome::plain(stake);
        let win = |nudges: usize, heat: usize| {
            let wager = Wager {
                nudges: nudges as u8,
                ..Wager::new(table, stake)
            };
            payout_rules.net(wager, heat as u8, plain_win).0 as f32 / with_streak
        };
        Self {
            wins: array::from_fn(|nudges| array::from_fn(|heat| win(nudges, heat))),
            risks: array::from_fn(|heat| nerve.assumed_risk(standing.at(table).risk(heat as u8))),
            penalty: standing.at(table).penalty(stake).total().0 as f32 / stake.0 as f32,
            longest_streak: usize::from(standing.at(table).streak_steps()).min(STREAKS - 1),
            keeps_streak: standing.at(table).keeps_streak(),
        }
    }

    /// `None` if the bot will not make a nudge that leaves this heat.
    pub fn risk(&self, heat: usize) -> Option<f32> {
        *self.risks.get(heat)?
    }

    pub fn streak_after(&self, streak: usize, won: bool) -> usize {
        if won {
            (streak + 1).min(self.longest_streak)
        } else if self.keeps_streak {
            streak.min(self.longest_streak).saturating_sub(1)
        } else {
            0
        }
    }
}
