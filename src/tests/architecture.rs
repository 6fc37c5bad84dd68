//! Holds the code to the layers that `docs/architecture.md` describes.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::imports::{self, Import};
use super::{circles, sources};

/// Each top-level module, and the others that it may use.
const LAYERS: &[(&str, &[&str])] = &[
    ("data", &[]),
    ("rules", &["data"]),
    ("text", &["data", "rules"]),
    ("store", &["rules", "text"]),
    ("ui", &["data", "rules", "text", "store", "coach"]),
    ("app", &["rules", "text", "store", "coach", "ui"]),
    (
        "runtime",
        &["data", "rules", "text", "store", "coach", "ui", "app"],
    ),
    ("sim", &["data", "rules", "text"]),
    ("coach", &["rules", "text", "sim"]),
    ("cli", EVERYTHING),
    ("bench", EVERYTHING),
    ("lib", &["cli"]),
];
const EVERYTHING: &[&str] = &[
    "rules", "text", "store", "ui", "app", "runtime", "sim", "coach", "cli",
];

/// The files of `rules` that bring the modes together.
const DOOR: &[&str] = &[
    "rules/mod.rs",
    "rules/event.rs",
    "rules/run.rs",
    "rules/setup.rs",
];

const IO: &[&str] = &[
    "std::env",
    "std::fs",
    "std::io",
    "std::process",
    "std::thread",
    "std::time::Instant",
    "std::time::SystemTime",
    "println",
    "eprintln",
];

/// What `store` offers that touches the disk or the system, as opposed to its plain data.
const STORE_IO: &[&str] = &["Store", "SaveSlot", "fresh_seed"];

static IMPORTS: LazyLock<BTreeSet<Import>> = LazyLock::new(|| imports::read(&sources()));

/// `rules` for `rules/run.rs`.
fn layer(file: &str) -> &str {
    file.split(['/', '.']).next().unwrap()
}

/// `free` for `rules/modes/free/ladder.rs`.
fn mode(file: &str) -> Option<&str> {
    file.strip_prefix("rules/modes/").map(layer)
}

fn describe<'a>(imports: impl IntoIterator<Item = &'a Import>) -> String {
    let line = |import: &Import| {
        let source = import.to.as_deref().unwrap_or("another crate");
        format!("\n  {} uses {} of {source}", import.from, import.name)
    };
    imports.into_iter().map(line).collect()
}

#[track_caller]
fn forbid(is_forbidden: impl Fn(&Import) -> bool) {
    let found = describe(IMPORTS.iter().filter(|import| is_forbidden(import)));
    assert!(found.is_empty(), "forbidden imports:{found}");
}

/// The same, given the importing and the imported file.
#[track_caller]
fn forbid_between(is_forbidden: impl Fn(&str, &str) -> bool) {
    forbid(|import| match &import.to {
        Some(to) => is_forbidden(&import.from, to),
        None => false,
    });
}

/// Whether the import is of something at or below one of these paths in other crates.
fn is_from(import: &Import, paths: &[&str]) -> bool {
    let name = format!("::{}::", import.name);
    import.to.is_none()
        && paths
            .iter()
            .any(|path| name.contains(&format!("::{path}::")))
}

#[test]
fn each_layer_uses_only_those_below_it() {
    forbid_between(|from, to| {
        let listed = LAYERS.iter().find(|(name, _)| *name == layer(from));
        let allowed = listed.is_some_and(|(_, below)| below.contains(&layer(to)));
        layer(from) != layer(to) && !allowed
    });
}

#[test]
fn the_rules_know_no_terminal_clock_file_or_language() {
    let foreign = [IO, &["ratatui", "crossterm", "fluent_bundle", "jiff"]].concat();
    forbid(|import| layer(&import.from) == "rules" && is_from(import, &foreign));
}

#[test]
fn the_coach_does_no_io() {
    forbid(|import| layer(&import.from) == "coach" && is_from(import, IO));
}

#[test]
fn the_app_and_the_ui_do_no_io() {
    let is_of_store = |import: &Import, name: &str| {
        import.name == name && import.to.as_deref().map(layer) == Some("store")
    };
    for name in STORE_IO {
        let exists = IMPORTS.iter().any(|import| is_of_store(import, name));
        assert!(exists, "store has no {name}");
    }
    forbid(|import| {
        let does_io = is_from(import, IO)
            || is_from(import, &["crossterm"])
            || STORE_IO.iter().any(|name| is_of_store(import, name));
        does_io && ["app", "ui"].contains(&layer(&import.from))
    });
}

#[test]
fn no_mode_imports_another() {
    forbid_between(|from, to| mode(from).is_some() && mode(to).is_some() && mode(from) != mode(to));
}

#[test]
fn what_the_modes_share_imports_no_mode() {
    forbid_between(|from, to| {
        let is_shared = layer(from) == "rules" && mode(from).is_none() && !DOOR.contains(&from);
        is_shared && mode(to).is_some()
    });
}

/// Through the door, a mode or a table would import every mode.
#[test]
fn nothing_in_the_rules_imports_the_door() {
    forbid_between(|from, to| {
        layer(from) == "rules" && !DOOR.contains(&from) && DOOR.contains(&to)
    });
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    if let Some(circle) = circles::shortest(&IMPORTS) {
        panic!("a circle of imports:{}", describe(circle));
    }
}
