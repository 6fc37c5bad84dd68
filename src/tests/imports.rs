//! Follows every path in the code to the file that defines it, through any re-exports.
//!
//! A method call names no path, so it is not seen.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use super::modules::{self, Module, Segments};

/// One file's use of one thing.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Import {
    pub from: String,
    /// The file that defines the thing. `None` if that is in another crate.
    pub to: Option<String>,
    /// Its name; or, if it is in another crate, its whole path.
    pub name: String,
    /// Whether `from` merely passes it on, with `pub use`.
    pub is_export: bool,
}

pub fn read(sources: &BTreeMap<String, String>) -> BTreeSet<Import> {
    let resolver = Resolver {
        modules: modules::parse(sources),
        pending: RefCell::default(),
    };
    let mut imports = BTreeSet::new();
    for (here, module) in &resolver.modules {
        for (paths, is_export) in [(&module.mentions, false), (&module.exports, true)] {
            for path in paths {
                let (to, name) = match resolver.resolve(here, path) {
                    Target::Module(_) => continue,
                    Target::Item { file, .. } if file == module.file => continue,
                    Target::Item { file, name } => (Some(file), name),
                    Target::Foreign(path) => (None, path.join("::")),
                };
                imports.insert(Import {
                    from: module.file.clone(),
                    to,
                    name,
                    is_export,
                });
            }
        }
    }
    imports
}

/// What a path leads to.
enum Target {
    Module(Segments),
    Item {
        file: String,
        name: String,
    },
    /// Something of another crate, or a local variable.
    Foreign(Segments),
}

struct Resolver {
    modules: BTreeMap<Segments, Module>,
    /// The names being looked up, each with its module. An import may lead back to one of them,
    /// as `use itoa::itoa` does.
    pending: RefCell<BTreeSet<Segments>>,
}

impl Resolver {
    /// Follows a path that is written in the module `here`.
    fn resolve(&self, here: &Segments, path: &[String]) -> Target {
        let mut target = Target::Module(here.clone());
        for (at, name) in path.iter().enumerate() {
            target = match target {
                // The rest of the path is a variant or a method.
                Target::Item { .. } => break,
                Target::Foreign(start) => return Target::Foreign([&start, &path[at..]].concat()),
                Target::Module(module) => match self.look_up(&module, name, at + 1 < path.len()) {
                    Some(found) => found,
                    None if at == 0 => return Target::Foreign(path.to_vec()),
                    // A macro defined it.
                    None => self.item(&module, name),
                },
            };
        }
        target
    }

    /// A function may have the name of a module. It is the module if the path `goes_on`.
    fn look_up(&self, here: &Segments, name: &str, goes_on: bool) -> Option<Target> {
        match name {
            "crate" => return Some(Target::Module(here[..1].to_vec())),
            "self" => return Some(Target::Module(here.clone())),
            "super" => return Some(Target::Module(here[..here.len() - 1].to_vec())),
            _ => {}
        }
        let module = &self.modules[here];
        let child = [here, &[name.to_owned()][..]].concat();
        let has_child = self.modules.contains_key(&child);
        if has_child && goes_on {
            return Some(Target::Module(child));
        }
        if module.items.contains(name) {
            return Some(self.item(here, name));
        }
        if has_child && !module.imports.contains_key(name) {
            return Some(Target::Module(child));
        }
        if !self.pending.borrow_mut().insert(child.clone()) {
            return None;
        }
        let found = self.look_through_imports(here, name, goes_on);
        self.pending.borrow_mut().remove(&child);
        found
    }

    fn look_through_imports(&self, here: &Segments, name: &str, goes_on: bool) -> Option<Target> {
        let module = &self.modules[here];
        if let Some(path) = module.imports.get(name) {
            return Some(self.resolve(here, path));
        }
        module
            .globs
            .iter()
            .find_map(|glob| match self.resolve(here, glob) {
                Target::Module(source) => self.look_up(&source, name, goes_on),
                Target::Item { .. } | Target::Foreign(_) => None,
            })
    }

    fn item(&self, module: &Segments, name: &str) -> Target {
        Target::Item {
            file: self.modules[module].file.clone(),
            name: name.to_owned(),
        }
    }
}

/// The imports of a made-up crate, given as the names and texts of its files.
pub fn read_sample(files: &[(&str, &str)]) -> BTreeSet<Import> {
    let owned = |(name, text): &(&str, &str)| (name.to_string(), text.to_string());
    read(&files.iter().map(owned).collect())
}

/// The files and foreign paths that `code` uses, in a crate that re-exports a `Card`.
fn used_by(code: &str) -> Vec<String> {
    let imports = read_sample(&[
        ("lib.rs", "mod deck; mod user;"),
        ("deck/mod.rs", "mod card; pub use card::Card;"),
        ("deck/card.rs", "pub struct Card;"),
        ("user.rs", code),
    ]);
    imports
        .into_iter()
        .filter(|import| import.from == "user.rs")
        .map(|import| import.to.unwrap_or(import.name))
        .collect()
}

#[test]
fn an_import_leads_to_the_defining_file_however_it_is_written() {
    for code in [
        "use crate::deck::Card;",
        "use crate::{deck::{Card as Piece}};",
        "pub use crate::deck::Card;",
        "use crate::deck::{self as pile}; fn deal(_: pile::Card) {}",
        "use crate::deck::*; fn deal(_: Card) {}",
        "use std::io; use io::ErrorKind::*; use crate::deck::*; fn deal(_: Card) {}",
        "fn deal() { super::deck::Card::new(); }",
        "fn deal() { use crate::deck::Card; }",
        "fn deal() { vec![Hand { top: crate::deck::Card }]; }",
        "mod inner { use super::super::deck::Card; }",
    ] {
        assert!(used_by(code).contains(&"deck/card.rs".into()), "{code}");
        assert!(!used_by(code).contains(&"deck/mod.rs".into()), "{code}");
    }
}

#[test]
fn another_crates_item_is_known_by_its_whole_path() {
    let used = used_by("use std::time; fn now() { time::Instant::now(); }");
    assert!(used.contains(&"std::time::Instant::now".into()), "{used:?}");
}

#[test]
fn tests_and_comments_import_nothing() {
    for code in [
        "#[cfg(test)] use crate::deck::Card;",
        "#[cfg(all(test, unix))] mod tests { use crate::deck::Card; }",
        "impl Hand { #[cfg(test)] fn top(_: crate::deck::Card) {} }",
        "/// See [`crate::deck::Card`].\nfn deal() {}",
    ] {
        assert!(!used_by(code).contains(&"deck/card.rs".into()), "{code}");
    }
}
