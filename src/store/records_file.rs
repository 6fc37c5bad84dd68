//! Reads and writes the records, which every window shares.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::time::Duration;

use super::disk::{self, Lock};
use super::error::Flaw;
use super::kept::{Found, Kept, Source};
use super::shelf::Shelf;
use super::{Notice, Record, Records, RunId, Store, StoreError};

/// How often, and how far apart, to try for the lock while another window is writing the records.
const TRIES: u32 = 2_500;
const PAUSE: Duration = Duration::from_millis(2);

/// The records, and what it took to have them.
struct Reading {
    records: Records,
    source: Source,
    notices: Vec<Notice>,
}

/// The records, open to be changed. No other window can change them until this is dropped.
pub struct LockedRecords<'a> {
    pub records: Records,
    store: &'a Store,
    source: Source,
    notices: Vec<Notice>,
    _lock: Lock,
}

impl LockedRecords<'_> {
    /// Returns what the player should be told of the file that was replaced.
    pub fn write(&mut self) -> Result<Vec<Notice>, StoreError> {
        let kept = self.store.kept_records();
        self.notices.extend(
            kept.mend(self.source, &self.store.damaged())?
                .map(Notice::SetAside),
        );
        self.source = Source::Current;
        kept.write(&self.records)?;
        Ok(std::mem::take(&mut self.notices))
    }
}

impl Store {
    /// The records, with the charms that unfinished runs have seen. A bad file is mended on the
    /// way.
    pub fn records(&self) -> (Records, Vec<Notice>) {
        let mut notices = Vec::new();
        let folders = self.folders(Shelf::Unfinished).unwrap_or_else(|problem| {
            notices.push(Notice::Problem(problem));
            Vec::new()
        });
        let mut unfinished = self.entries(folders);
        notices.extend(self.shelve_ended(&mut unfinished));
        let mut records = self.mended_records(&mut notices);
        records
            .charms_seen
            .extend(unfinished.into_iter().flat_map(|entry| entry.charms_seen));
        (records, notices)
    }

    fn mended_records(&self, notices: &mut Vec<Notice>) -> Records {
        let reading = match self.read_records() {
            Ok(reading) => reading,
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
        if reading.notices.is_empty() {
            return reading.records;
        }
        match self.lock_records().and_then(|mut locked| locked.write()) {
            Ok(told) => notices.extend(told),
            Err(problem) => notices.extend(
                reading
                    .notices
                    .into_iter()
                    .chain([Notice::Unrecorded(problem)]),
            ),
        }
        reading.records
    }

    fn kept_records(&self) -> Kept<Records> {
        Kept::new(&self.data, "records")
    }

    /// Changes nothing. What a bad file has lost is made good from the finished runs' own saves.
    fn read_records(&self) -> Result<Reading, StoreError> {
        let kept = self.kept_records();
        let Found {
            value: mut records,
            source,
        } = match kept.read() {
            Err(StoreError::Unsound { path, flaw }) => {
                let flaw = if path == kept.path() {
                    flaw
                } else {
                    Flaw::Missing
                };
                Found {
                    value: Records::default(),
                    source: Source::Previous(flaw),
                }
            }
            other => other?,
        };
        let mut notices = Vec::new();
        if let Some(flaw) = source.flaw() {
            let left_out = self.rebuild(&mut records)?;
            let is_first_use = flaw == Flaw::Missing && records.history.is_empty();
            notices.extend((!is_first_use).then_some(Notice::RecordsRebuilt(flaw)));
            notices.extend(left_out);
        }
        Ok(Reading {
            records,
            source,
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
            let Ok(Found { value: save, .. }) = folder.save().read() else {
                unreadable += usize::from(folder.save().exists());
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
        let Reading {
            records,
            source,
            notices,
        } = self.read_records()?;
        Ok(LockedRecords {
            records,
            store: self,
            source,
            notices,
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
