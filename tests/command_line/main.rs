//! The real binary, without a terminal: its flags, its exit statuses, and what its saves survive.

#![cfg(test)]

mod beyond;
#[path = "../shared/binary.rs"]
mod binary;
mod codex;
mod flags;
mod hustle;
#[cfg(unix)]
mod installing;
mod manual;
mod odds;
mod packs;
mod saves;
mod sim;

use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};

use binary::binary;
use serde_json::Value;
use tempfile::TempDir;

/// A folder of the game's own, and the game run in it.
struct Home(TempDir);

/// A command that has ended.
#[derive(Debug)]
struct Finished {
    status: Option<i32>,
    out: String,
    err: String,
}

/// Line mode, still running, with its input and output piped.
struct Running {
    child: Child,
    out: BufReader<ChildStdout>,
}

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// The path of a file or folder in it.
    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(&self.0)
            .env("LASTWON_HOME", self.0.path())
            .env_remove("LANGUAGE")
            .env("LC_ALL", "en_US");
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    fn lastwon(&self, args: &str) -> Command {
        let mut command = self.command(binary());
        command.args(args.split_whitespace());
        command
    }

    fn run(&self, args: &str, input: &str) -> Finished {
        Finished::of(&mut self.lastwon(args), input)
    }

    fn open(&self, args: &str) -> Running {
        let mut child = self.lastwon(args).spawn().unwrap();
        Running {
            out: BufReader::new(child.stdout.take().unwrap()),
            child,
        }
    }

    fn latest_id(&self) -> String {
        self.run("runs --json", "").last()[0]["id"]
            .as_str()
            .unwrap()
            .to_owned()
    }
}

/// Fluent writes `{$name}` for an argument that a message was not given.
fn lacks_an_argument(text: &str) -> bool {
    let is_name = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    let mut openings = text.split("{$").skip(1);
    openings.any(|rest| rest.trim_start_matches(is_name).starts_with('}'))
}

impl Finished {
    fn of(command: &mut Command, input: &str) -> Self {
        let mut child = command.spawn().unwrap();
        // A command that fails may be gone before it is written to.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| {
            let text = String::from_utf8(bytes).unwrap();
            assert!(!lacks_an_argument(&text), "{text}");
            text
        };
        Self {
            status: output.status.code(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// The last line of the output, as JSON.
    fn last(&self) -> Value {
        let line = self.out.lines().last();
        serde_json::from_str(line.unwrap_or_else(|| panic!("{self:?}"))).unwrap()
    }
}

impl Running {
    fn send(&mut self, lines: &str) {
        let stdin = self.child.stdin.as_mut().unwrap();
        stdin.write_all(lines.as_bytes()).unwrap();
    }

    /// The next whole reply, unless the game ends first.
    fn reply(&mut self) -> Option<Value> {
        let mut line = String::new();
        self.out.read_line(&mut line).ok()?;
        serde_json::from_str(line.strip_suffix('\n')?).ok()
    }

    fn kill(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}
