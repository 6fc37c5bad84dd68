//! Free play: one table, with no story and no debt.

use serde::{Deserialize, Serialize};

use crate::rules::purse::Purse;
use crate::rules::seen::MustStay;
use crate::rules::tables::marble::{self, Match, MatchOutcome, Opponent, Side};
use crate::rules::tables::poker::ladder::Ladder;
use crate::rules::tables::rolled::RolledGame;
use crate::rules::tables::wolnam::{self, Wolnam};
use crate::rules::tables::{LEAST_STAKE, TOP_STAKE, TableView, blackjack};
use crate::rules::turn::Turn;
use crate::rules::{Action, Ending, Limits, Refusal, Seen, Table, Verb, Won};

/// The cash that free play starts with, at a table that is played for money.
pub fn opening_cash(table: Table) -> Option<Won> {
    match table {
        Table::Chinchiro | Table::Slots | Table::Blackjack | Table::Duel => Some(Won(100_000)),
        Table::Wolnam => Some(Won(10_000)),
        Table::Poker | Table::Marble => None,
    }
}

/// The stakes whose worst case `cash` covers.
fn stakes(table: Table, cash: Won) -> Result<Limits, Refusal> {
    let least = if table == Table::Wolnam {
        wolnam::LEAST_STAKE
    } else {
        LEAST_STAKE
    };
    let needed = RolledGame::at(table).map_or(least, |game| -game.worst().net(least));
    let most = Won::from_wide(i128::from(cash.0) * i128::from(least.0) / i128::from(needed.0));
    Limits::new(least, most.min(TOP_STAKE)).ok_or(Refusal::NoCash { needed })
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Free {
    table: Table,
    state: State,
}

/// What lasts from one action to the next.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum State {
    /// Between rounds, at a table that remembers nothing.
    Clear,
    Wolnam(Wolnam),
    Blackjack(blackjack::BlackjackRound),
    Poker(Ladder),
    Marble(Match),
}

impl Free {
    /// Hands over the opening cash, and deals whatever is on the table before the first move.
    pub fn open(turn: &mut Turn, table: Table, opponent: Opponent) -> Self {
        turn.purse.cash = opening_cash(table).unwrap_or_default();
        let state = match table {
            Table::Chinchiro | Table::Slots | Table::Blackjack | Table::Duel => State::Clear,
            Table::Wolnam => {
                let mut game = Wolnam::default();
                game.deal(turn);
                State::Wolnam(game)
            }
            Table::Poker => State::Poker(Ladder::start(turn)),
            Table::Marble => State::Marble(Match::new(marble::MarblePosition::default(), opponent)),
        };
        Self { table, state }
    }

    /// Fills in what free play adds to `base`.
    pub fn show(&self, base: Seen) -> Seen {
        Seen {
            has_money: opening_cash(self.table).is_some(),
            tables: vec![self.table],
            must_stay: Some(MustStay::AtTable(self.table)),
            table_view: self.table_view(),
            ..base
        }
    }

    fn table_view(&self) -> Option<TableView> {
        match &self.state {
            State::Clear => None,
            State::Wolnam(game) => Some(TableView::Wolnam(game.seen())),
            State::Blackjack(round) => Some(TableView::Blackjack(round.seen().clone())),
            State::Poker(ladder) => Some(TableView::Poker(ladder.seen())),
            State::Marble(game) => Some(TableView::Marble(game.seen())),
        }
    }

    pub fn offer(&self, purse: Purse, verb: Verb) -> Result<Option<Limits>, Refusal> {
        let for_money = opening_cash(self.table).is_some();
        match (&self.state, verb) {
            (_, Verb::Bet(table)) if table != self.table => Err(Refusal::NotHere),
            (State::Blackjack(round), Verb::Blackjack(play)) => {
                round.seen().offer(play, purse.cash).map(|()| None)
            }
            (State::Blackjack(_), Verb::Bet(_) | Verb::Leave) => {
                Err(blackjack::BlackjackRefusal::HandInPlay.into())
            }
            (_, Verb::Blackjack(_)) if blackjack::BlackjackVariant::at(self.table).is_some() => {
                Err(blackjack::BlackjackRefusal::NoHand.into())
            }
            (State::Poker(ladder), Verb::Poker(verb)) => Ok(ladder.offer(verb).map(|()| None)?),
            (State::Marble(_), Verb::Move) => Ok(None),
            (_, Verb::Bet(table)) if for_money => stakes(table, purse.cash).map(Some),
            (_, Verb::Leave) if for_money => Ok(None),
            _ => Err(Refusal::NotHere),
        }
    }

