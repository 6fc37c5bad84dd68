//! Every move of a run, for replays.
//!
//! The latest moves travel inside the save and reach the journal's file in batches. So a move needs
//! no sync of its own, and the save and the journal cannot disagree, whenever the game is stopped.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::error::Flaw;
use super::{StoreError, disk};
use crate::rules::{Action, Ending, Run};

pub const FILE: &str = "journal.jsonl";
pub const BATCH: usize = 32;
/// No move takes as many bytes as this to write.
const LONGEST_ENTRY: u64 = 1024;

/// A move, and the fingerprint of the run after it. As a tuple it is a JSON array in the files.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct JournalEntry(pub Action, pub Fingerprint);

/// A checksum of how a run stands. It takes in only what keeps its meaning from version to version.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Fingerprint(u32);

impl Fingerprint {
    pub fn of(run: &Run) -> Self {
        let purse = run.seen().purse;
        let ending = run.ending().map_or("", Ending::name);
        let state = format!(
            "{} {} {} {} {ending}",
            run.played(),
            purse.cash.0,
            purse.debt.0,
            purse.staked.0
        );
        Self(crc32fast::hash(state.as_bytes()))
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Journal {
    /// How much of the file belongs to this save. Anything after that was never acknowledged.
    bytes: u64,
    crc32: u32,
    /// The moves after those in the file.
    recent: Vec<JournalEntry>,
}

impl Journal {
    /// For a new folder, which has no file of moves yet.
    pub fn of(entries: Vec<JournalEntry>) -> Self {
        Self {
            recent: entries,
            ..Self::default()
        }
    }

    pub fn push(&mut self, action: &Action, run: &Run) {
        self.recent
            .push(JournalEntry(action.clone(), Fingerprint::of(run)));
    }

    /// Appends the recent moves to the file, if there are enough. On failure they stay where they
    /// are.
    pub fn write_batch(&mut self, folder: &Path) -> io::Result<()> {
        if self.recent.len() < BATCH {
            return Ok(());
        }
        let mut lines = Vec::new();
        for entry in &self.recent {
            serde_json::to_writer(&mut lines, entry)?;
            lines.push(b'\n');
        }
        let mut file = File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(folder.join(FILE))?;
        file.set_len(self.bytes)?;
        file.seek(SeekFrom::End(0))?;
        disk::write_synced(&mut file, &lines)?;
        let mut hasher = crc32fast::Hasher::new_with_initial(self.crc32);
        hasher.update(&lines);
        self.bytes = self.bytes.saturating_add(lines.len() as u64);
        self.crc32 = hasher.finalize();
        self.recent.clear();
        Ok(())
    }

    /// Every move from the first.
    pub fn entries(&self, folder: &Path) -> Result<Vec<JournalEntry>, StoreError> {
        let mut entries = if self.bytes == 0 {
            Vec::new()
        } else {
            self.read_file(&folder.join(FILE))?
        };
        entries.extend_from_slice(&self.recent);
        Ok(entries)
    }

    fn read_file(&self, path: &Path) -> Result<Vec<JournalEntry>, StoreError> {
        let unsound = |flaw| StoreError::unsound(path, flaw);
        let mut file = BufReader::new(disk::open(path)?.take(self.bytes));
        let mut entries = Vec::new();
        let mut hasher = crc32fast::Hasher::new();
        let mut line = Vec::new();
        loop {
            let read = file
                .by_ref()
                .take(LONGEST_ENTRY)
                .read_until(b'\n', &mut line);
            if read.map_err(StoreError::reading(path))? == 0 {
                break;
            }
            let flaw = if line.ends_with(b"\n") || line.len() as u64 == LONGEST_ENTRY {
                Flaw::Altered
            } else {
                Flaw::CutOff
            };
            entries.push(serde_json::from_slice(&line).map_err(|_| unsound(flaw))?);
            hasher.update(&line);
            line.clear();
        }
        let missing_bytes = file.into_inner().limit();
        if missing_bytes > 0 {
            return Err(unsound(Flaw::CutOff));
        }
        if hasher.finalize() != self.crc32 {
            return Err(unsound(Flaw::Altered));
        }
        Ok(entries)
    }
}
