//! What a round pays. Previews, pay tables and the settling itself all come through
//! [`PayoutRules::pay`].

use super::{
    ActiveRule, FiredRule, Percent, Rule, RuleCondition, RuleEffect, Standing, Wager, numbers,
};
use crate::rules::cards::Rank;
use crate::rules::tables::rolled::{self, Faces, RollReading, RolledGame, RolledLine};
use crate::rules::tables::wolnam;
use crate::rules::{Table, Won};

/// A blackjack hand, as conditions see it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct HandFacts {
    pub points: u8,
    pub cards: u8,
}

/// What conditions can ask about the dice or cards.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RoundDetail {
    /// Nothing that a condition asks about.
    Plain,
    Faces {
        reading: RollReading,
        run: bool,
    },
    /// The ranks between Wolnam-ppong's two cards.
    Gap(u8),
    Blackjack {
        hands: [Option<HandFacts>; 2],
        raised: bool,
    },
    Caught,
}

impl RoundDetail {
    pub fn gap(pair: [Rank; 2]) -> Self {
        Self::Gap(wolnam::gap(pair))
    }
}

/// How a round came out, before any rule of the campaign.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RoundOutcome {
    pub net: Won,
    pub detail: RoundDetail,
}

impl RoundOutcome {
    pub fn of_faces(game: RolledGame, faces: Faces, stake: Won) -> Self {
        let reading = game.read(faces);
        Self {
            net: reading.net(stake),
            detail: RoundDetail::Faces {
                reading,
                run: rolled::is_run(faces),
            },
        }
    }
}

/// From the table's own net to the net that is paid: an [`RuleEffect::AtLeast`], the streak, the crowd,
/// then the rest.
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
    clauses: Vec<ActiveRule>,
    streak: u32,
    crowd_per_pip: Percent,
    top: Won,
}

impl Standing {
    /// For the open round at `table`, or else the next one there.
    pub fn payout_rules(&self, table: Table) -> PayoutRules {
        let may_act = |rule: &Rule| {
            use RuleEffect::{AtLeast, Grow, Loss, Payout, Refund, Vent};
            matches!(
                rule.does,
                AtLeast(_) | Payout(_) | Loss(_) | Grow(_) | Vent(_) | Refund(_)
            ) && rule.at.covers(table)
                && rule
                    .when
                    .iter()
                    .all(|when| self.foresee(*when, table) != Some(false))
        };
        let mut clauses = self.clauses_where(may_act);
        clauses.retain(|clause| self.uses_left(*clause) != Some(0));
        PayoutRules {
            clauses,
            streak: self.streak_multiple(table),
            crowd_per_pip: self.crowd(table, numbers().heat.safe + 1),
            top: self.stakes(table).most,
        }
    }
}

impl PayoutRules {
    /// The net of a round that leaves its table at `heat`.
    pub fn net(&self, wager: Wager, heat: u8, outcome: RoundOutcome) -> Won {
        self.pay(wager, heat, outcome, |_| {})
    }

    /// The same, with its steps.
    pub fn payout(&self, wager: Wager, heat: u8, outcome: RoundOutcome) -> Payout {
        let mut fired = Vec::new();
        let net = self.pay(wager, heat, outcome, |firing| fired.push(firing));
        let (streak, crowd) = if net > Won::ZERO {
            (self.streak, self.crowd(wager, heat))
        } else {
            (1, Percent::ZERO)
        };
        Payout {
            base: outcome.net,
            streak,
            crowd,
            fired,
            net,
        }
    }

