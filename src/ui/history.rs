//! What the screen remembers of a run and its save does not hold. A run that is taken up again
//! finds it in its moves.

use std::collections::BTreeMap;

use crate::rules::{Action, Limits, Run, Seen, Table, Verb, Won};
use crate::text::story::{Cast, RecalledMove, Recollection, Speech};

/// The last stake at each table.
#[derive(Debug, Clone, Default)]
pub struct Stakes(BTreeMap<Table, Stake>);

#[derive(Debug, Clone, Copy)]
pub enum Stake {
    Of(Won),
    /// Whoever stakes all that a table allows goes on doing so as its limit rises.
    Top,
}

impl Stakes {
    pub fn at(&self, table: Table) -> Option<Stake> {
        self.0.get(&table).copied()
    }

    pub fn note(&mut self, seen: &Seen, table: Table, stake: Won, limits: Option<Limits>) {
        let has_limit = seen.in_force.status(table).is_some();
        let is_top = has_limit && limits.is_some_and(|limits| limits.most == stake);
        let stake = if is_top { Stake::Top } else { Stake::Of(stake) };
        self.0.insert(table, stake);
    }
}

pub struct History {
    pub cast: Cast,
    /// Oldest first.
    pub said: Vec<Speech>,
    pub stakes: Stakes,
}

impl History {
    /// It is empty unless `actions` lead to `run`.
    pub fn of(run: &Run, actions: &[Action]) -> Self {
        let mut stakes = Stakes::default();
        let note_stake = |RecalledMove { before, action }: RecalledMove| {
            if let Action::Bet(table, stake) = *action
                && let Ok(offer) = before.offer(Verb::Bet(table))
            {
                stakes.note(&before.seen(), table, stake, offer.limits);
            }
        };
        match Cast::recall(run, actions, note_stake) {
            Some(Recollection { cast, said }) => Self { cast, said, stakes },
            None => Self {
                cast: Cast::new(run),
                said: Vec::new(),
                stakes: Stakes::default(),
            },
        }
    }
}
