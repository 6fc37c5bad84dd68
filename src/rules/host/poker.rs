//! Poker's moves, which need more from the mode than those of the other tables.

use super::round::ContestResult;
use crate::rules::tables::poker::{
    HeldJoker, PokerAction, PokerEvent, PokerRefusal, PokerRound, reorder_jokers,
};
use crate::rules::turn::Turn;

/// What a move at poker is played with. The default is for a table that is not poker.
#[derive(Default)]
pub struct PokerTerms {
    /// A move may grow or reorder them, so the mode takes them back afterwards.
    pub jokers: Vec<HeldJoker>,
    /// The round stops early once it has scored this many times its target.
    pub most_targets: u8,
}

impl PokerTerms {
    pub(super) fn play(
        &mut self,
        round: &mut PokerRound,
        turn: &mut Turn<impl From<PokerEvent>>,
        action: &PokerAction,
    ) -> Result<Option<ContestResult>, PokerRefusal> {
        let jokers = &mut self.jokers;
        match action {
            PokerAction::Play(cards) => {
                round.play(turn, cards, jokers)?;
                if round.is_over(self.most_targets) {
                    return Ok(Some(ContestResult::Poker {
                        score: round.score,
                        target: round.target,
                    }));
                }
                round.refill(turn);
            }
            PokerAction::Discard(cards) => round.discard(turn, cards, jokers)?,
            PokerAction::Reorder { from, to } => reorder_jokers(turn, jokers, *from, *to)?,
            PokerAction::Pick { .. } | PokerAction::Skip => {
                return Err(PokerRefusal::NothingOffered);
            }
        }
        Ok(None)
    }
}
