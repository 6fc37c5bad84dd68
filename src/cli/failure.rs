//! Why a command did not succeed, and the status that it ends with.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use super::Context;
use crate::store::StoreError;
use crate::text::{Phrase, say};

pub const WRONG_USAGE: u8 = 2;

pub enum Failure {
    Usage(Phrase),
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

impl Failure {
    pub(super) fn report(self, context: &Context) -> ExitCode {
        match self {
            Self::Usage(why) => {
                context.warn(why);
                return WRONG_USAGE.into();
            }
            // Whoever was reading has read enough, as `head` does.
            Self::Stream(error) if error.kind() == ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Stream(error) => context.warn(say!("cli-stream", why = error.to_string())),
            Self::Failed(why) => context.warn(why),
            Self::Report(report) => drop(writeln!(io::stderr(), "lastwon: {report:?}")),
        }
        ExitCode::FAILURE
    }
}
