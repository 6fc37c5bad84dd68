//! What may be played in free play, and when it ends.

use serde::{Deserialize, Serialize};

use super::ladder::Ladder;
use super::saved::SavedFree;
use super::stakes::{opening_cash, stakes};
use crate::rules::action::{ActionGroup, RoundAction, RoundVerb, VerbGroup};
use crate::rules::host::{DealTerms, FromTableEvents, PokerTerms, Round, TableHost};
use crate::rules::purse::Purse;
use crate::rules::seen::MustStay;
use crate::rules::tables::blackjack::{BlackjackRefusal, BlackjackVariant};
use crate::rules::tables::marble::{MatchOutcome, Side};
use crate::rules::tables::wolnam::Wolnam;
use crate::rules::turn::Turn;
use crate::rules::{Ending, Limits, Opponent, Refusal, Seen, Table, TableView, Won};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SavedFree", into = "SavedFree")]
pub(in crate::rules) struct Free {
    pub table: Table,
    host: TableHost,
    /// It stays at its start unless the table is poker.
    ladder: Ladder,
}

impl Free {
    /// Hands over the opening cash, and deals whatever is on the table before the first move.
    pub fn open(turn: &mut Turn<impl FromTableEvents>, table: Table, opponent: Opponent) -> Self {
        turn.purse.cash = opening_cash(table).unwrap_or(Won::ZERO);
        let mut host = TableHost::default();
        let ladder = Ladder::default();
        match table {
            Table::Chinchiro | Table::Slots | Table::Blackjack | Table::Duel => {}
            Table::Wolnam => host.wolnam.deal(turn),
            Table::Poker => host.deal(turn, &ladder.next_deal()),
            Table::Marble => {
                let deal = DealTerms {
                    marble_opponent: opponent,
                    ..DealTerms::plain(table, Won::ZERO)
                };
                host.deal(turn, &deal);
            }
        }
        Self {
            table,
            host,
            ladder,
        }
    }

    /// Fills in what free play adds to `base`.
    pub fn show(&self, base: Seen) -> Seen {
        Seen {
            has_money: self.is_for_money(),
            tables: vec![self.table],
            must_stay: Some(MustStay::AtTable(self.table)),
            table_view: self.table_view(),
            ..base
        }
    }

    fn table_view(&self) -> Option<TableView> {
        // Wolnam-ppong's first two cards are on show before the round is staked.
        if self.table == Table::Wolnam {
            return Some(TableView::Wolnam(self.host.wolnam.view()));
        }
        let mut view = self.host.view(&self.ladder.jokers)?;
        if let TableView::Poker(poker) = &mut view {
            poker.ladder = Some(self.ladder.view());
        }
        Some(view)
    }

    fn is_for_money(&self) -> bool {
        opening_cash(self.table).is_some()
    }

    pub fn offer(&self, purse: Purse, verb: VerbGroup) -> Result<Option<Limits>, Refusal> {
        match verb {
            VerbGroup::Bet(table) if table == self.table => {
                self.check_between_bets()?;
                stakes(table, purse.cash).map(Some)
            }
            VerbGroup::Leave => self.check_between_bets().and(Ok(None)),
            VerbGroup::Round(verb) => self.offer_in_round(purse, verb).and(Ok(None)),
            VerbGroup::Bet(_)
            | VerbGroup::Town(_)
            | VerbGroup::Confirm
            | VerbGroup::Shop(_)
            | VerbGroup::Choose(_) => Err(Refusal::NotHere),
        }
    }

    fn check_between_bets(&self) -> Result<(), Refusal> {
        if !self.is_for_money() {
            return Err(Refusal::NotHere);
        }
        // Of the rounds that are played for money, only blackjack's outlasts its bet.
        if self.host.round.is_some() {
            return Err(BlackjackRefusal::HandInPlay.into());
        }
        Ok(())
    }

    fn offer_in_round(&self, purse: Purse, verb: RoundVerb) -> Result<(), Refusal> {
        let awaits_hand = self.host.round.is_none() && BlackjackVariant::at(self.table).is_some();
        match verb {
            RoundVerb::Blackjack(_) if awaits_hand => Err(BlackjackRefusal::NoHand.into()),
            RoundVerb::Poker(verb) => self.ladder.offer(&self.host, verb),
            RoundVerb::Blackjack(_) | RoundVerb::Move => self.host.offer(verb, purse.cash, &[]),
        }
    }

