//! Works out all that some nudges would do. Confirming them then does just that.

use super::outcome::RoundOutcome;
use super::payout::Payout;
use super::penalty::Penalty;
use super::table::TableTerms;
use crate::rules::modes::campaign::active_rule::FiredRule;
use crate::rules::modes::campaign::effect::EffectKind;
use crate::rules::modes::campaign::numbers::numbers;
use crate::rules::modes::campaign::state::Wager;
use crate::rules::odds::{Forecast, PayCase, PayTable};
use crate::rules::{NudgeTarget, Nudges, Percent, Refusal};

/// All that confirming some nudges would do.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Preview {
    /// The table after them.
    pub nudge_target: NudgeTarget,
    /// The round after them.
    pub wager: Wager,
    /// How many nudges they count as. 0 takes the table as it lies, with no risk.
    pub nudges: u8,
    pub heat_before: u8,
    pub heat_after: u8,
    /// The chance of being caught.
    pub risk: Percent,
    /// What the crowd would add if the round were then won.
    pub crowd: Percent,
    pub penalty: Penalty,
    /// The rules that help or hinder the nudge itself. Those that change the money are in `payout`.
    pub fired: Vec<FiredRule>,
    /// If not caught. `None` where the round goes on: see [`TableTerms::prize`].
    pub payout: Option<Payout>,
}

impl Preview {
    /// For the open round, whose terms and pieces these are.
    pub fn new(terms: &TableTerms, target: &NudgeTarget, nudges: Nudges) -> Result<Self, Refusal> {
        let mut wager = terms.wager.ok_or(Refusal::NothingToNudge)?;
        let nudged = target.nudged(nudges, terms.wraps())?;
        let count = nudges.count(terms.reach());

        let mut fired = terms.free_nudge_rules();
        fired.truncate(count.into());
        let heat_before = terms.seat.heat;
        let heat_after = heat_before.saturating_add(count - fired.len() as u8);
        let most = numbers().heat.most;
        if heat_after > most {
            let heat = heat_before;
            return Err(Refusal::TooHot { heat, most });
        }

        let risk = if count > 0 {
            terms.risk(heat_after)
        } else {
            Percent::ZERO
        };
        wager.nudges = wager.nudges.saturating_add(count);
        wager.risky |= risk > Percent::ZERO;

        let mut relevant = Vec::new();
        if count < nudges.count(1) {
            relevant.push(EffectKind::Reach);
        }
        if nudged.wrapped {
            relevant.push(EffectKind::Wrap);
        }
        if risk > Percent::ZERO {
            relevant.extend([EffectKind::Risk, EffectKind::Safe]);
        }
        if count > 0 && heat_after > numbers().heat.safe {
            relevant.extend([EffectKind::Crowd, EffectKind::Safe]);
        }
        fired.extend(terms.in_force(&relevant));

        let mut penalty = terms.penalty(wager.stake);
        if let NudgeTarget::Blackjack(table) = target {
            // Doubles and splits are lost too.
            penalty.net = terms.net_when_caught(table.staked());
        }
        let outcome = RoundOutcome::of_target(&nudged.target, wager.stake);
        Ok(Self {
            nudge_target: nudged.target,
            wager,
            nudges: count,
            heat_before,
            heat_after,
            risk,
            crowd: if wager.nudges > 0 {
                terms.crowd(heat_after)
            } else {
                Percent::ZERO
            },
            penalty,
            fired: fired.iter().map(|active| active.fired()).collect(),
            payout: outcome.map(|outcome| terms.payout_rules().payout(wager, heat_after, outcome)),
        })
    }

    /// The chance of paying the penalty, which is none while a charm would cancel it.
    pub fn punishment_risk(&self) -> Percent {
        if self.penalty.pardon.is_some() {
            Percent::ZERO
        } else {
            self.risk
        }
    }

    /// How much better than `untouched` these nudges do on average, their risk counted and the fine
    /// aside. Nothing where the round goes on.
    pub fn worth_over(&self, untouched: &Self) -> Forecast {
        let (Some(nudged), Some(plain)) = (&self.payout, &untouched.payout) else {
            return Forecast::default();
        };
        let risk = self.punishment_risk();
        let unnoticed = PayCase {
            line: (),
            ways: (Percent::WHOLE.0 - risk.0).into(),
            net: nudged.net - plain.net,
        };
        let caught = PayCase {
            line: (),
            ways: risk.0.into(),
            net: self.penalty.net - plain.net,
        };
        PayTable::tally([unnoticed, caught]).forecast()
    }
}
