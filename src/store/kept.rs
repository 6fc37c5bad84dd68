//! A file that is replaced whole, with the last good copy kept beside it.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use super::envelope::{self, Sealed};
use super::error::Flaw;
use super::{StoreError, disk};

/// How much of its folder's name a bad file takes with it. More could make a name too long for a
/// file.
const MOST_LETTERS: usize = 48;

/// Whoever writes must hold a lock. Reading needs none.
#[derive(Debug)]
pub struct Kept<T> {
    folder: PathBuf,
    current: PathBuf,
    new: PathBuf,
    previous: PathBuf,
    holds: PhantomData<T>,
}

/// What was read, and from where.
pub struct Found<T> {
    pub value: T,
    pub source: Source,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Current,
    /// The game was stopped between the two renames of a write. Nothing was lost.
    New,
    /// The current file has this flaw.
    Previous(Flaw),
}

impl Source {
    /// Why the copy that was read is not the latest.
    pub fn flaw(self) -> Option<Flaw> {
        match self {
            Self::Current | Self::New => None,
            Self::Previous(flaw) => Some(flaw),
        }
    }
}

impl<T: Sealed> Kept<T> {
    pub fn new(folder: &Path, name: &str) -> Self {
        let [current, new, previous] =
            ["", ".new", ".previous"].map(|stage| folder.join(format!("{name}{stage}.json")));
        Self {
            folder: folder.to_owned(),
            current,
            new,
            previous,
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
    pub fn read(&self) -> Result<Found<T>, StoreError> {
        let flaw = match envelope::read(&self.current) {
            Err(StoreError::Unsound { flaw, .. }) => flaw,
            other => {
                return other.map(|value| Found {
                    value,
                    source: Source::Current,
                });
            }
        };
        if flaw == Flaw::Missing {
            // The current file is tried again because another window may just have been between the
            // two renames.
            for (path, source) in [(&self.new, Source::New), (&self.current, Source::Current)] {
                if let Ok(value) = envelope::read(path) {
                    return Ok(Found { value, source });
                }
            }
        }
        match envelope::read(&self.previous) {
            Ok(value) => Ok(Found {
                value,
                source: Source::Previous(flaw),
            }),
            Err(error) if flaw == Flaw::Missing && !error.is_missing() => Err(error),
            Err(_) => Err(StoreError::unsound(&self.current, flaw)),
        }
    }

    /// Makes it safe to write again after a read from `source`. A bad file goes to `damaged`, and
    /// its path is returned.
    pub fn mend(&self, source: Source, damaged: &Path) -> Result<Option<PathBuf>, StoreError> {
        match source {
            Source::Current | Source::Previous(Flaw::Missing) => Ok(None),
            Source::New => fs::rename(&self.new, &self.current).map(|()| None),
            Source::Previous(_) => self.set_aside(damaged).map(Some),
        }
        .map_err(StoreError::writing(&self.folder))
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
        let places = (1u64..).map(|count| damaged.join(format!("{folder}-{name}-{count}.json")));
        let place = places
            .into_iter()
            .find(|place| !place.exists())
            .ok_or(ErrorKind::StorageFull)?;
        fs::rename(&self.current, &place).map(|()| place)
    }

    /// On return `value` will outlast a power cut. On failure the old copy is whole.
    pub fn write(&self, value: &T) -> Result<(), StoreError> {
        let bytes = envelope::seal(value, &self.current)?;
        let write = || {
            disk::write_synced(&mut File::create(&self.new)?, &bytes)?;
            match fs::rename(&self.current, &self.previous) {
                Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
                _ => fs::rename(&self.new, &self.current)?,
            }
            disk::sync_folder(&self.folder)
        };
        write().map_err(StoreError::writing(&self.folder))
    }
}