    pub fn apply(&mut self, turn: &mut Turn, action: &Action) -> Result<(), Refusal> {
        match (&mut self.state, action) {
            (_, Action::Leave) => turn.end(Ending::CashedOut),
            (State::Clear, &Action::Bet(table, stake)) => {
                match blackjack::BlackjackVariant::at(table) {
                    Some(game) => {
                        self.state =
                            State::Blackjack(blackjack::BlackjackRound::deal(turn, game, stake))
                    }
                    None => RolledGame::at(table)
                        .ok_or(Refusal::NotHere)?
                        .play(turn, stake),
                }
            }
            (State::Wolnam(game), &Action::Bet(table, stake)) => {
                game.bet(turn, stake);
                game.resolve()
                    .into_iter()
                    .for_each(|round| turn.settle(round));
                if game.rounds_left() > 0 && stakes(table, turn.purse.cash).is_ok() {
                    game.deal(turn);
                }
            }
            (State::Blackjack(round), &Action::Blackjack(play)) => round.play(turn, play)?,
            (State::Poker(ladder), Action::Poker(action)) => ladder.apply(turn, action)?,
            (State::Marble(game), &Action::Move(steps)) => drop(game.play(turn, steps)?),
            _ => return Err(Refusal::NotHere),
        }
        if let State::Blackjack(round) = &mut self.state
            && let Some(settlement) = round.run_on(turn)
        {
            turn.settle(settlement);
            self.state = State::Clear;
        }
        if let Some(ending) = self.verdict(*turn.purse) {
            turn.end(ending);
        }
        Ok(())
    }

    /// The ending that the table has reached by itself, if any.
    fn verdict(&self, purse: Purse) -> Option<Ending> {
        match &self.state {
            State::Clear | State::Wolnam(_) if stakes(self.table, purse.cash).is_err() => {
                Some(Ending::Broke)
            }
            State::Wolnam(game) => (game.rounds_left() == 0).then_some(Ending::DeckOut),
            State::Clear | State::Blackjack(_) => None,
            State::Poker(ladder) => ladder.ending(),
            State::Marble(game) => game.outcome().map(|outcome| match outcome {
                MatchOutcome::Won(Side::First) => Ending::Won,
                MatchOutcome::Won(Side::Second) => Ending::Lost,
                MatchOutcome::Drawn => Ending::Drawn,
            }),
        }
    }

    pub fn is_possible(&self, table: Table, purse: Purse, ending: Option<Ending>) -> bool {
        let (sound, staked) = match &self.state {
            State::Clear => (
                RolledGame::at(table).is_some() || blackjack::BlackjackVariant::at(table).is_some(),
                Won::ZERO,
            ),
            State::Wolnam(game) => {
                let waiting =
                    game.third().is_none() && (ending.is_some() || game.seen().pair.is_some());
                (
                    table == Table::Wolnam && game.is_possible() && waiting,
                    game.staked(),
                )
            }
            State::Blackjack(round) => {
                let seen = round.seen();
                (
                    table == seen.game.table() && round.is_possible() && !seen.fresh,
                    seen.staked(),
                )
            }
            State::Poker(ladder) => (table == Table::Poker && ladder.is_possible(), Won::ZERO),
            State::Marble(game) => (table == Table::Marble && game.is_possible(), Won::ZERO),
        };
        let left = ending == Some(Ending::CashedOut) && self.offer(purse, Verb::Leave).is_ok();
        sound
            && self.table == table
            && (purse.debt, purse.staked) == (Won::ZERO, staked)
            && (left || ending == self.verdict(purse))
    }
}
