//! What a mode adds to the shared help, panels and table screens.

use super::Phrase;
use super::terms::Clause;
use crate::rules::nudge::Nudges;
use crate::rules::{Event, Seed, Table};

/// Each method's default is to add nothing. [`mode_text`](super::modes::mode_text) gives a run's.
pub trait ModeText {
    /// The rules to tell before the loan is taken.
    fn terms(&self) -> Vec<Clause> {
        Vec::new()
    }

    /// The town's help, in place of the usual.
    fn town_help(&self) -> Option<Vec<Phrase>> {
        None
    }

    /// A paragraph for the bank's help.
    fn bank_help(&self) -> Option<Phrase> {
        None
    }

    /// A paragraph for the help at the ending.
    fn ending_help(&self) -> Option<Phrase> {
        None
    }

    /// What the player can show their friends of a run that has ended, if it is that kind of run.
    fn lines_to_share(&self, _seed: Seed) -> Vec<Phrase> {
        Vec::new()
    }

    /// How rounds at `table` begin and end, in place of the paragraph on playing it by itself.
    fn rounds_help(&self, _table: Table) -> Option<Phrase> {
        None
    }

    /// The paragraphs that follow a table's own help: its streak, its nudge.
    fn table_help(&self, _table: Table) -> Vec<Phrase> {
        Vec::new()
    }

    /// What the host of `table` says to a player who sits down, in place of the usual.
    fn greeting(&self, _table: Table) -> Option<Phrase> {
        None
    }

    /// The name of the house rule that holds today, for the status panel.
    fn house_rule_name(&self) -> Option<Phrase> {
        None
    }

    /// What each charm or rule would do if `nudges` were confirmed.
    fn nudge_notes(&self, _nudges: Nudges) -> Vec<Phrase> {
        Vec::new()
    }

    /// If `event` is a charm or rule acting, its name and what it did.
    fn fired(&self, _event: &Event) -> Option<Phrase> {
        None
    }
}
