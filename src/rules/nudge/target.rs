//! The pieces on a table that may be nudged, and what nudges make of them.

use std::slice;

use super::Nudges;
use crate::rules::Refusal;
use crate::rules::cards::{Card, Rank};
use crate::rules::tables::blackjack::BlackjackView;
use crate::rules::tables::poker::PokerRefusal;
use crate::rules::tables::rolled::{Face, Faces, RolledGame};

/// What lies on the table that may be nudged.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum NudgeTarget {
    /// Three pieces, left to right. Confirming settles the round.
    Faces(RolledGame, Faces),
    /// One piece, the third card. Confirming settles the round.
    Wolnam { pair: [Card; 2], third: Card },
    /// One piece, the last card of the active hand. Confirming lets it stand, and the round goes
    /// on.
    Blackjack(BlackjackView),
    /// A piece for each card, in the order of the seen hand. Confirming changes the hand, and the
    /// round goes on.
    Poker(Vec<Card>),
}

/// The table after some nudges.
pub(in crate::rules) struct Nudged {
    pub target: NudgeTarget,
    /// Whether a piece went round from the highest to the lowest, or back.
    pub wrapped: bool,
}

impl NudgeTarget {
    /// The face or rank of each piece.
    pub fn pieces(&self) -> Vec<u8> {
        match self {
            Self::Faces(_, faces) => faces.iter().map(|face| face.0).collect(),
            Self::Wolnam { .. } | Self::Blackjack(_) | Self::Poker(_) => {
                self.cards().iter().map(|card| card.rank.number()).collect()
            }
        }
    }

    /// The pieces, if they are cards.
    pub fn cards(&self) -> &[Card] {
        match self {
            Self::Faces(..) => &[],
            Self::Wolnam { third, .. } => slice::from_ref(third),
            Self::Blackjack(table) => table.last_card().map_or(&[], slice::from_ref),
            Self::Poker(hand) => hand,
        }
    }

    /// The highest face or rank. The lowest is 1.
    pub fn highest(&self) -> u8 {
        match self {
            Self::Faces(game, _) => game.sides(),
            Self::Wolnam { .. } | Self::Blackjack(_) | Self::Poker(_) => Rank::KING.number(),
        }
    }

    /// A piece may go round the end only if it `may_wrap`, and never a whole turn.
    pub(in crate::rules) fn nudged(
        &self,
        nudges: Nudges,
        may_wrap: bool,
    ) -> Result<Nudged, Refusal> {
        let pieces = self.pieces();
        let highest = self.highest();
        let mut target = self.clone();
        let mut wrapped = false;
        for (place, by) in nudges.0.into_iter().enumerate() {
            if by == 0 {
                continue;
            }
            let Some(&from) = pieces.get(place) else {
                let pieces = pieces.len();
                return Err(Refusal::NoSuchPiece { pieces });
            };
            let unwrapped = i16::from(from) + i16::from(by);
            let to = (unwrapped - 1).rem_euclid(highest.into()) + 1;
            let wraps = to != unwrapped;
            if (wraps && !may_wrap) || by.unsigned_abs() >= highest {
                return Err(Refusal::OffTheEnd);
            }
            wrapped |= wraps;
            target.set(place, to as u8);
            if let Self::Poker(before) = self {
                let after = target.cards();
                let card = after[place];
                if before.contains(&card) || after[..place].contains(&card) {
                    return Err(PokerRefusal::AlreadyInHand(card).into());
                }
            }
        }
        Ok(Nudged { target, wrapped })
    }

    /// `place` is that of one of the pieces.
    fn set(&mut self, place: usize, number: u8) {
        let card = match self {
            Self::Faces(_, faces) => {
                faces[place] = Face(number);
                return;
            }
            Self::Wolnam { third, .. } => Some(third),
            Self::Blackjack(table) => table.last_card_mut(),
            Self::Poker(hand) => hand.get_mut(place),
        };
        if let Some(card) = card
            && let Some(rank) = Rank::new(number)
        {
            card.rank = rank;
        }
    }
}
