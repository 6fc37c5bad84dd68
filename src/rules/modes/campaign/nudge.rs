//! The nudge. [`Standing::preview`] works out all that one would do; confirming it then does just
//! that.

use serde::{Deserialize, Serialize};

use super::terms::{add, scale, values};
use super::{
    EffectKind, FiredRule, Illegal, Payout, Percent, RoundDetail, RoundOutcome, RuleEffect,
    RuleSource, Standing, Wager, numbers,
};
use crate::rules::cards::{Card, Rank};
use crate::rules::odds::{Forecast, PayTable};
use crate::rules::tables::rolled::{Face, Faces, RolledGame};
use crate::rules::tables::{blackjack, poker, wolnam};
use crate::rules::{Refusal, Table, Won};

/// How far to move each piece of a [`NudgeTarget`], by its place: up if positive. The default moves
/// nothing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<i8>", into = "Vec<i8>")]
pub struct Nudges(pub [i8; poker::HAND]);

impl Nudges {
    pub const NONE: Self = Self([0; poker::HAND]);

    pub fn at(self, place: usize) -> i8 {
        self.0.get(place).copied().unwrap_or(0)
    }

    /// These, with the piece at `place` moved `by` further.
    pub fn moved(mut self, place: usize, by: i8) -> Self {
        if let Some(shift) = self.0.get_mut(place) {
            *shift = shift.saturating_add(by);
        }
        self
    }
}

impl From<Nudges> for Vec<i8> {
    fn from(nudges: Nudges) -> Self {
        nudges.0[..nudges
            .0
            .iter()
            .rposition(|shift| *shift != 0)
            .map_or(0, |last| last + 1)]
            .to_vec()
    }
}

impl TryFrom<Vec<i8>> for Nudges {
    type Error = &'static str;
    fn try_from(mut shifts: Vec<i8>) -> Result<Self, Self::Error> {
        shifts.resize(shifts.len().max(poker::HAND), 0);
        shifts
            .try_into()
            .map(Self)
            .map_err(|_| "more nudges than pieces")
    }
}

/// What lies on the table that may be nudged.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum NudgeTarget {
    /// Three pieces, left to right. Confirming settles the round.
    Faces(RolledGame, Faces),
    /// One piece, the third card. Confirming settles the round.
    Wolnam { pair: [Card; 2], third: Card },
    /// One piece, the last card of the active hand. Confirming lets it stand, and the round goes
    /// on.
    Blackjack(blackjack::BlackjackView),
    /// A piece for each card, in the order of the seen hand. Confirming changes the hand, and the
    /// round goes on.
    Poker(Vec<Card>),
}

impl NudgeTarget {
    /// The face or rank of each piece.
    pub fn pieces(&self) -> Vec<u8> {
        match self {
            Self::Faces(_, faces) => faces.iter().map(|face| face.0).collect(),
            _ => self.cards().iter().map(|card| card.rank.number()).collect(),
        }
    }

    /// The pieces, if they are cards.
    pub fn cards(&self) -> &[Card] {
        match self {
            Self::Faces(..) => &[],
            Self::Wolnam { third, .. } => std::slice::from_ref(third),
            Self::Blackjack(table) => table
                .hand()
                .and_then(|hand| hand.cards.last())
                .map_or(&[], std::slice::from_ref),
            Self::Poker(hand) => hand,
        }
    }

    /// The highest face or rank. The lowest is 1.
    pub fn highest(&self) -> u8 {
        if let Self::Faces(game, _) = self {
            game.sides()
        } else {
            Rank::KING.number()
        }
    }

    /// How the round comes out, if confirming settles it.
    pub fn outcome(&self, stake: Won) -> Option<RoundOutcome> {
        match *self {
            Self::Faces(game, faces) => Some(RoundOutcome::of_faces(game, faces, stake)),
            Self::Wolnam { pair, third } => {
                let pair = pair.map(|card| card.rank);
                Some(RoundOutcome {
                    net: wolnam::WolnamLine::of(pair, third.rank).net(stake),
                    detail: RoundDetail::gap(pair),
                })
            }
            Self::Blackjack(_) | Self::Poker(_) => None,
        }
    }

    fn set(&mut self, place: usize, number: u8) {
        let card = match self {
            Self::Faces(_, faces) => {
                return faces
                    .get_mut(place)
                    .into_iter()
                    .for_each(|face| *face = Face(number));
            }
            Self::Wolnam { third, .. } => Some(third),
            Self::Blackjack(table) => table
                .hands
                .get_mut(table.active)
                .and_then(|hand| hand.cards.last_mut()),
            Self::Poker(hand) => hand.get_mut(place),
        };
        if let Some((card, rank)) = card.zip(Rank::new(number)) {
            card.rank = rank;
        }
    }

    /// The table after `nudges`, and whether one of them went round the end.
    fn nudged(&self, nudges: Nudges, wraps: bool) -> Result<(Self, bool), Refusal> {
        let (pieces, highest) = (self.pieces(), self.highest());
        let (mut after, mut wrapped) = (self.clone(), false);
        for (place, by) in nudges.0.into_iter().enumerate().filter(|(_, by)| *by != 0) {
            let from = pieces.get(place).ok_or(Illegal::NoSuchPiece {
                pieces: pieces.len(),
            })?;
            let straight = i16::from(*from) + i16::from(by);
            let to = (straight - 1).rem_euclid(highest.into()) + 1;
            if to != straight && !wraps || by.unsigned_abs() >= highest {
                return Err(Illegal::OffTheEnd.into());
            }
            wrapped |= to != straight;
            after.set(place, to as u8);
            if let (Self::Poker(before), Self::Poker(hand)) = (self, &after)
                && let Some(card) = hand.get(place)
                && (before.contains(card) || hand[..place].contains(card))
            {
                return Err(poker::PokerRefusal::AlreadyInHand(*card).into());
            }
        }
        Ok((after, wrapped))
    }
}

