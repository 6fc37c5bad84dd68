//! Reads files within a size limit, and writes them so that they outlast a power cut.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::thread;
use std::time::Duration;

use super::error::Flaw;
use super::{StoreError, UnixTime};

/// The limit on a save, a replay or the settings.
pub const MOST_MEBIBYTES: u64 = 16;

pub fn open(path: &Path) -> Result<File, StoreError> {
    File::open(path).map_err(|error| unreadable(path, error))
}

fn unreadable(path: &Path, error: io::Error) -> StoreError {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => StoreError::unsound(path, Flaw::Missing),
        _ => StoreError::reading(path)(error),
    }
}

/// The whole file, unless it is over the limit.
pub fn read(path: &Path, mebibytes: u64) -> Result<Vec<u8>, StoreError> {
    let bytes = read_within(path, mebibytes << 20).map_err(|error| unreadable(path, error))?;
    bytes.ok_or_else(|| StoreError::unsound(path, Flaw::TooLarge { mebibytes }))
}

/// The whole file, or `None` if it has more than `most` bytes.
pub fn read_within(path: &Path, most: u64) -> io::Result<Option<Vec<u8>>> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    if size > most {
        return Ok(None);
    }
    // A pipe or a device has no size, so the reading is bounded as well.
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(most + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() as u64 <= most).then_some(bytes))
}

pub fn modified(path: &Path) -> Option<UnixTime> {
    let time = fs::metadata(path).ok()?.modified().ok()?;
    Some(time.into())
}

/// Takes "this file system does not do that" for success: saving without it beats not saving.
pub fn where_supported(result: io::Result<()>) -> io::Result<()> {
    match result {
        Err(error) if is_unsupported(&error) => Ok(()),
        result => result,
    }
}

/// `ErrorKind` has no name for some of these, such as the `ENOTSUP` that macOS gives on a network
/// share.
#[cfg(unix)]
fn is_unsupported(error: &io::Error) -> bool {
    use rustix::io::Errno;
    let answers = [
        Errno::NOTSUP,
        Errno::OPNOTSUPP,
        Errno::NOSYS,
        Errno::NOTTY,
        Errno::INVAL,
    ];
    Errno::from_io_error(error).is_some_and(|errno| answers.contains(&errno))
}

#[cfg(not(unix))]
fn is_unsupported(error: &io::Error) -> bool {
    const ERROR_INVALID_FUNCTION: i32 = 1;
    const ERROR_NOT_SUPPORTED: i32 = 50;
    matches!(
        error.raw_os_error(),
        Some(ERROR_INVALID_FUNCTION | ERROR_NOT_SUPPORTED)
    ) || matches!(
        error.kind(),
        ErrorKind::Unsupported | ErrorKind::InvalidInput
    )
}

pub fn write_synced(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    file.write_all(bytes)?;
    where_supported(file.sync_data())
}

/// Replaces a file's contents atomically. A symbolic link is followed, and permissions are kept.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let permissions = match fs::metadata(path) {
        Ok(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        // A device or a pipe is written to, not replaced.
        Ok(old) if !old.is_file() => return fs::write(path, bytes),
        Ok(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        Ok(old) => Some(old.permissions()),
        Err(_) => None,
    };
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
    let mut new = tempfile::Builder::new()
        .prefix(".lastwon")
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(permissions) = permissions {
        where_supported(new.as_file().set_permissions(permissions))?;
    }
    write_synced(new.as_file_mut(), bytes)?;
    new.persist(&path)?;
    sync_folder(folder)
}

/// Windows refuses while any file in the folder is open. Another window listing the runs, or a
/// virus scanner reading what has just been saved, has one open for a moment, so it is asked
/// again.
pub fn rename_folder(from: &Path, to: &Path) -> io::Result<()> {
    const PAUSE: Duration = Duration::from_millis(10);
    let retries = if cfg!(windows) { 50 } else { 0 };
    for _ in 0..retries {
        match fs::rename(from, to) {
            Err(error) if error.kind() == ErrorKind::PermissionDenied => thread::sleep(PAUSE),
            result => return result,
        }
    }
    fs::rename(from, to)
}

/// Makes the folder's renames and new entries outlast a power cut, where the system has a way to.
#[cfg(unix)]
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    use rustix::io::Errno;
    // Some systems sync only what is open for writing, and a folder that can be written to may not
    // be ours to open.
    let refusals = [Errno::BADF, Errno::ISDIR, Errno::ACCESS, Errno::PERM];
    match File::open(folder).and_then(|folder| folder.sync_all()) {
        Err(error)
            if Errno::from_io_error(&error).is_some_and(|errno| refusals.contains(&errno)) =>
        {
            Ok(())
        }
        result => where_supported(result),
    }
}

#[cfg(not(unix))]
pub fn sync_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

/// Makes the folder and any missing ones above it, and syncs each.
pub fn make_folder(folder: &Path) -> io::Result<()> {
    if folder.is_dir() {
        return Ok(());
    }
    let parent = folder
        .parent()
        .filter(|parent| !parent.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    if parent != folder {
        make_folder(parent)?;
    }
    fs::create_dir_all(folder)?;
    sync_folder(parent)
}