    /// The net, with each rule that acts shown to `watch`.
    pub fn pay(
        &self,
        wager: Wager,
        heat: u8,
        outcome: RoundOutcome,
        mut watch: impl FnMut(FiredRule),
    ) -> Won {
        let holds = |clause: &ActiveRule, net| {
            let when = &clause.rule.when;
            // Of all the rules, only those that name being caught have any say in it.
            (outcome.detail != RoundDetail::Caught || when.contains(&RuleCondition::Caught))
                && when
                    .iter()
                    .all(|when| self.is(*when, wager, heat, RoundOutcome { net, ..outcome }))
        };
        let mut net = outcome.net;
        for clause in &self.clauses {
            if let RuleEffect::AtLeast(stakes) = clause.rule.does
                && let least = wager.stake * stakes.into()
                && least > net
                && holds(clause, net)
            {
                watch(FiredRule {
                    amount: least - net,
                    ..clause.fired()
                });
                net = least;
            }
        }
        let (judged, won) = (net, net > Won::ZERO);
        if won {
            net = (net * self.streak.into()).times(self.crowd(wager, heat).on_top().into());
        }
        for clause in &self.clauses {
            let share = match clause.rule.does {
                RuleEffect::Payout(share) if won && holds(clause, judged) => {
                    Some((clause.rule.does, share))
                }
                RuleEffect::Loss(share) if net < Won::ZERO && holds(clause, judged) => {
                    Some((clause.rule.does, share))
                }
                RuleEffect::Grow(_) if won && clause.grown > Percent::ZERO => Some((
                    RuleEffect::Payout(clause.grown.on_top()),
                    clause.grown.on_top(),
                )),
                _ => None,
            };
            if let Some((effect, share)) = share {
                let before = net;
                net = net.times(share.into());
                watch(FiredRule {
                    source: clause.source,
                    effect,
                    amount: net - before,
                });
            }
            let lasts = matches!(
                (clause.rule.does, heat),
                (RuleEffect::Grow(_) | RuleEffect::Refund(_), _) | (RuleEffect::Vent(_), 1..)
            );
            if lasts && holds(clause, judged) {
                watch(clause.fired());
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

    fn is(
        &self,
        when: RuleCondition,
        wager: Wager,
        heat: u8,
        RoundOutcome { net, detail }: RoundOutcome,
    ) -> bool {
        match (when, detail) {
            (RuleCondition::Honest, _) => wager.nudges == 0,
            (RuleCondition::Nudged, _) => wager.nudges > 0,
            (RuleCondition::OneNudge, _) => wager.nudges == 1,
            (RuleCondition::Nudges(least), _) => wager.nudges >= least,
            (RuleCondition::Risky, _) => wager.risky,
            (RuleCondition::Heat(least), _) => heat >= least,
            (RuleCondition::TopStake, _) => wager.stake >= self.top,
            (RuleCondition::Won, _) => net > Won::ZERO,
            (RuleCondition::Lost, _) => net < Won::ZERO,
            (RuleCondition::Caught, _) => detail == RoundDetail::Caught,
            (RuleCondition::Line(line), RoundDetail::Faces { reading, .. }) => reading.line == line,
            (RuleCondition::Face(face), RoundDetail::Faces { reading, .. }) => {
                reading.face == face
                    && !matches!(reading.line, RolledLine::Shigoro | RolledLine::Nothing)
            }
            (RuleCondition::Run, RoundDetail::Faces { run, .. }) => run,
            (RuleCondition::Gap(most), RoundDetail::Gap(gap)) => gap <= most,
            (RuleCondition::Raised, RoundDetail::Blackjack { raised, .. }) => raised,
            (RuleCondition::Total(total), RoundDetail::Blackjack { hands, .. }) => {
                hands.iter().flatten().any(|hand| hand.points == total)
            }
            (RuleCondition::Cards(least), RoundDetail::Blackjack { hands, .. }) => {
                hands.iter().flatten().any(|hand| hand.cards >= least)
            }
            (
                RuleCondition::Line(_)
                | RuleCondition::Face(_)
                | RuleCondition::Run
                | RuleCondition::Gap(_),
                _,
            ) => false,
            (RuleCondition::Raised | RuleCondition::Total(_) | RuleCondition::Cards(_), _) => false,
            // A clause that fails one of these was left out when the paymaster was made.
            (
                RuleCondition::Fresh
                | RuleCondition::Switched
                | RuleCondition::Stayed
                | RuleCondition::AfterLoss
                | RuleCondition::LastHour,
                _,
            ) => true,
            (RuleCondition::Behind | RuleCondition::Unplayed | RuleCondition::Rested(_), _) => true,
        }
    }
}
