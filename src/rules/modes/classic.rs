//! Classic: the town, two rigged tables, and no limit on how long a day lasts.

use serde::{Deserialize, Serialize};

use crate::rules::action::{ActionGroup, VerbGroup};
use crate::rules::host::{DealTerms, FromTableEvents, TableHost};
use crate::rules::purse::Purse;
use crate::rules::tables::{LEAST_STAKE, TOP_STAKE};
use crate::rules::town::{FromTownEvents, Town};
use crate::rules::turn::Turn;
use crate::rules::{Day, Ending, Limits, Refusal, Seen, Table, Won};

const TABLES: [Table; 2] = [Table::Chinchiro, Table::Slots];
/// No loan takes the debt above this, though losses may.
pub const CEILING: Won = Won(100_000_000);

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::rules) struct Classic {
    town: Town,
}

impl Classic {
    /// Fills in what Classic adds to `base`.
    pub fn show(&self, base: Seen) -> Seen {
        Seen {
            tables: TABLES.to_vec(),
            ..base
        }
        .in_town(&self.town)
    }

    pub fn offer(&self, purse: Purse, verb: VerbGroup) -> Result<Option<Limits>, Refusal> {
        match verb {
            VerbGroup::Town(verb) => self.town.offer(purse, CEILING, verb),
            VerbGroup::Bet(table) if TABLES.contains(&table) => {
                self.town.check_signed()?;
                Refusal::check_cash(purse.cash, LEAST_STAKE)?;
                Ok(Limits::new(LEAST_STAKE, purse.cash.min(TOP_STAKE)))
            }
            VerbGroup::Bet(_)
            | VerbGroup::Round(_)
            | VerbGroup::Leave
            | VerbGroup::Confirm
            | VerbGroup::Shop(_)
            | VerbGroup::Choose(_) => {
                self.town.check_signed()?;
                Err(Refusal::NotHere)
            }
        }
    }

    pub fn apply(
        &mut self,
        turn: &mut Turn<impl FromTownEvents + FromTableEvents>,
        action: ActionGroup,
    ) -> Result<(), Refusal> {
        match action {
            ActionGroup::Town(action) => self.town.apply(turn, action)?,
            ActionGroup::Bet(table, stake) => {
                // The bet settles the round too, so there is no host to keep.
                let mut host = TableHost::default();
                host.deal(turn, &DealTerms::plain(table, stake));
                host.run_on(turn, table);
            }
            ActionGroup::Round(_)
            | ActionGroup::Leave
            | ActionGroup::Confirm(_)
            | ActionGroup::Shop(_)
            | ActionGroup::Choose(_) => return Err(Refusal::NotHere),
        }
        if let Some(ending) = self.town.ending(*turn.purse, CEILING, LEAST_STAKE) {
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
            && (ending == self.town.ending(purse, CEILING, LEAST_STAKE)
                || (collected && ending == Some(Ending::Collected)))
    }
}