    pub fn apply(
        &mut self,
        turn: &mut Turn<impl FromTableEvents>,
        action: ActionGroup,
    ) -> Result<(), Refusal> {
        match action {
            ActionGroup::Bet(table, stake) => self.bet(turn, table, stake),
            ActionGroup::Round(RoundAction::Poker(action)) => {
                self.ladder.apply(&mut self.host, turn, action)?;
            }
            ActionGroup::Round(action @ (RoundAction::Blackjack(_) | RoundAction::Move(_))) => {
                self.host.play(turn, action, &mut PokerTerms::default())?;
                self.host.run_on(turn, self.table);
            }
            ActionGroup::Leave => turn.end(Ending::CashedOut),
            ActionGroup::Town(_)
            | ActionGroup::Confirm(_)
            | ActionGroup::Shop(_)
            | ActionGroup::Choose(_) => return Err(Refusal::NotHere),
        }
        if let Some(ending) = self.ending(*turn.purse) {
            turn.end(ending);
        }
        Ok(())
    }

    fn bet(&mut self, turn: &mut Turn<impl FromTableEvents>, table: Table, stake: Won) {
        self.host.deal(turn, &DealTerms::plain(table, stake));
        self.host.run_on(turn, table);
        if table == Table::Wolnam && self.ending(*turn.purse).is_none() {
            self.host.wolnam.deal(turn);
        }
    }

    /// The ending that the table has reached by itself, if any.
    fn ending(&self, purse: Purse) -> Option<Ending> {
        let is_deck_out = self.table == Table::Wolnam && self.host.wolnam.rounds_left() == 0;
        match &self.host.round {
            None if stakes(self.table, purse.cash).is_err() => Some(Ending::Broke),
            None if is_deck_out => Some(Ending::DeckOut),
            None | Some(Round::Faces(_) | Round::Wolnam | Round::Blackjack(_)) => None,
            Some(Round::Poker(round)) => self.ladder.ending(round),
            Some(Round::Marble(game)) => match game.outcome()? {
                MatchOutcome::Won(Side::First) => Some(Ending::Won),
                MatchOutcome::Won(Side::Second) => Some(Ending::Lost),
                MatchOutcome::Drawn => Some(Ending::Drawn),
            },
        }
    }

    pub fn is_possible(&self, purse: Purse, ending: Option<Ending>) -> bool {
        let wolnam = &self.host.wolnam;
        let is_wolnam_ready = if self.table == Table::Wolnam {
            ending.is_some() || wolnam.pair().is_some()
        } else {
            *wolnam == Wolnam::default()
        };
        let blackjack = self.host.round.as_ref().and_then(Round::blackjack);
        let staked = blackjack.map_or(Won::ZERO, |round| round.view().staked());
        let cashed_out = ending == Some(Ending::CashedOut) && self.check_between_bets().is_ok();
        self.host.is_possible(Some(self.table))
            && self.waits_for_player()
            && is_wolnam_ready
            && purse.debt == Won::ZERO
            && purse.staked == staked
            && (cashed_out || ending == self.ending(purse))
    }

    /// Whether the round is at a point where free play stops. It never pauses for a nudge.
    fn waits_for_player(&self) -> bool {
        match &self.host.round {
            None => self.is_for_money(),
            Some(Round::Faces(_) | Round::Wolnam) => false,
            Some(Round::Blackjack(round)) => !round.view().fresh,
            Some(Round::Poker(round)) => self.ladder.is_possible(round),
            Some(Round::Marble(_)) => true,
        }
    }
}

impl From<Free> for SavedFree {
    fn from(free: Free) -> Self {
        Self::new(free.table, free.host, free.ladder)
    }
}

impl From<SavedFree> for Free {
    fn from(saved: SavedFree) -> Self {
        Self {
            table: saved.table,
            ladder: saved.ladder(),
            host: saved.into_host(),
        }
    }
}
