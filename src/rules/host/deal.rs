//! Opening a round.

use super::round::{FromTableEvents, Round};
use crate::rules::chance::Stream;
use crate::rules::tables::blackjack::{BlackjackRound, BlackjackVariant};
use crate::rules::tables::marble::{self, MarblePosition, Match};
use crate::rules::tables::poker::{Allowance, PokerRound};
use crate::rules::tables::rolled::{Bias, RolledGame};
use crate::rules::tables::wolnam::Wolnam;
use crate::rules::turn::Turn;
use crate::rules::{Opponent, Table, Won};

/// The terms of one round. A mode starts from [`DealTerms::plain`] and sets what it changes.
pub struct DealTerms {
    pub table: Table,
    pub stake: Won,
    /// How the dice or reels are weighted. `None` if they are fair.
    pub bias: Option<Bias>,
    pub poker_target: u64,
    pub poker_allowance: Allowance,
    /// Marble begins from a random position that can be won in this many moves. With `None`, it
    /// begins at the start.
    pub marble_puzzle: Option<u8>,
    pub marble_opponent: Opponent,
}

impl DealTerms {
    pub fn plain(table: Table, stake: Won) -> Self {
        Self {
            table,
            stake,
            bias: None,
            poker_target: 0,
            poker_allowance: Allowance::new(&[], 0),
            marble_puzzle: None,
            marble_opponent: Opponent::default(),
        }
    }

    /// Takes the stake and deals.
    pub(super) fn open(&self, turn: &mut Turn<impl FromTableEvents>, wolnam: &mut Wolnam) -> Round {
        turn.purse.stake(self.stake);
        match self.table {
            Table::Chinchiro => self.roll(turn, RolledGame::Chinchiro),
            Table::Slots => self.roll(turn, RolledGame::Slots),
            Table::Wolnam => {
                wolnam.turn_third(turn, self.stake);
                Round::Wolnam
            }
            Table::Blackjack => self.deal_blackjack(turn, BlackjackVariant::Casino),
            Table::Duel => self.deal_blackjack(turn, BlackjackVariant::Duel),
            Table::Poker => {
                let round = PokerRound::deal(turn, self.poker_target, self.poker_allowance);
                Round::Poker(round)
            }
            Table::Marble => {
                Round::Marble(Match::new(self.marble_start(turn), self.marble_opponent))
            }
        }
    }

    fn roll<E>(&self, turn: &mut Turn<E>, game: RolledGame) -> Round {
        let mut chance = turn.chance(Stream::Table(self.table));
        match &self.bias {
            Some(bias) => Round::Faces(bias.roll(&mut chance)),
            None => Round::Faces(game.roll(&mut chance)),
        }
    }

    fn deal_blackjack(
        &self,
        turn: &mut Turn<impl FromTableEvents>,
        game: BlackjackVariant,
    ) -> Round {
        Round::Blackjack(BlackjackRound::deal(turn, game, self.stake))
    }

    fn marble_start<E>(&self, turn: &mut Turn<E>) -> MarblePosition {
        let Some(moves) = self.marble_puzzle else {
            return MarblePosition::default();
        };
        let puzzles = marble::puzzles(moves);
        let drawn = turn.chance(Stream::Table(self.table)).choose(&puzzles);
        drawn.unwrap_or_default()
    }
}
