//! What a round pays. Previews, pay tables and the settling itself all come through
//! [`PayoutRules::pay`].

use super::outcome::{RoundDetail, RoundOutcome};
use crate::rules::modes::campaign::active_rule::{ActiveRule, FiredRule};
use crate::rules::modes::campaign::effect::{EffectKind, RuleCondition, RuleEffect};
use crate::rules::modes::campaign::numbers::numbers;
use crate::rules::modes::campaign::state::Wager;
use crate::rules::tables::rolled::RolledLine;
use crate::rules::{Percent, Won};

/// The steps from the table's own net to the net that is paid.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Payout {
    /// By the table's own pay table.
    pub base: Won,
    /// What the streak multiplied winnings by. 1 if it did nothing.
    pub streak: u32,
    /// What the crowd added to them.
    pub crowd: Percent,
    pub fired: Vec<FiredRule>,
    pub net: Won,
}

/// Pays one round at one table, with all that does not depend on its outcome looked up once.
#[derive(Debug, Clone)]
pub struct PayoutRules {
    /// The rules that act on settling, less those that are already known not to hold.
    pub(super) rules: Vec<ActiveRule>,
    pub(super) streak: u32,
    pub(super) crowd_per_pip: Percent,
    pub(super) top_stake: Won,
}

impl PayoutRules {
    /// The net of a round that leaves its table at `heat`.
    pub fn net(&self, wager: Wager, heat: u8, outcome: RoundOutcome) -> Won {
        self.pay(wager, heat, outcome, |_| {})
    }

    /// The same, with its steps.
    pub fn payout(&self, wager: Wager, heat: u8, outcome: RoundOutcome) -> Payout {
        let mut fired = Vec::new();
        let net = self.pay(wager, heat, outcome, |rule| fired.push(rule));
        let won = net > Won::ZERO;
        Payout {
            base: outcome.net,
            streak: if won { self.streak } else { 1 },
            crowd: if won {
                self.crowd(wager, heat)
            } else {
                Percent::ZERO
            },
            fired,
            net,
        }
    }

    /// The net, with each rule that acts shown to `watch`. First comes any
    /// [`RuleEffect::AtLeast`], then the streak and the crowd, and then the other rules in order.
    pub fn pay(
        &self,
        wager: Wager,
        heat: u8,
        outcome: RoundOutcome,
        mut watch: impl FnMut(FiredRule),
    ) -> Won {
        let mut round = RoundFacts {
            wager,
            heat,
            top_stake: self.top_stake,
            outcome,
        };
        for active in &self.rules {
            if let RuleEffect::AtLeast(stakes) = active.rule.does {
                let least = wager.stake * stakes.into();
                if least > round.outcome.net && round.meets(active) {
                    let amount = least - round.outcome.net;
                    watch(FiredRule {
                        amount,
                        ..active.fired()
                    });
                    round.outcome.net = least;
                }
            }
        }
        let mut net = round.outcome.net;
        if round.is_won() {
            net = net * self.streak.into();
            net = net.times(self.crowd(wager, heat).on_top().into());
        }
        for active in &self.rules {
            if let Some(share) = round.share(active, net) {
                let after = net.times(share.into());
                let effect = if round.is_won() {
                    RuleEffect::Payout(share)
                } else {
                    RuleEffect::Loss(share)
                };
                watch(FiredRule {
                    source: active.source,
                    effect,
                    amount: after - net,
                });
                net = after;
            }
            if round.has_lasting_effect(active) {
                watch(active.fired());
            }
        }
        net
    }

    fn crowd(&self, wager: Wager, heat: u8) -> Percent {
        let pips = if wager.nudges > 0 {
            heat.saturating_sub(numbers().heat.safe)
        } else {
            0
        };
        Percent(self.crowd_per_pip.0 * u32::from(pips))
    }
}

/// All that conditions can ask of a finished round.
struct RoundFacts {
    wager: Wager,
    heat: u8,
    top_stake: Won,
    /// Before the streak, the crowd and any share are applied.
    outcome: RoundOutcome,
}

impl RoundFacts {
    fn is_won(&self) -> bool {
        self.outcome.net > Won::ZERO
    }

    /// What a rule multiplies the `net` so far by, if it does.
    fn share(&self, active: &ActiveRule, net: Won) -> Option<Percent> {
        let effect = active.rule.does;
        let share = if self.is_won() {
            // A charm's conditions say when it grows. What it has grown to counts for every win.
            if effect.kind() == EffectKind::Grow && active.grown > Percent::ZERO {
                return Some(active.grown.on_top());
            }
            effect.try_as_payout()?
        } else if net < Won::ZERO {
            effect.try_as_loss()?
        } else {
            return None;
        };
        self.meets(active).then_some(share)
    }

    /// Whether a rule changes something that outlasts the round.
    fn has_lasting_effect(&self, active: &ActiveRule) -> bool {
        let kind = active.rule.does.kind();
        let cools = kind == EffectKind::Vent && self.heat > 0;
        (cools || kind == EffectKind::Grow || kind == EffectKind::Refund) && self.meets(active)
    }

    fn meets(&self, active: &ActiveRule) -> bool {
        let conditions = &active.rule.when;
        // Of all the rules, only those that name being caught have any say in it.
        let was_caught = self.outcome.detail == RoundDetail::Caught;
        if was_caught && !conditions.contains(&RuleCondition::Caught) {
            return false;
        }
        conditions.iter().all(|condition| self.holds(*condition))
    }

    fn holds(&self, condition: RuleCondition) -> bool {
        let wager = self.wager;
        let RoundOutcome { net, detail } = self.outcome;
        match condition {
            RuleCondition::Honest => wager.nudges == 0,
            RuleCondition::Nudged => wager.nudges > 0,
            RuleCondition::OneNudge => wager.nudges == 1,
            RuleCondition::Nudges(least) => wager.nudges >= least,
            RuleCondition::Risky => wager.risky,
            RuleCondition::Heat(least) => self.heat >= least,
            RuleCondition::TopStake => wager.stake >= self.top_stake,
            RuleCondition::Won => net > Won::ZERO,
            RuleCondition::Lost => net < Won::ZERO,
            RuleCondition::Caught => detail == RoundDetail::Caught,
            RuleCondition::Line(line) => detail.reading().is_some_and(|roll| roll.line == line),
            RuleCondition::Face(face) => detail.reading().is_some_and(|roll| {
                roll.face == face && !matches!(roll.line, RolledLine::Shigoro | RolledLine::Nothing)
            }),
            RuleCondition::Run => matches!(detail, RoundDetail::Faces { run: true, .. }),
            RuleCondition::Gap(most) => matches!(detail, RoundDetail::Gap(gap) if gap <= most),
            RuleCondition::Raised => matches!(detail, RoundDetail::Blackjack { raised: true, .. }),
            RuleCondition::Total(total) => detail.has_hand(|hand| hand.points == total),
            RuleCondition::Cards(least) => detail.has_hand(|hand| hand.cards >= least),
            // These are known before the round, so a rule that fails one is not in the list.
            RuleCondition::Fresh
            | RuleCondition::Switched
            | RuleCondition::Stayed
            | RuleCondition::AfterLoss
            | RuleCondition::LastHour
            | RuleCondition::Behind
            | RuleCondition::Unplayed
            | RuleCondition::Rested(_) => true,
        }
    }
}
