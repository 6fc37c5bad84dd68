//! A binary of the game, with an empty folder for its files.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use crate::binary::binary;
use crate::script::Line;

pub struct Game {
    binary: PathBuf,
    home: TempDir,
}

impl Game {
    pub fn at(binary: impl Into<PathBuf>) -> Self {
        Self {
            binary: binary.into(),
            home: tempfile::tempdir().unwrap(),
        }
    }

    pub fn today() -> Self {
        Self::at(binary())
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    fn run(&self, args: &str, input: impl Into<Stdio>) -> String {
        let mut command = Command::new(&self.binary);
        command.args(args.split_whitespace()).args(["--lang", "en"]);
        let output = command
            .env("LASTWON_HOME", self.home())
            .stdin(input)
            .output()
            .unwrap();
        assert!(
            output.status.success(),
            "lastwon {args}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn json(&self, args: &str) -> Value {
        serde_json::from_str(&self.run(args, Stdio::null())).unwrap()
    }

    /// Line mode's reply to each of `lines`.
    pub fn play(&self, flags: &str, lines: &[Line]) -> Vec<Value> {
        let typed = self.home().join("typed.txt");
        let commands: Vec<&str> = lines.iter().map(|line| line.command.as_str()).collect();
        fs::write(&typed, commands.join("\n")).unwrap();
        let printed = self.run(&format!("plain --json {flags}"), File::open(typed).unwrap());
        let mut replies = printed
            .lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap());
        let greeting = replies.next().unwrap();
        assert_eq!(greeting.get("warning"), None);
        let replies: Vec<Value> = replies.collect();
        assert_eq!(replies.len(), lines.len());
        replies
    }

    /// The folder of the one run that has been finished.
    pub fn finished(&self) -> PathBuf {
        only_folder(&self.home().join("finished"))
    }

    /// The folder of the one run that has been begun.
    pub fn unfinished(&self) -> PathBuf {
        only_folder(&self.home().join("unfinished"))
    }
}

fn only_folder(shelf: &Path) -> PathBuf {
    let mut paths = fs::read_dir(shelf)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths.find(|path| path.is_dir()).unwrap()
}

/// What a save or the records hold inside their envelope.
pub fn body(file: &Path) -> Value {
    serde_json::from_slice::<Value>(&fs::read(file).unwrap()).unwrap()["body"].take()
}

/// The whole run that a save holds, hidden cards and random streams included.
pub fn state(save: &Path) -> Value {
    let run = body(save)["run"].take();
    assert!(run.is_object(), "{} holds no run", save.display());
    run
}

/// Copies a run's save, and its journal if it is long enough to have one.
pub fn copy_save(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for name in ["save.json", "journal.jsonl"] {
        if from.join(name).exists() {
            fs::copy(from.join(name), to.join(name)).unwrap();
        }
    }
}
