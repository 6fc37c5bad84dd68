//! What a save file holds.

use std::collections::BTreeSet;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::UnixTime;
use super::backed_up::BackedUpFile;
use super::clock::Sequence;
use super::envelope::FileBody;
use super::journal::Journal;
use crate::rules::modes::campaign::Charm;
use crate::rules::{Action, Run, Seen, TableView};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub saved: UnixTime,
    /// Version 0.1 passes over this, and leaves it out when it saves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sequence: Option<Sequence>,
    pub run: Run,
    pub journal: Journal,
    /// The names of the charms and jokers that the run has shown, for the records.
    pub charms_seen: BTreeSet<String>,
}

impl Save {
    pub fn of(run: &Run) -> Self {
        Self {
            saved: UnixTime::now(),
            sequence: None,
            run: run.clone(),
            journal: Journal::default(),
            charms_seen: BTreeSet::new(),
        }
    }

    /// Brings the save up to date: `run` is as `action` left it.
    pub fn record_move(&mut self, run: &Run, action: &Action) {
        self.saved = UnixTime::now();
        self.run.clone_from(run);
        self.journal.push(action, run);
        for charm in visible_charms(&run.seen()) {
            self.charms_seen.insert(charm.name().to_owned());
        }
    }

    pub fn sequence(&self) -> Sequence {
        self.sequence.unwrap_or(self.saved.into())
    }

    pub fn file_in(folder: &Path) -> BackedUpFile<Self> {
        BackedUpFile::new(folder, "save")
    }
}

/// The charms and jokers that are held or on offer.
fn visible_charms(seen: &Seen) -> Vec<Charm> {
    match (seen.campaign(), &seen.table_view) {
        (Some(campaign), _) => {
            let held = campaign.standing.charms.iter().map(|held| held.charm);
            held.chain(campaign.standing.shelf.iter().map(|offer| offer.charm))
                .collect()
        }
        // A joker of the ladder is offered before it is held.
        (None, Some(TableView::Poker(table))) => table
            .ladder
            .iter()
            .flat_map(|ladder| &ladder.offers)
            .copied()
            .map(Charm::Joker)
            .collect(),
        (None, _) => Vec::new(),
    }
}

impl FileBody for Save {
    const FORMAT: &str = "lastwon-save";
    const VERSION: u64 = 1;

    fn is_possible(&self) -> bool {
        self.run.verify().is_ok()
    }
}
