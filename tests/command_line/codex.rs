//! `lastwon codex`.

use std::collections::BTreeSet;

use serde_json::Value;

use super::Home;

fn entries(args: &str) -> Vec<Value> {
    Home::new().run(args, "").last().as_array().unwrap().clone()
}

#[test]
fn every_kind_is_listed_with_the_same_ids_in_both_languages() {
    let english = entries("codex --json");
    let korean = entries("codex --json --lang ko");
    assert_eq!(english.len(), korean.len());
    let mut ids = BTreeSet::new();
    for (english, korean) in english.iter().zip(&korean) {
        let id = ["kind", "id"].map(|field| english[field].as_str().unwrap());
        assert_eq!(
            id,
            ["kind", "id"]
                .map(|field| &korean[field])
                .map(|it| it.as_str().unwrap())
        );
        assert!(ids.insert(id), "{id:?} comes twice");
        for field in ["name", "description"] {
            assert_ne!(english[field], "");
            assert_ne!(english[field], korean[field]);
        }
    }
    let kinds: BTreeSet<&str> = ids.into_iter().map(|[kind, _]| kind).collect();
    let all = "charm trick mark favour boss job background tier challenge feat";
    assert_eq!(kinds, all.split(' ').collect());
}

#[test]
fn the_readable_list_has_every_entry() {
    let listed = Home::new().run("codex", "").out;
    for entry in entries("codex --json") {
        let description = entry["description"].as_str().unwrap();
        assert!(listed.contains(description), "{entry}");
    }
    assert!(Home::new().run("codex --ascii", "").out.is_ascii());
}

#[test]
fn every_background_in_it_can_be_started_by_its_id_or_its_name() {
    let all = entries("codex --json --lang ko");
    for entry in all.iter().filter(|entry| entry["kind"] == "background") {
        for typed in ["id", "name"].map(|field| entry[field].as_str().unwrap()) {
            let typed = typed.replace(' ', "");
            let args = format!("plain --mode hustle --json --background {typed}");
            let reply = Home::new().run(&args, "").last();
            assert_eq!(reply["hustle"]["background"]["id"], entry["id"]);
        }
    }
}

#[test]
fn an_edition_that_the_game_lacks_is_refused() {
    let ran = Home::new().run("codex --edition 200", "");
    assert!(ran.status == Some(2) && ran.err.contains("from 1 to"));
}
