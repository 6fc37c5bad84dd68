//! Packs: what they change, each mistake that is refused, and that none can break a run.

pub mod any_pack;
pub mod generated;
mod mistakes;

use std::fs;
use std::path::Path;

use strum::VariantArray;

use crate::rules::modes::hustle::content::pack::{FILES, Mistake, Pack};
use crate::rules::modes::hustle::{Edition, HustleStart};
use crate::rules::scoring::{Count, Moment, PieceChange, Rarity, Rule, Setting};
use crate::rules::{Mode, Run, Seed, Setup, Won};

pub fn pack(files: &[(&str, &str)]) -> Pack {
    let files = files
        .iter()
        .map(|(name, text)| (name.to_string(), text.to_string()));
    Pack {
        name: "test".to_owned(),
        files: files.collect(),
        ..Pack::default()
    }
}

fn with(file: &str, text: &str) -> Result<Edition, Vec<Mistake>> {
    Edition::newest().with_pack(pack(&[(file, text)]))
}

/// Of the last challenge, if the pack has added any.
pub fn run_with(content: &Edition, seed: u64) -> Run {
    let added = content
        .challenges
        .ids()
        .skip(Edition::newest().challenges.len());
    let start = match added.last() {
        Some(challenge) => HustleStart::challenge(challenge, content),
        None => HustleStart::of(content),
    };
    let setup = Setup {
        hustle: Some(start),
        ..Setup::new(Mode::Hustle, Seed(seed))
    };
    Run::with_content(setup, Some(content.clone()))
}

fn project_file(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

#[test]
fn the_games_own_files_are_a_pack_that_changes_nothing() {
    let usual = Edition::newest();
    for file in FILES.into_iter().filter(|file| *file != "numbers.toml") {
        let text = project_file(&format!("assets/hustle/1/{file}"));
        let mut content = (*with(file, &text).unwrap()).clone();
        content.packs.clear();
        assert!(content == *usual, "{file}");
    }
}

#[test]
fn an_entry_replaces_the_one_of_its_id_or_else_is_added() {
    let text = r#"entry = [
        { id = "mine", rarity = "rare", abilities = [] },
        { id = "guarantor", rarity = "rare", abilities = [] },
    ]"#;
    let content = with("charms.toml", text).unwrap();
    let names = Vec::from_iter(content.charms.names());
    assert_eq!(
        (names[0], names[155], names.len()),
        ("guarantor", "mine", 156)
    );
    assert_eq!(content.charms.get(0).unwrap().rarity, Rarity::Rare);
}

#[test]
fn numbers_that_are_not_named_stay_as_they_were_and_a_later_pack_wins() {
    let first = with("numbers.toml", "month.cash = 5\nsettings.slots.usual = 6").unwrap();
    let both = first
        .with_pack(pack(&[("numbers.toml", "[month]\ncash = 9")]))
        .unwrap();
    let mut expected = Edition::newest().numbers.clone();
    expected.month.cash = Won(9);
    expected.settings.get_mut(&Setting::Slots).unwrap().usual = 6;
    assert_eq!(both.numbers, expected);
}

#[test]
fn capitals_and_underscores_read_the_same() {
    let charm = |text| with("charms.toml", text).unwrap().charms.get(155).cloned();
    let clean = r#"[[entry]]
        id = "my-charm"
        rarity = "rare"
        abilities = [{ on = "round", if = ["first-round"], do = [{ heat-everywhere = 1 }] }]"#;
    let typed = r#"[[Entry]]
        ID = "My_Charm"
        Rarity = 'RARE'
        abilities = [{ on = "Round", if = ["first round"], do = [{ heat_everywhere = +1 }] }]"#;
    assert_eq!(charm(typed), charm(clean));
}

#[test]
fn a_stored_run_holds_its_packs_and_checks_them_again() {
    let run = run_with(&with("numbers.toml", "month.cash = 77").unwrap(), 1);
    let stored = serde_json::to_string(&run).unwrap();
    let reopened: Run = serde_json::from_str(&stored).unwrap();
    assert_eq!(reopened.opening().seen().purse.cash, Won(77));
    assert_eq!(reopened.verify(), Ok(()));
    let tampered = stored.replace("month.cash = 77", "month.interest-per = 0");
    assert!(serde_json::from_str::<Run>(&tampered).is_err());
}

#[test]
fn the_manual_has_every_word_that_a_pack_can_use() {
    let manual = project_file("docs/packs.md");
    let mut words: Vec<&str> = generated::CONDITIONS.into();
    words.extend(Count::VARIANTS.iter().map(<&str>::from));
    words.extend(Moment::VARIANTS.iter().map(<&str>::from));
    words.extend(PieceChange::VARIANTS.iter().map(<&str>::from));
    words.extend(Rule::VARIANTS.iter().map(<&str>::from));
    words.extend(Setting::VARIANTS.iter().map(<&str>::from));
    words.retain(|word| !manual.contains(&format!("`{word}`")));
    assert_eq!(words, [""; 0]);
}
