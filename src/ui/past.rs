//! What the screen remembers of a run and its save does not hold. A run that is taken up again
//! finds it in its moves.

use std::collections::BTreeMap;

use crate::rules::{Action, Limits, Run, Seen, Table, Verb, Won};
use crate::text::story::{self, Speech};

/// The last stake at each table.
#[derive(Debug, Clone, Default)]
pub struct Stakes(BTreeMap<Table, Won>);

impl Stakes {
    pub fn at(&self, table: Table) -> Option<Won> {
        self.0.get(&table).copied()
    }

    /// Whoever stakes all that a table allows goes on doing so as its limit rises.
    pub fn note(&mut self, seen: &Seen, table: Table, stake: Won, limits: Option<Limits>) {
        let has_limit = seen.in_force.status(table).is_some();
        if has_limit && limits.is_some_and(|limits| limits.most == stake) {
            self.0.remove(&table);
        } else {
            self.0.insert(table, stake);
        }
    }
}

#[derive(Debug, Default)]
pub struct Past {
    /// Oldest first.
    pub said: Vec<Speech>,
    pub stakes: Stakes,
}

impl Past {
    /// A longer run starts with no past, so that taking one up is always quick. Six campaigns come
    /// to about this.
    pub const MOST_MOVES: u64 = 5_000;

    /// `None` unless `actions` lead to `run`, as they may not under another version's rules.
    pub fn of(run: &Run, actions: &[Action]) -> Option<Self> {
        let (mut again, mut past) = (Run::new(run.setup()), Self::default());
        for action in actions {
            if let Action::Bet(table, stake) = *action {
                past.stakes.note(
                    &again.seen(),
                    table,
                    stake,
                    again.offer(Verb::Bet(table)).ok()?.limits,
                );
            }
            let (events, seen) = (again.apply(action).ok()?, again.seen());
            past.said.extend(
                events
                    .iter()
                    .flat_map(|event| story::speeches(event, &seen)),
            );
        }
        (again == *run).then_some(past)
    }
}
