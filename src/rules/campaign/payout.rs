//! What a round pays. Previews, pay tables and the settling itself all come through
//! [`Paymaster::pay`].

use super::{Clause, Effect, Fired, Percent, Rule, Standing, Wager, When, numbers};
use crate::rules::cards::Rank;
use crate::rules::tables::rolled::{self, Faces, Line, Reading, Rolled};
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
pub enum Detail {
    /// Nothing that a condition asks about.
    Plain,
    Faces {
        reading: Reading,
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

impl Detail {
    pub fn gap(pair: [Rank; 2]) -> Self {
        Self::Gap(wolnam::gap(pair))
    }
}

/// How a round came out, before any rule of the campaign.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Outcome {
    pub net: Won,
    pub detail: Detail,
}

impl Outcome {
    pub fn of_faces(game: Rolled, faces: Faces, stake: Won) -> Self {
        let reading = game.read(faces);
        Self {
            net: reading.net(stake),
            detail: Detail::Faces {
                reading,
                run: rolled::is_run(faces),
            },
        }
    }
}

/// From the table's own net to the net that is paid: an [`Effect::AtLeast`], the streak, the crowd,
/// then the rest.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Payout {
    /// By the table's own pay table.
    pub base: Won,
    /// What the streak multiplied winnings by. 1 if it did nothing.
    pub streak: u32,
    /// What the crowd added to them.
    pub crowd: Percent,
    pub fired: Vec<Fired>,
    pub net: Won,
}

/// Pays one round at one table, with all that does not depend on its outcome looked up once.
#[derive(Debug, Clone)]
pub struct Paymaster {
    clauses: Vec<Clause>,
    streak: u32,
    crowd_per_pip: Percent,
    top: Won,
}

impl Standing {
    /// For the open round at `table`, or else the next one there.
    pub fn paymaster(&self, table: Table) -> Paymaster {
        let may_act = |rule: &Rule| {
            use Effect::{AtLeast, Grow, Loss, Payout, Refund, Vent};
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
        Paymaster {
            clauses,
            streak: self.streak_multiple(table),
            crowd_per_pip: self.crowd(table, numbers().heat.safe + 1),
            top: self.stakes(table).most,
        }
    }
}

impl Paymaster {
    /// The net of a round that leaves its table at `heat`.
    pub fn net(&self, wager: Wager, heat: u8, outcome: Outcome) -> Won {
        self.pay(wager, heat, outcome, |_| {})
    }

    /// The same, with its steps.
    pub fn payout(&self, wager: Wager, heat: u8, outcome: Outcome) -> Payout {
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
        outcome: Outcome,
        mut watch: impl FnMut(Fired),
    ) -> Won {
        let holds = |clause: &Clause, net| {
            let when = &clause.rule.when;
            // Of all the rules, only those that name being caught have any say in it.
            (outcome.detail != Detail::Caught || when.contains(&When::Caught))
                && when
                    .iter()
                    .all(|when| self.is(*when, wager, heat, Outcome { net, ..outcome }))
        };
        let mut net = outcome.net;
        for clause in &self.clauses {
            if let Effect::AtLeast(stakes) = clause.rule.does
                && let least = wager.stake * stakes.into()
                && least > net
                && holds(clause, net)
            {
                watch(Fired {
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
                Effect::Payout(share) if won && holds(clause, judged) => {
                    Some((clause.rule.does, share))
                }
                Effect::Loss(share) if net < Won::ZERO && holds(clause, judged) => {
                    Some((clause.rule.does, share))
                }
                Effect::Grow(_) if won && clause.grown > Percent::ZERO => {
                    Some((Effect::Payout(clause.grown.on_top()), clause.grown.on_top()))
                }
                _ => None,
            };
            if let Some((effect, share)) = share {
                let before = net;
                net = net.times(share.into());
                watch(Fired {
                    source: clause.source,
                    effect,
                    amount: net - before,
                });
            }
            let lasts = matches!(
                (clause.rule.does, heat),
                (Effect::Grow(_) | Effect::Refund(_), _) | (Effect::Vent(_), 1..)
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

    fn is(&self, when: When, wager: Wager, heat: u8, Outcome { net, detail }: Outcome) -> bool {
        match (when, detail) {
            (When::Honest, _) => wager.nudges == 0,
            (When::Nudged, _) => wager.nudges > 0,
            (When::OneNudge, _) => wager.nudges == 1,
            (When::Nudges(least), _) => wager.nudges >= least,
            (When::Risky, _) => wager.risky,
            (When::Heat(least), _) => heat >= least,
            (When::TopStake, _) => wager.stake >= self.top,
            (When::Won, _) => net > Won::ZERO,
            (When::Lost, _) => net < Won::ZERO,
            (When::Caught, _) => detail == Detail::Caught,
            (When::Line(line), Detail::Faces { reading, .. }) => reading.line == line,
            (When::Face(face), Detail::Faces { reading, .. }) => {
                reading.face == face && !matches!(reading.line, Line::Shigoro | Line::Nothing)
            }
            (When::Run, Detail::Faces { run, .. }) => run,
            (When::Gap(most), Detail::Gap(gap)) => gap <= most,
            (When::Raised, Detail::Blackjack { raised, .. }) => raised,
            (When::Total(total), Detail::Blackjack { hands, .. }) => {
                hands.iter().flatten().any(|hand| hand.points == total)
            }
            (When::Cards(least), Detail::Blackjack { hands, .. }) => {
                hands.iter().flatten().any(|hand| hand.cards >= least)
            }
            (When::Line(_) | When::Face(_) | When::Run | When::Gap(_), _) => false,
            (When::Raised | When::Total(_) | When::Cards(_), _) => false,
            // A clause that fails one of these was left out when the paymaster was made.
            (When::Fresh | When::Switched | When::Stayed | When::AfterLoss | When::LastHour, _) => {
                true
            }
            (When::Behind | When::Unplayed | When::Rested(_), _) => true,
        }
    }
}