/// What being caught costs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Penalty {
    /// The round's net, which is the table's worst result. Negative.
    pub net: Won,
    /// On top of that. Positive.
    pub fine: Won,
    /// The day of being caught is the first of them.
    pub barred_days: u8,
    /// The charm that would be spent to wave all this away.
    pub pardon: Option<RuleSource>,
}

impl Penalty {
    /// The round's net and the fine together. Negative.
    pub fn total(self) -> Won {
        self.net - self.fine
    }
}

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
    /// If not caught. `None` where the round goes on: see [`Standing::prize`].
    pub payout: Option<Payout>,
}

impl Preview {
    /// The chance of paying the penalty, which is none while a charm would wave it away.
    pub fn punishment_risk(&self) -> Percent {
        if self.penalty.pardon.is_some() {
            Percent::ZERO
        } else {
            self.risk
        }
    }

    /// How much better than `untouched` these nudges do on average, their risk counted and the fine
    /// aside. Nothing where the round goes on.
    pub(super) fn worth_over(&self, untouched: &Self) -> Forecast {
        let (Some(nudged), Some(plain)) = (&self.payout, &untouched.payout) else {
            return Forecast::default();
        };
        let caught = self.punishment_risk().0;
        let outcomes = [
            (Percent::WHOLE.0 - caught, nudged.net),
            (caught, self.penalty.net),
        ];
        PayTable::tally(outcomes.map(|(ways, net)| ((), ways.into(), net - plain.net))).forecast()
    }
}

impl Standing {
    /// For the open round. A screen or a bot calls [`Seen::preview`](super::CampaignView::preview).
    pub(super) fn preview(
        &self,
        nudge_target: &NudgeTarget,
        nudges: Nudges,
    ) -> Result<Preview, Refusal> {
        let wager = self.wager.ok_or(Illegal::NothingToNudge)?;
        let (table, most) = (wager.table, numbers().heat.most);
        let (after, wrapped) = nudge_target.nudged(nudges, self.wraps(table))?;
        let count = |reach| {
            nudges
                .0
                .iter()
                .map(|by| by.unsigned_abs().div_ceil(reach))
                .sum::<u8>()
        };
        let (count, unaided) = (count(self.reach(table)), count(1));
        let mut fired: Vec<FiredRule> = self
            .free_nudge_clauses(table)
            .take(count.into())
            .map(|free| free.fired())
            .collect();
        let heat_before = self.seat(table).heat;
        let heat_after = heat_before.saturating_add(count - fired.len() as u8);
        if heat_after > most {
            return Err(Illegal::TooHot {
                heat: heat_before,
                most,
            }
            .into());
        }
        let risk = if count > 0 {
            self.risk(table, heat_after)
        } else {
            Percent::ZERO
        };
        let hot = count > 0 && heat_after > numbers().heat.safe;
        let bears = |does| match does {
            RuleEffect::Reach(_) => count < unaided,
            RuleEffect::Wrap => wrapped,
            RuleEffect::Risk(_) => risk > Percent::ZERO,
            RuleEffect::Safe(_) => hot || risk > Percent::ZERO,
            RuleEffect::Crowd(_) => hot,
            _ => false,
        };
        fired.extend(
            self.in_force(table, bears)
                .into_iter()
                .map(|clause| clause.fired()),
        );
        let risky = wager.risky || risk > Percent::ZERO;
        let wager = Wager {
            nudges: wager.nudges.saturating_add(count),
            risky,
            ..wager
        };
        Ok(Preview {
            payout: after
                .outcome(wager.stake)
                .map(|outcome| self.payout_rules(table).payout(wager, heat_after, outcome)),
            penalty: match nudge_target {
                NudgeTarget::Blackjack(hands) => Penalty {
                    net: self.worst(table, hands.staked()),
                    ..self.penalty(table, wager.stake)
                },
                _ => self.penalty(table, wager.stake),
            },
            crowd: if wager.nudges > 0 {
                self.crowd(table, heat_after)
            } else {
                Percent::ZERO
            },
            nudge_target: after,
            wager,
            nudges: count,
            heat_before,
            heat_after,
            risk,
            fired,
        })
    }

    /// With the round and its table's heat as the nudges would leave them, if they went unnoticed.
    pub fn after(&self, preview: &Preview) -> Self {
        let mut after = Self {
            wager: Some(preview.wager),
            ..self.clone()
        };
        after.seat_mut(preview.wager.table).heat = preview.heat_after;
        after
    }

    /// The net of losing `loss`: rules that deepen a loss count, so that being caught is never the
    /// cheaper way to lose.
    fn worst(&self, table: Table, loss: Won) -> Won {
        self.forfeit(table, loss).min(-loss)
    }

    /// What being caught would cost in a round opened for `stake`, before any double or split.
    pub fn penalty(&self, table: Table, stake: Won) -> Penalty {
        let heat = &numbers().heat;
        Penalty {
            net: self.worst(
                table,
                RolledGame::at(table).map_or(stake, |game| -game.worst().net(stake)),
            ),
            fine: scale(stake * heat.fine.into(), values!(self.at(table), Fine)),
            barred_days: add(heat.barred_days, values!(self.at(table), Bar)).max(1),
            pardon: self
                .granting(table, EffectKind::Pardon)
                .map(|clause| clause.source),
        }
    }
}
