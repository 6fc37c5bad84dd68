//! Starts the game's binary, with a terminal or without one.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use color_eyre::eyre::{OptionExt, Result, ensure};
use serde_json::Value;
use tempfile::TempDir;

use crate::binary::binary;
use crate::probe::Program;

/// On the disk that holds the build, since the system's temporary folder may be in memory.
pub fn home() -> Result<TempDir> {
    Ok(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?)
}

pub fn program(args: &str, ready: &'static str) -> Program {
    Program {
        path: binary(),
        args: format!("{args} --lang en"),
        ready,
    }
}

/// Runs a command of the game's with no terminal, and returns what it printed if it was given no
/// input.
pub fn run(home: &Path, args: &str, input: &str) -> Result<Vec<u8>> {
    let stdout = if input.is_empty() {
        Stdio::piped()
    } else {
        Stdio::null()
    };
    let mut child = Command::new(binary())
        .args(args.split_whitespace())
        .env("LASTWON_HOME", home)
        .stdin(Stdio::piped())
        .stdout(stdout)
        .spawn()?;
    child
        .stdin
        .take()
        .ok_or_eyre("no input")?
        .write_all(input.as_bytes())?;
    let ended = child.wait_with_output()?;
    ensure!(ended.status.success(), "lastwon {args} failed");
    Ok(ended.stdout)
}

pub fn runs(home: &Path) -> Result<Vec<Value>> {
    Ok(serde_json::from_slice(&run(home, "runs --json", "")?)?)
}
