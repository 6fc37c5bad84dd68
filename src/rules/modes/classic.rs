//! Classic: the town, two rigged tables, and no limit on how long a day lasts.

use serde::{Deserialize, Serialize};

use crate::rules::purse::Purse;
use crate::rules::tables::rolled::RolledGame;
use crate::rules::tables::{LEAST_STAKE, TOP_STAKE};
use crate::rules::town::Town;
use crate::rules::turn::Turn;
use crate::rules::{Action, Day, Ending, Limits, Refusal, Seen, Table, Verb, Won};

/// No loan takes the debt above this, though losses may.
const CEILING: Won = Won(100_000_000);

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Classic {
    pub town: Town,
}

impl Classic {
    /// Fills in what Classic adds to `base`.
    pub fn show(&self, base: Seen) -> Seen {
        Seen {
            tables: vec![Table::Chinchiro, Table::Slots],
            ..base
        }
        .in_town(&self.town)
    }

    pub fn offer(&self, purse: Purse, verb: Verb) -> Result<Option<Limits>, Refusal> {
        match verb {
            Verb::Bet(table) if self.town.signed && RolledGame::at(table).is_some() => {
                let stakes = Limits::new(LEAST_STAKE, purse.cash.min(TOP_STAKE));
                stakes.map(Some).ok_or(Refusal::NoCash {
                    needed: LEAST_STAKE,
                })
            }
            _ => self.town.offer(purse, CEILING, verb),
        }
    }

    pub fn apply(&mut self, turn: &mut Turn, action: &Action) -> Result<(), Refusal> {
        match *action {
            Action::Bet(table, stake) => RolledGame::at(table)
                .ok_or(Refusal::NotHere)?
                .play(turn, stake),
            _ => self.town.apply(turn, action)?,
        }
        if let Some(ending) = self.town.verdict(*turn.purse, CEILING, LEAST_STAKE) {
            turn.end(ending);
        }
        Ok(())
    }

    pub fn is_possible(&self, purse: Purse, ending: Option<Ending>) -> bool {
        if !self.town.signed {
            return *self == Self::default()
                && purse == Purse::default()
                && matches!(ending, None | Some(Ending::Declined));
        }
        let collected =
            self.town.day == Day::LAST && purse.cash == Won::ZERO && purse.debt > Won::ZERO;
        self.town.is_possible()
            && purse.staked == Won::ZERO
            && (ending == self.town.verdict(purse, CEILING, LEAST_STAKE)
                || collected && ending == Some(Ending::Collected))
    }
}
