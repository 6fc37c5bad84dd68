//! What a save file holds.

use std::collections::BTreeSet;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::UnixTime;
use super::backed_up::BackedUpFile;
use super::clock::Sequence;
use super::envelope::FileBody;
use super::journal::Journal;
use super::version::FormatVersion;
use crate::rules::{Action, Run};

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
        for name in run.seen().charms_on_view() {
            self.charms_seen.insert(name.to_owned());
        }
    }

    pub fn sequence(&self) -> Sequence {
        self.sequence.unwrap_or(self.saved.into())
    }

    pub fn file_in(folder: &Path) -> BackedUpFile<Self> {
        BackedUpFile::new(folder, "save")
    }
}

impl FileBody for Save {
    const FORMAT: &str = "lastwon-save";

    /// The journal is read only through its save, so this speaks for both.
    fn version(&self) -> FormatVersion {
        FormatVersion::holding(self.run.setup().mode)
    }

    fn is_possible(&self) -> bool {
        self.run.verify().is_ok()
    }
}
