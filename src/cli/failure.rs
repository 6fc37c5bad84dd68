//! Why a command did not succeed.

use std::io;
use std::path::PathBuf;

use crate::rules::modes::hustle::content::pack::Mistake;
use crate::store::StoreError;
use crate::text::Phrase;

/// The exit status for [`Failure::Usage`].
pub const WRONG_USAGE: u8 = 2;

pub enum Failure {
    Usage(Phrase),
    /// Wrong usage too: a value that could be read only once the mode was known.
    Value(clap::Error),
    Failed(Phrase),
    /// The pack in this folder cannot be played.
    Pack(PathBuf, Vec<Mistake>),
    /// Saying why was the command's own output.
    Told,
    /// Standard input or output failed.
    Stream(io::Error),
    Report(color_eyre::Report),
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::Failed(error.into())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Stream(error)
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        Self::Stream(error.into())
    }
}
