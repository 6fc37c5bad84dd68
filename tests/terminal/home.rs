//! A folder of the game's own, and what line mode and `runs` can tell of it.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use portable_pty::CommandBuilder;
use serde_json::Value;
use tempfile::TempDir;

use crate::window::Window;

pub const GAME: &str = env!("CARGO_BIN_EXE_lastwon");

pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With a run of Classic waiting on its first morning.
    pub fn in_town() -> Self {
        let home = Self::new();
        home.run("plain --seed 1", "yes");
        home
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn command(&self, program: &str) -> CommandBuilder {
        let mut command = CommandBuilder::new(program);
        command.env_clear();
        command.cwd(self.path());
        command.env("LASTWON_HOME", self.path());
        let path = std::env::var("PATH").unwrap();
        for (name, value) in [
            ("TERM", "xterm-256color"),
            ("LANG", "C.UTF-8"),
            ("PATH", &path),
            ("GAME", GAME),
        ] {
            command.env(name, value);
        }
        command
    }

    pub fn game(&self, args: &str) -> CommandBuilder {
        let mut command = self.command(GAME);
        command.args(args.split_whitespace());
        command
    }

    pub fn open(&self, args: &str) -> Window {
        Window::open(self.game(args))
    }

    /// The latest run, in town, with nothing animated.
    pub fn resume(&self) -> Window {
        let mut window = self.open("--continue --speed instant --lang en");
        window.see("Sleep");
        window
    }

    /// Runs a command with no terminal.
    pub fn run(&self, args: &str, input: &str) -> std::process::Output {
        let mut command = Command::new(GAME);
        command
            .args(args.split_whitespace())
            .args(["--lang", "en"])
            .env("LASTWON_HOME", self.path());
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        child.wait_with_output().unwrap()
    }

    /// The latest run as it is on disk.
    pub fn saved(&self) -> Value {
        serde_json::from_slice::<Value>(&self.run("runs --json", "").stdout).unwrap()[0].take()
    }
}
