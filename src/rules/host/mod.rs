//! Hosts a round at any table: deals it, offers and plays its moves, shows it and clears it away.
//!
//! Every mode plays its tables through a [`TableHost`], and supplies only the terms and the payout:
//!
//! 1. [`TableHost::deal`] opens a round on the terms of a [`DealTerms`].
//! 2. [`TableHost::offer`] and [`TableHost::play`] take the player's moves.
//! 3. [`TableHost::advance`] lets the pieces stand as they lie. A mode with nudges may
//!    [change them](TableHost::lay) first; one without calls [`TableHost::run_on`] at once.
//! 4. [`TableHost::settle`] pays what the mode makes of the result.

mod deal;
mod poker;
mod round;

use serde::{Deserialize, Serialize};

pub use deal::DealTerms;
pub use poker::PokerTerms;
pub use round::{ContestResult, FromTableEvents, Round};

use super::action::{RoundAction, RoundVerb};
use super::tables::RoundStop;
use super::tables::poker::HeldJoker;
use super::tables::rolled::RolledGame;
use super::tables::wolnam::Wolnam;
use super::turn::Turn;
use super::{NudgeTarget, Refusal, Settlement, ShownPieces, Table, TableView, Won, bank};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableHost {
    /// Its deck and its first two cards outlast a round. The mode says when the next two are shown.
    pub wolnam: Wolnam,
    pub round: Option<Round>,
}

impl TableHost {
    /// Takes the stake and opens a round.
    pub fn deal(&mut self, turn: &mut Turn<impl FromTableEvents>, deal: &DealTerms) {
        self.round = Some(deal.open(turn, &mut self.wolnam));
    }

    /// The cards or tokens of the open round.
    pub fn view(&self, jokers: &[HeldJoker]) -> Option<TableView> {
        match self.round.as_ref()? {
            Round::Faces(_) => None,
            Round::Wolnam => Some(TableView::Wolnam(self.wolnam.view())),
            Round::Blackjack(round) => Some(TableView::Blackjack(round.view().clone())),
            Round::Poker(round) => Some(TableView::Poker(round.view(jokers))),
            Round::Marble(game) => Some(TableView::Marble(game.view())),
        }
    }

    /// Whether the open round allows `verb`. The verbs of other tables are [`Refusal::NotHere`].
    pub fn offer(&self, verb: RoundVerb, cash: Won, jokers: &[HeldJoker]) -> Result<(), Refusal> {
        let round = self.round.as_ref().ok_or(Refusal::NotHere)?;
        match verb {
            RoundVerb::Blackjack(play) => {
                let table = round.blackjack().ok_or(Refusal::NotHere)?.view();
                if table.is_hand_over() {
                    return Err(Refusal::ConfirmFirst);
                }
                table.offer(play, cash)
            }
            RoundVerb::Poker(verb) => {
                let round = round.poker().ok_or(Refusal::NotHere)?;
                Ok(round.offer(verb, jokers)?)
            }
            RoundVerb::Move if matches!(round, Round::Marble(_)) => Ok(()),
            RoundVerb::Move => Err(Refusal::NotHere),
        }
    }

    /// Plays a move that [`Self::offer`] has allowed, and returns the result if that decides a
    /// round of poker or Marble.
    pub fn play(
        &mut self,
        turn: &mut Turn<impl FromTableEvents>,
        action: RoundAction,
        poker: &mut PokerTerms,
    ) -> Result<Option<ContestResult>, Refusal> {
        match action {
            RoundAction::Blackjack(play) => {
                let Some(Round::Blackjack(round)) = &mut self.round else {
                    return Err(Refusal::NotHere);
                };
                round.play(turn, play)?;
                Ok(None)
            }
            RoundAction::Poker(action) => {
                let Some(Round::Poker(round)) = &mut self.round else {
                    return Err(Refusal::NotHere);
                };
                Ok(poker.play(round, turn, action)?)
            }
            RoundAction::Move(steps) => {
                let Some(Round::Marble(game)) = &mut self.round else {
                    return Err(Refusal::NotHere);
                };
                Ok(game.play(turn, steps)?.map(ContestResult::Marble))
            }
        }
    }

