//! How a round came out by its table's own rules, as the conditions of the campaign's rules see it.

use crate::rules::cards::Rank;
use crate::rules::tables::blackjack::{BlackjackView, Hand};
use crate::rules::tables::rolled::{self, Faces, RollReading, RolledGame};
use crate::rules::tables::wolnam::{self, WolnamLine};
use crate::rules::{NudgeTarget, Won};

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

    pub fn plain(net: Won) -> Self {
        Self {
            net,
            detail: RoundDetail::Plain,
        }
    }

    pub fn of_wolnam(pair: [Rank; 2], third: Rank, stake: Won) -> Self {
        Self {
            net: WolnamLine::of(pair, third).net(stake),
            detail: RoundDetail::gap(pair),
        }
    }

    /// `None` where confirming the pieces does not settle the round.
    pub fn of_target(target: &NudgeTarget, stake: Won) -> Option<Self> {
        match *target {
            NudgeTarget::Faces(game, faces) => Some(Self::of_faces(game, faces, stake)),
            NudgeTarget::Wolnam { pair, third } => {
                let pair = pair.map(|card| card.rank);
                Some(Self::of_wolnam(pair, third.rank, stake))
            }
            NudgeTarget::Blackjack(_) | NudgeTarget::Poker(_) => None,
        }
    }
}

/// What conditions can ask about the dice or cards.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RoundDetail {
    /// Nothing that a condition asks about.
    Plain,
    Faces {
        reading: RollReading,
        /// Whether they are three numbers in a row.
        run: bool,
    },
    /// The ranks between Wolnam-ppong's two cards.
    Gap(u8),
    Blackjack {
        hands: [Option<HandFacts>; 2],
        /// Whether there was a double or a split.
        raised: bool,
    },
    Caught,
}

impl RoundDetail {
    pub fn gap(pair: [Rank; 2]) -> Self {
        Self::Gap(wolnam::gap(pair))
    }

    pub fn of_hands(table: &BlackjackView) -> Self {
        Self::Blackjack {
            hands: [0, 1].map(|at| table.hands.get(at).map(HandFacts::of)),
            raised: table.staked() > table.stake,
        }
    }

    /// `None` at a table that has no faces.
    pub(super) fn reading(self) -> Option<RollReading> {
        let Self::Faces { reading, .. } = self else {
            return None;
        };
        Some(reading)
    }

    /// Whether the round is blackjack, and has a hand that passes `test`.
    pub(super) fn has_hand(self, test: impl Fn(HandFacts) -> bool) -> bool {
        let Self::Blackjack { hands, .. } = self else {
            return false;
        };
        hands.into_iter().flatten().any(test)
    }
}

/// A blackjack hand, as conditions see it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct HandFacts {
    pub points: u8,
    pub cards: u8,
}

impl HandFacts {
    pub(super) fn of(hand: &Hand) -> Self {
        Self {
            points: hand.total().points(),
            cards: hand.cards.len() as u8,
        }
    }
}
