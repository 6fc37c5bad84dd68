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
const LONGEST_STEP: u64 = 1024;

/// A move, and the fingerprint of the run after it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step(pub Action, pub Fingerprint);

/// A checksum of how a run stands. It takes in only what keeps its meaning from version to version.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Fingerprint(u32);

impl Fingerprint {
    pub fn of(run: &Run) -> Self {
        let purse = run.seen().purse;
        let ending = run.ending().map_or("", Ending::name);
        let standing = format!(
            "{} {} {} {} {ending}",
            run.played(),
            purse.cash.0,
            purse.debt.0,
            purse.staked.0
        );
        Self(crc32fast::hash(standing.as_bytes()))
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Journal {
    /// How much of the file belongs to this save. Anything after that was never acknowledged.
    bytes: u64,
    crc32: u32,
    /// The moves after those in the file.
    recent: Vec<Step>,
}

impl Journal {
    pub fn push(&mut self, action: &Action, run: &Run) {
        self.recent.push(Step(action.clone(), Fingerprint::of(run)));
    }

    /// Files the recent moves if they make a batch. On failure they stay where they are.
    pub fn file_batch(&mut self, folder: &Path) -> io::Result<()> {
        if self.recent.len() < BATCH {
            return Ok(());
        }
        let mut lines = Vec::new();
        for step in &self.recent {
            serde_json::to_writer(&mut lines, step)?;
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
        *self = Self {
            bytes: self.bytes.saturating_add(lines.len() as u64),
            crc32: hasher.finalize(),
            recent: Vec::new(),
        };
        Ok(())
    }

    /// Every move from the first.
    pub fn steps(&self, folder: &Path) -> Result<Vec<Step>, StoreError> {
        let mut steps = if self.bytes == 0 {
            Vec::new()
        } else {
            self.filed(&folder.join(FILE))?
        };
        steps.extend_from_slice(&self.recent);
        Ok(steps)
    }

    fn filed(&self, path: &Path) -> Result<Vec<Step>, StoreError> {
        let unsound = |flaw| StoreError::unsound(path, flaw);
        let mut file = BufReader::new(disk::open(path)?.take(self.bytes));
        let (mut steps, mut hasher, mut line) = (Vec::new(), crc32fast::Hasher::new(), Vec::new());
        while file
            .by_ref()
            .take(LONGEST_STEP)
            .read_until(b'\n', &mut line)
            .map_err(StoreError::reading(path))?
            > 0
        {
            let flaw = if line.ends_with(b"\n") || line.len() as u64 == LONGEST_STEP {
                Flaw::Altered
            } else {
                Flaw::CutOff
            };
            steps.push(serde_json::from_slice(&line).map_err(|_| unsound(flaw))?);
            hasher.update(&line);
            line.clear();
        }
        match file.into_inner().limit() {
            0 if hasher.finalize() == self.crc32 => Ok(steps),
            0 => Err(unsound(Flaw::Altered)),
            _ => Err(unsound(Flaw::CutOff)),
        }
    }
}
