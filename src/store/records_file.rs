//! Reads and writes the records, which every window shares.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::time::Duration;

use super::backed_up::{BackedUpFile, Contents, CopyRead};
use super::disk;
use super::error::Flaw;
use super::lock::Lock;
use super::shelf::Shelf;
use super::{Notice, Record, Records, RunId, Store, StoreError};

/// How often, and how far apart, to try for the lock while another window is writing the records.
const TRIES: u32 = 2_500;
const PAUSE: Duration = Duration::from_millis(2);

/// The records as they were read, with a notice if they had to be rebuilt.
struct ReadRecords {
    records: Records,
    copy: CopyRead,
    notices: Vec<Notice>,
}

/// The records, open to be changed. No other window can change them until this is dropped.
pub struct LockedRecords<'a> {
    pub records: Records,
    store: &'a Store,
    copy: CopyRead,
    notices: Vec<Notice>,
    _lock: Lock,
}

impl LockedRecords<'_> {
    /// Returns what the player should be told of the file that was replaced.
    pub fn write(&mut self) -> Result<Vec<Notice>, StoreError> {
        let file = self.store.records_file();
        if let Some(path) = file.repair(self.copy, &self.store.damaged())? {
            self.notices.push(Notice::SetAside(path));
        }
        self.copy = CopyRead::Current;
        file.write(&self.records)?;
        Ok(std::mem::take(&mut self.notices))
    }
}

impl Store {
    /// The records, with the charms that unfinished runs have seen. A bad file is repaired on the
    /// way.
    pub fn records(&self) -> (Records, Vec<Notice>) {
        let mut notices = Vec::new();
        let folders = self.folders(Shelf::Unfinished).unwrap_or_else(|problem| {
            notices.push(Notice::Problem(problem));
            Vec::new()
        });
        let mut unfinished = self.read_runs(folders);
        notices.extend(self.shelve_ended(&mut unfinished));
        let mut records = self.repaired_records(&mut notices);
        records
            .charms_seen
            .extend(unfinished.into_iter().flat_map(|entry| entry.charms_seen));
        (records, notices)
    }

    /// The records of finished runs, or none if they cannot be read. It writes nothing.
    pub fn peek_at_records(&self) -> Records {
        self.read_records()
            .map(|read| read.records)
            .unwrap_or_default()
    }

    fn repaired_records(&self, notices: &mut Vec<Notice>) -> Records {
        let read = match self.read_records() {
            Ok(read) => read,
            Err(problem) => {
                if !notices.contains(&Notice::Unrecorded(problem.clone())) {
                    notices.push(Notice::Problem(problem));
                }
                // The finished runs are the next best thing, if they can be read.
                let mut records = Records::default();
                notices.extend(self.rebuild(&mut records).unwrap_or_default());
                return records;
            }
        };
        if read.notices.is_empty() {
            return read.records;
        }
        match self.lock_records().and_then(|mut locked| locked.write()) {
            Ok(told) => notices.extend(told),
            Err(problem) => {
                notices.extend(read.notices);
                notices.push(Notice::Unrecorded(problem));
            }
        }
        read.records
    }

    fn records_file(&self) -> BackedUpFile<Records> {
        BackedUpFile::new(&self.data, "records")
    }

    /// Changes nothing. What a bad file has lost is made good from the finished runs' own saves.
    fn read_records(&self) -> Result<ReadRecords, StoreError> {
        let file = self.records_file();
        let Contents {
            value: mut records,
            copy,
        } = match file.read() {
            Err(StoreError::Unsound { path, flaw }) => {
                // If it is the previous copy that is bad, the current one is missing.
                let flaw = if path == file.path() {
                    flaw
                } else {
                    Flaw::Missing
                };
                Contents {
                    value: Records::default(),
                    copy: CopyRead::Previous(flaw),
                }
            }
            other => other?,
        };
        let mut notices = Vec::new();
        if let Some(flaw) = copy.flaw() {
            let left_out = self.rebuild(&mut records)?;
            let is_first_use = flaw == Flaw::Missing && records.history.is_empty();
            if !is_first_use {
                notices.push(Notice::RecordsRebuilt(flaw));
            }
            notices.extend(left_out);
        }
        Ok(ReadRecords {
            records,
            copy,
            notices,
        })
    }

    /// Adds the finished runs that `records` lacks, in the order of their play, and tells of any
    /// that cannot be read.
    fn rebuild(&self, records: &mut Records) -> Result<Option<Notice>, StoreError> {
        let known: BTreeSet<&RunId> = records.history.iter().map(|record| &record.id).collect();
        let mut found = Vec::new();
        let mut unreadable = 0;
        for folder in self.folders(Shelf::Finished)? {
            let id = self.id_of(&folder);
            if known.contains(&id) {
                continue;
            }
            let Ok(Contents { value: save, .. }) = folder.save().read() else {
                if folder.save().exists() {
                    unreadable += 1;
                }
                continue;
            };
            match Record::of(&id, &save) {
                Some(record) => found.push((save.sequence(), record)),
                // Only the save from before its ending is whole.
                None => unreadable += 1,
            }
            records.charms_seen.extend(save.charms_seen);
        }
        found.sort_by_key(|(sequence, record)| (*sequence, record.date));
        records
            .history
            .extend(found.into_iter().map(|(_, record)| record));
        Ok((unreadable > 0).then_some(Notice::LeftOut(unreadable)))
    }

    pub(super) fn lock_records(&self) -> Result<LockedRecords<'_>, StoreError> {
        let lock = self
            .wait_for_records()
            .map_err(StoreError::writing(&self.data))?;
        let read = self.read_records()?;
        Ok(LockedRecords {
            records: read.records,
            store: self,
            copy: read.copy,
            notices: read.notices,
            _lock: lock,
        })
    }

    fn wait_for_records(&self) -> io::Result<Lock> {
        disk::make_folder(&self.data)?;
        // Not a blocking wait: the holder may have been suspended.
        for _ in 0..TRIES {
            match Lock::take(&self.data.join("records.lock"))? {
                Some(lock) => return Ok(lock),
                None => std::thread::sleep(PAUSE),
            }
        }
        Err(ErrorKind::WouldBlock.into())
    }
}
