//! A file that is replaced whole, with the last good copy kept beside it.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use super::envelope::{self, FileBody};
use super::error::Flaw;
use super::{StoreError, disk};

/// How much of its folder's name a bad file takes with it. More could make a name too long for a
/// file.
const MOST_LETTERS: usize = 48;

/// Whoever writes must hold a lock. Reading needs none.
#[derive(Debug)]
pub struct BackedUpFile<T> {
    folder: PathBuf,
    current: PathBuf,
    new: PathBuf,
    previous: PathBuf,
    holds: PhantomData<T>,
}

/// What was read, and from where.
pub struct Contents<T> {
    pub value: T,
    pub copy: CopyRead,
}

/// Which of the three files was read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CopyRead {
    Current,
    /// The game was stopped between the two renames of a write. Nothing was lost.
    New,
    /// The current file has this flaw.
    Previous(Flaw),
}

impl CopyRead {
    /// Why the copy that was read is not the latest.
    pub fn flaw(self) -> Option<Flaw> {
        match self {
            Self::Current | Self::New => None,
            Self::Previous(flaw) => Some(flaw),
        }
    }
}

impl<T: FileBody> BackedUpFile<T> {
    pub fn new(folder: &Path, name: &str) -> Self {
        Self {
            folder: folder.to_owned(),
            current: folder.join(format!("{name}.json")),
            new: folder.join(format!("{name}.new.json")),
            previous: folder.join(format!("{name}.previous.json")),
            holds: PhantomData,
        }
    }

    pub fn path(&self) -> &Path {
        &self.current
    }

    /// Whether `read` would find anything, good or bad. It is much the quicker.
    pub fn exists(&self) -> bool {
        let is_there = |path: &Path| path.try_exists().unwrap_or(true);
        is_there(&self.current)
            || is_there(&self.previous)
            || envelope::read::<T>(&self.new).is_ok()
    }

    /// The latest good copy; or else what is wrong with the current one. Changes nothing.
    pub fn read(&self) -> Result<Contents<T>, StoreError> {
        let flaw = match envelope::read(&self.current) {
            Ok(value) => {
                return Ok(Contents {
                    value,
                    copy: CopyRead::Current,
                });
            }
            Err(StoreError::Unsound { flaw, .. }) => flaw,
            Err(error) => return Err(error),
        };
        if flaw == Flaw::Missing {
            // The current file is tried again because another window may just have been between the
            // two renames.
            for (path, copy) in [
                (&self.new, CopyRead::New),
                (&self.current, CopyRead::Current),
            ] {
                if let Ok(value) = envelope::read(path) {
                    return Ok(Contents { value, copy });
                }
            }
        }
        match envelope::read(&self.previous) {
            Ok(value) => Ok(Contents {
                value,
                copy: CopyRead::Previous(flaw),
            }),
            Err(error) if flaw == Flaw::Missing && !error.is_missing() => Err(error),
            Err(_) => Err(StoreError::unsound(&self.current, flaw)),
        }
    }

    /// Makes it safe to write again after `copy` was read. A bad file goes to `damaged`, and
    /// its path is returned.
    pub fn repair(&self, copy: CopyRead, damaged: &Path) -> Result<Option<PathBuf>, StoreError> {
        let moved_to = match copy {
            CopyRead::Current | CopyRead::Previous(Flaw::Missing) => Ok(None),
            CopyRead::New => fs::rename(&self.new, &self.current).map(|()| None),
            CopyRead::Previous(_) => self.set_aside(damaged).map(Some),
        };
        moved_to.map_err(StoreError::writing(&self.folder))
    }

    fn set_aside(&self, damaged: &Path) -> io::Result<PathBuf> {
        disk::make_folder(damaged)?;
        let folder = self
            .folder
            .file_name()
            .unwrap_or_default()
            .to_string_lossy();
        let folder: String = folder.chars().take(MOST_LETTERS).collect();
        let name = self.current.file_stem().unwrap_or_default().display();
        for count in 1u64.. {
            let place = damaged.join(format!("{folder}-{name}-{count}.json"));
            if !place.exists() {
                fs::rename(&self.current, &place)?;
                return Ok(place);
            }
        }
        Err(ErrorKind::StorageFull.into())
    }

    /// On return `value` will outlast a power cut. On failure the old copy is whole.
    pub fn write(&self, value: &T) -> Result<(), StoreError> {
        let bytes = envelope::encode(value, &self.current)?;
        self.write_and_rotate(&bytes)
            .map_err(StoreError::writing(&self.folder))
    }

    fn write_and_rotate(&self, bytes: &[u8]) -> io::Result<()> {
        disk::write_synced(&mut File::create(&self.new)?, bytes)?;
        if let Err(error) = fs::rename(&self.current, &self.previous)
            && error.kind() != ErrorKind::NotFound
        {
            return Err(error);
        }
        fs::rename(&self.new, &self.current)?;
        disk::sync_folder(&self.folder)
    }
}
