//! Why a command did not succeed.

use crate::store::StoreError;
use crate::text::Phrase;
use std::io;

/// The exit status for [`Failure::Usage`].
pub const WRONG_USAGE: u8 = 2;

pub enum Failure {
    Usage(Phrase),
    /// Wrong usage too: a value that could be read only once the mode was known.
    Value(clap::Error),
    Failed(Phrase),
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
