//! What can go wrong with the files, in words that say why.

use std::io;
use std::path::{Path, PathBuf};

use super::RunId;
use crate::text::{Phrase, say, typed};

/// A variant's name is its code in JSON, so none is renamed.
#[derive(Debug, Clone, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum StoreError {
    CannotRead {
        path: PathBuf,
        cause: IoCause,
    },
    CannotWrite {
        path: PathBuf,
        cause: IoCause,
    },
    Unsound {
        path: PathBuf,
        flaw: Flaw,
    },
    /// Written by a later version of the game, and so left untouched.
    Newer {
        path: PathBuf,
    },
    /// An export would have replaced a file that is not a replay.
    Occupied {
        path: PathBuf,
    },
    OpenElsewhere,
    NoSuchRun(RunId),
    NothingToContinue,
    Finished(RunId),
    /// The settings file has a mistake on this line, and so is not written to.
    SettingsMistake {
        line: usize,
    },
    /// A replay no longer gives what it recorded, from this move on.
    OutOfSync {
        at: usize,
    },
}

/// Why the system refused.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct IoCause {
    kind: io::ErrorKind,
    words: String,
}

/// What is wrong with a file's contents.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Flaw {
    Missing,
    Empty,
    CutOff,
    Altered,
    /// Not the kind of file that was asked for.
    Foreign,
    /// Well formed, but no play could have led to it.
    Impossible,
    TooLarge {
        mebibytes: u64,
    },
}

impl StoreError {
    pub fn code(&self) -> &'static str {
        self.into()
    }

    pub(super) fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::CannotRead {
            path: path.to_owned(),
            cause: error.into(),
        }
    }

    pub fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::CannotWrite {
            path: path.to_owned(),
            cause: error.into(),
        }
    }

    pub(super) fn unsound(path: &Path, flaw: Flaw) -> Self {
        Self::Unsound {
            path: path.to_owned(),
            flaw,
        }
    }

    pub(super) fn is_missing(&self) -> bool {
        matches!(
            self,
            Self::Unsound {
                flaw: Flaw::Missing,
                ..
            }
        )
    }
}

impl From<io::Error> for IoCause {
    fn from(error: io::Error) -> Self {
        Self {
            kind: error.kind(),
            words: error.to_string(),
        }
    }
}

impl From<IoCause> for Phrase {
    fn from(cause: IoCause) -> Self {
        use io::ErrorKind::*;
        match cause.kind {
            StorageFull | QuotaExceeded => say!("cause-full"),
            FileTooLarge => say!("cause-file-limit"),
            ReadOnlyFilesystem => say!("cause-read-only"),
            PermissionDenied => say!("cause-denied"),
            NotADirectory | AlreadyExists => say!("cause-not-a-folder"),
            IsADirectory => say!("cause-a-folder"),
            NotFound => say!("cause-no-folder"),
            WouldBlock => say!("cause-busy"),
            _ => Self::verbatim(typed::clean(&cause.words)),
        }
    }
}

impl From<Flaw> for Phrase {
    fn from(flaw: Flaw) -> Self {
        match flaw {
            Flaw::TooLarge { mebibytes } => say!("flaw-too-large", mebibytes = mebibytes),
            _ => Self::of("flaw", flaw.into()),
        }
    }
}

impl From<StoreError> for Phrase {
    fn from(error: StoreError) -> Self {
        use StoreError::*;
        match error {
            CannotRead { path, cause } => say!(
                "store-cannot-read",
                cause = Self::from(cause),
                path = typed::clean_os(path)
            ),
            CannotWrite { path, cause } => say!(
                "store-cannot-write",
                cause = Self::from(cause),
                path = typed::clean_os(path)
            ),
            Unsound { path, flaw } => say!(
                "store-unsound",
                flaw = Self::from(flaw),
                path = typed::clean_os(path)
            ),
            Newer { path } => say!("store-newer", path = typed::clean_os(path)),
            Occupied { path } => say!("store-occupied", path = typed::clean_os(path)),
            OpenElsewhere => say!("store-open-elsewhere"),
            NoSuchRun(id) => say!("store-no-such-run", id = id.to_string()),
            NothingToContinue => say!("store-nothing-to-continue"),
            Finished(id) => say!("store-finished", id = id.to_string()),
            SettingsMistake { line } => say!("store-settings-kept", line = line),
            OutOfSync { at } => say!("store-out-of-sync", at = at),
        }
    }
}
