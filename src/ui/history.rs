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
pub struct History {
    /// Oldest first.
    pub said: Vec<Speech>,
    pub stakes: Stakes,
}

impl History {
    /// A longer run starts with no history, so that taking one up is always quick. Six campaigns
    /// come to about this.
    pub const MOST_MOVES: u64 = 5_000;

    /// `None` unless `actions` lead to `run`, as they may not under another version's rules.
    pub fn of(run: &Run, actions: &[Action]) -> Option<Self> {
        let mut again = run.opening();
        let mut history = Self::default();
        for action in actions {
            if let Action::Bet(table, stake) = *action {
                let limits = again.offer(Verb::Bet(table)).ok()?.limits;
                history.stakes.note(&again.seen(), table, stake, limits);
            }
            let events = again.apply(action).ok()?;
            let seen = again.seen();
            for event in &events {
                history.said.extend(story::speeches(event, &seen));
            }
        }
        (again == *run).then_some(history)
    }
}
