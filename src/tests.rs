//! Holds the layers apart by reading their imports.

use std::fs;
use std::path::{Path, PathBuf};

/// Every source file, by its path below `src`.
pub fn sources() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut folders, mut found) = (vec![root.clone()], Vec::new());
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path())
        {
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                found.push((
                    path.strip_prefix(&root).unwrap().to_owned(),
                    fs::read_to_string(&path).unwrap(),
                ));
            }
        }
    }
    found
}

const IO: &[&str] = &[
    "std::fs",
    "std::io",
    "std::env",
    "std::process",
    "std::thread",
    "Instant",
    "SystemTime",
    "println!",
];

fn assert_free_of(layer: &str, words: &[&str]) {
    let is_test = |path: &Path| path.with_extension("").iter().any(|part| part == "tests");
    let files: Vec<_> = sources()
        .into_iter()
        .filter(|(path, _)| path.starts_with(layer) && !is_test(path))
        .collect();
    assert!(!files.is_empty(), "{layer} has no files");
    for (path, source) in files {
        // `Speed::Instant` is a setting, not the clock.
        let source = source.replace("::Instant", "").replace("    Instant,", "");
        for word in words.iter().chain(IO) {
            assert!(!source.contains(word), "{} mentions {word}", path.display());
        }
    }
}

#[test]
fn the_rules_know_nothing_else() {
    let ours = [
        "crate::{",
        "crate::text",
        "crate::store",
        "crate::app",
        "crate::ui",
        "crate::runtime",
        "crate::cli",
        "crate::sim",
    ];
    assert_free_of(
        "rules",
        &[&ours[..], &["ratatui", "crossterm", "fluent"]].concat(),
    );
}

#[test]
fn the_app_and_the_ui_do_no_io() {
    let outside = [
        "crate::runtime",
        "crate::cli",
        "crossterm",
        "Store,",
        "Store}",
        "Store;",
        "Slot,",
        "Slot}",
        "Slot;",
        "fresh_seed",
    ];
    assert_free_of("app", &outside);
    assert_free_of("ui", &[&outside[..], &["crate::app"]].concat());
}
