//! Keeps shared code from asking which mode a run is in. It reads `rules::Seen` instead.

use std::collections::BTreeSet;

use super::modules::{self, Module};
use super::sources;

/// Outside the rules, only these may name a mode, and the files and folders that are named for it.
/// Each is the start of a path below `src`.
const MAY_NAME_A_MODE: &[&str] = &[
    // One place in each layer hands over to a mode's own code.
    "cli/plain/parts/mod.rs",
    "text/modes.rs",
    "text/story/lines.rs",
    "ui/pages/mod.rs",
    "ui/panels/kind.rs",
    "ui/screens/mod.rs",
    "ui/tutor/mod.rs",
    // These start a run.
    "cli/args.rs",
    "cli/plain/mod.rs",
    "cli/start.rs",
    "cli/values.rs",
    "ui/pages/menus.rs",
    "ui/pages/title.rs",
    // The records keep the tiers won, and the collection of charms.
    "store/records.rs",
    "ui/pages/records.rs",
    // A file's version goes by the modes that it holds.
    "store/version.rs",
    // These list, draw, unlock or review the Hustle's content.
    "cli/codex.rs",
    "cli/review.rs",
    "store/unlocks.rs",
    "ui/art/emblem.rs",
    // These read packs, or carry them and a review from one layer to the next.
    "app/message.rs",
    "cli/failure.rs",
    "cli/pack.rs",
    "runtime/reviewer.rs",
    "store/packs.rs",
    "store/recording.rs",
    "ui/command.rs",
    "ui/world.rs",
    // Bots and benchmarks are written for particular modes.
    "bench/",
    "cli/sim/",
    "sim/",
];

/// The enums that have a variant for a mode.
const ENUMS: &[&str] = &["Mode", "Event", "Refusal"];

/// `["ui", "panels", "campaign", "rs"]` for `ui/panels/campaign.rs`.
fn parts(file: &str) -> impl Iterator<Item = &str> {
    file.split(['/', '.'])
}

/// Whether `module` uses `campaign::...`, `Mode::Campaign` or `seen.campaign()`, if that is `mode`.
fn names(mode: &str, module: &Module, source: &str) -> bool {
    let is_in_path = |pair: &[String]| {
        let is_variant = ENUMS.contains(&pair[0].as_str()) && pair[1].to_lowercase() == mode;
        is_variant || pair[0] == mode || pair[1] == mode
    };
    let mut paths = module.mentions.iter().chain(&module.exports);
    let outside_tests = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    paths.any(|path| path.windows(2).any(is_in_path))
        || outside_tests.contains(&format!(".{mode}()"))
}

/// The files that name a mode which they are not named for. Of the rules, only the view is read.
fn files_that_name_a_mode() -> BTreeSet<String> {
    let sources = sources();
    let modes: BTreeSet<&str> = sources
        .keys()
        .filter_map(|file| parts(file.strip_prefix("rules/modes/")?).next())
        .filter(|name| *name != "mod")
        .collect();
    let mut found = BTreeSet::new();
    for module in modules::parse(&sources).values() {
        let file = &module.file;
        if file.starts_with("rules/") && !file.starts_with("rules/seen/") {
            continue;
        }
        for &mode in &modes {
            let is_its_own = parts(file).any(|part| part == mode);
            if !is_its_own && names(mode, module, &sources[file]) {
                found.insert(file.clone());
            }
        }
    }
    found
}

#[test]
fn only_the_listed_places_name_a_mode() {
    let found = files_that_name_a_mode();
    let is_listed = |file: &str| MAY_NAME_A_MODE.iter().any(|place| file.starts_with(place));
    let unlisted: Vec<_> = found.iter().filter(|file| !is_listed(file)).collect();
    assert!(unlisted.is_empty(), "these name a mode: {unlisted:?}");

    for place in MAY_NAME_A_MODE {
        let is_needed = found.iter().any(|file| file.starts_with(place));
        assert!(is_needed, "{place} names no mode, and can leave the list");
    }
}
