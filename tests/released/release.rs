//! One release's folder of the corpus.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::script::{Digest, Script};

pub struct Release {
    folder: PathBuf,
    /// The fields that its replies had. A digest covers these alone, so later versions may add
    /// others.
    fields: BTreeSet<String>,
}

/// One value in a reply.
pub struct Leaf<'a> {
    /// As `/campaign/due/day`. A list adds nothing to it, and an event adds its type:
    /// `/events:settled/net`.
    pub field: String,
    value: &'a Value,
}

/// Every value in `reply` but its wording, with lists in their order and fields by name.
pub fn leaves(reply: &Value) -> Vec<Leaf<'_>> {
    fn gather<'a>(field: String, value: &'a Value, leaves: &mut Vec<Leaf<'a>>) {
        match value {
            Value::Array(items) if !items.is_empty() => {
                items
                    .iter()
                    .for_each(|item| gather(field.clone(), item, leaves));
            }
            Value::Object(fields) => {
                let kind = value["type"]
                    .as_str()
                    .map(|kind| format!(":{kind}"))
                    .unwrap_or_default();
                for (key, value) in fields.iter().filter(|(key, _)| *key != "message") {
                    gather(format!("{field}{kind}/{key}"), value, leaves);
                }
            }
            _ => leaves.push(Leaf { field, value }),
        }
    }
    let mut leaves = Vec::new();
    gather(String::new(), reply, &mut leaves);
    leaves
}

fn folders(parent: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(parent)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let folders: Vec<PathBuf> = paths.filter(|path| path.is_dir()).collect();
    assert!(!folders.is_empty(), "{} is empty", parent.display());
    folders
}

impl Release {
    pub fn folders() -> Vec<PathBuf> {
        folders(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/corpus"))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::folders().into_iter().map(Self::open)
    }

    pub fn open(folder: PathBuf) -> Self {
        let fields = fs::read_to_string(folder.join("fields.txt")).unwrap();
        Self {
            fields: fields.lines().map(str::to_owned).collect(),
            folder,
        }
    }

    pub fn runs(&self) -> Vec<SavedRun> {
        SavedRun::all_in(&self.folder)
    }

    /// Commands other than line mode, each with the JSON that it printed.
    pub fn printed(&self) -> PathBuf {
        self.folder.join("printed.jsonl")
    }

    /// The records after all its runs have been played.
    pub fn records(&self) -> PathBuf {
        self.folder.join("records.json")
    }

    pub fn digest(&self, reply: &Value) -> Digest {
        let mut hasher = crc32fast::Hasher::new();
        for Leaf { field, value } in leaves(reply) {
            if self.fields.contains(&field) {
                hasher.update(format!("{field}={value}\n").as_bytes());
            }
        }
        Digest(hasher.finalize() as u16)
    }
}

/// A run's folder: its script, a save from part way through, and the save at its ending.
pub struct SavedRun(PathBuf);

impl SavedRun {
    pub fn all_in(release: &Path) -> Vec<Self> {
        folders(release).into_iter().map(Self).collect()
    }

    pub fn name(&self) -> String {
        self.0.file_name().unwrap().display().to_string()
    }

    pub fn script_file(&self) -> PathBuf {
        self.0.join("script.txt")
    }

    pub fn script(&self) -> Script {
        Script::read(&fs::read_to_string(self.script_file()).unwrap())
    }

    pub fn save(&self) -> PathBuf {
        self.0.clone()
    }

    pub fn ending(&self) -> PathBuf {
        self.0.join("ending.json")
    }
}
