//! A lock on a file, which keeps two copies of the game from writing the same thing.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;

use super::StoreError;

/// In a run's folder. Windows lets nobody else read a locked file, so it holds nothing.
pub const RUN_FILE: &str = "lock";

/// Held until it is dropped or the process ends, however it ends. So no lock is ever stale.
#[derive(Debug)]
pub struct Lock(File);

impl Lock {
    pub fn of_run(folder: &Path) -> Result<Self, StoreError> {
        Self::take(&folder.join(RUN_FILE))
            .map_err(StoreError::writing(folder))?
            .ok_or(StoreError::OpenElsewhere)
    }

    /// `None` when someone else holds it.
    pub fn take(path: &Path) -> io::Result<Option<Self>> {
        let made = File::options()
            .create(true)
            .append(true)
            .read(true)
            .open(path);
        // A read-only file can be locked all the same.
        let file = made.or_else(|error| File::open(path).map_err(|_| error))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // On a file system that has no locks, saving without one beats not saving.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Self(file))),
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Windows may take its time over a lock that is only closed.
        let _ = self.0.unlock();
    }
}