    /// Lets the pieces of the round at `table` stand, and goes on to its next stop.
    pub fn advance(&mut self, turn: &mut Turn<impl FromTableEvents>, table: Table) -> RoundStop {
        let settlement = match &mut self.round {
            Some(Round::Faces(faces)) => {
                RolledGame::at(table).map(|game| game.settlement(*faces, turn.purse.staked))
            }
            Some(Round::Wolnam) => self.wolnam.settlement(),
            Some(Round::Blackjack(round)) => return round.advance(turn),
            Some(Round::Poker(_) | Round::Marble(_)) | None => None,
        };
        settlement.map_or(RoundStop::Decide, RoundStop::Over)
    }

    /// Advances without pausing for nudges, and pays the table's own net if the round is over.
    pub fn run_on(&mut self, turn: &mut Turn<impl FromTableEvents>, table: Table) {
        loop {
            match self.advance(turn, table) {
                RoundStop::Dealt => {}
                RoundStop::Decide => return,
                RoundStop::Over(settlement) => return self.settle(turn, settlement),
            }
        }
    }

    /// Returns the stake, pays the net, and clears the round away.
    pub fn settle(&mut self, turn: &mut Turn<impl FromTableEvents>, settlement: Settlement) {
        let change = std::mem::take(&mut turn.purse.staked) + settlement.net;
        turn.tell(settlement);
        bank::pay(turn, change);
        if self.round.take() == Some(Round::Wolnam) {
            self.wolnam.clear();
        }
    }

    /// What a settlement would show of the round as it lies.
    pub fn shown(&self) -> ShownPieces {
        match &self.round {
            Some(Round::Faces(faces)) => ShownPieces::Faces(*faces),
            Some(Round::Wolnam) => ShownPieces::Cards(self.wolnam.cards()),
            Some(Round::Blackjack(round)) => ShownPieces::Cards(round.cards()),
            Some(Round::Poker(_) | Round::Marble(_)) | None => ShownPieces::Cards(Vec::new()),
        }
    }

    /// What could be nudged now in the round at `table`.
    pub fn nudge_target(&self, table: Table) -> Option<NudgeTarget> {
        match self.round.as_ref()? {
            Round::Faces(faces) => Some(NudgeTarget::Faces(RolledGame::at(table)?, *faces)),
            Round::Wolnam => Some(NudgeTarget::Wolnam {
                pair: self.wolnam.pair()?,
                third: self.wolnam.third()?,
            }),
            Round::Blackjack(round) if round.fresh().is_some() => {
                Some(NudgeTarget::Blackjack(round.view().clone()))
            }
            Round::Poker(round) => Some(NudgeTarget::Poker(round.hand().to_vec())),
            Round::Blackjack(_) | Round::Marble(_) => None,
        }
    }

    /// Puts a nudged copy of [`Self::nudge_target`] on the table.
    pub fn lay(&mut self, nudged: &NudgeTarget) -> Result<(), Refusal> {
        match nudged {
            NudgeTarget::Faces(_, faces) => self.round = Some(Round::Faces(*faces)),
            NudgeTarget::Wolnam { third, .. } => self.wolnam.set_third(third.rank),
            NudgeTarget::Blackjack(table) => {
                if let Some(Round::Blackjack(round)) = &mut self.round
                    && let Some(card) = table.last_card()
                {
                    round.set_fresh(card.rank);
                }
            }
            NudgeTarget::Poker(hand) => {
                if let Some(Round::Poker(round)) = &mut self.round {
                    let before = round.hand().to_vec();
                    for (old, new) in before.into_iter().zip(hand) {
                        round.set_rank(old, new.rank)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Whether play could have led to this, if any open round is one at `table`.
    pub fn is_possible(&self, table: Option<Table>) -> bool {
        let is_round_possible = match &self.round {
            Some(round) => table.is_some_and(|table| round.is_possible(table)),
            None => true,
        };
        is_round_possible
            && self.wolnam.is_possible()
            && self.wolnam.third().is_some() == (self.round == Some(Round::Wolnam))
    }
}
