//! What released versions of the game did, held against the real binary.
//!
//! `corpus` has a folder for each release, written by that release's own binary and never edited.
//! These tests know only what a player's program knows (flags, commands, JSON and files), so no
//! change inside the game can weaken them.

#![cfg(test)]

#[path = "../shared/binary.rs"]
mod binary;
mod game;
mod record;
mod release;
mod script;

use std::fs;

use game::Game;
use rayon::prelude::*;
use release::{Release, SavedRun};
use script::{Line, Script};
use serde_json::Value;

/// The first place at which `today` lacks or contradicts what was `released`. Fields may have been
/// added.
fn difference(released: &Value, today: &Value) -> Option<String> {
    let within =
        |step: String, released, today| Some(format!("/{step}{}", difference(released, today)?));
    match (released, today) {
        (Value::Object(released), Value::Object(today)) => {
            released.iter().find_map(|(key, then)| {
                today.get(key).map_or_else(
                    || Some(format!("/{key} is gone")),
                    |now| within(key.clone(), then, now),
                )
            })
        }
        (Value::Array(released), Value::Array(today)) if released.len() == today.len() => released
            .iter()
            .zip(today)
            .enumerate()
            .find_map(|(at, (then, now))| within(at.to_string(), then, now)),
        _ => (released != today).then(|| format!(" was {released} and is {today}")),
    }
}

/// Types `lines`, and compares each reply and then the whole state at the ending.
fn assert_ends_as_released(
    release: &Release,
    run: &SavedRun,
    game: &Game,
    flags: &str,
    lines: &[Line],
) {
    let name = run.name();
    let replies = game.play(flags, lines);
    for (line, reply) in lines.iter().zip(&replies) {
        let Line {
            number,
            command,
            digest,
        } = line;
        let today = release.digest(reply);
        assert_eq!(
            Some(today),
            *digest,
            "{name}, line {number}: `{command}` now gets another reply: {reply}"
        );
    }
    let ended = game::state(&game.finished().join("save.json"));
    assert_eq!(
        difference(&game::state(&run.ending()), &ended),
        None,
        "{name} now ends in another state"
    );
}

#[test]
fn every_released_script_gets_the_same_replies_and_ends_in_the_same_state() {
    for release in Release::all() {
        release.runs().par_iter().for_each(|run| {
            let script = run.script();
            assert_ends_as_released(&release, run, &Game::today(), &script.flags, &script.lines);
        });
    }
}

#[test]
fn every_released_save_goes_on_to_the_same_ending_and_replays() {
    for release in Release::all() {
        release.runs().par_iter().for_each(|run| {
            let game = Game::today();
            game::copy_save(&run.save(), &game.home().join("unfinished/released"));
            assert_ends_as_released(
                &release,
                run,
                &game,
                "--continue",
                run.script().after_save(),
            );
            assert_eq!(
                game.json("replay released --json")["ok"],
                true,
                "{}",
                run.name()
            );
        });
    }
}

#[test]
fn released_records_are_kept_whole_when_another_run_joins_them() {
    for release in Release::all() {
        let game = Game::today();
        let file = game.home().join("records.json");
        fs::copy(release.records(), &file).unwrap();
        game.play("--seed 1", &Script::read("#\nno").lines);
        let mut today = game::body(&file);
        assert_eq!(
            today["history"].as_array_mut().unwrap().pop().unwrap()["ending"],
            "declined"
        );
        assert_eq!(difference(&game::body(&release.records()), &today), None);
    }
}

#[test]
fn every_released_command_prints_the_same_figures() {
    for release in Release::all() {
        let printed = fs::read_to_string(release.printed()).unwrap();
        printed.par_lines().for_each(|line| {
            let (args, released): (String, Value) = serde_json::from_str(line).unwrap();
            assert_eq!(
                difference(&released, &Game::today().json(&args)),
                None,
                "lastwon {args}"
            );
        });
    }
}

/// No month comes upon every number: few would notice a chance of 30% becoming 31%, or an event's
/// last day moving.
#[test]
fn the_campaigns_data_is_as_it_was_released() {
    let files = [
        (
            include_str!("../../assets/campaign/charms.toml"),
            0x3b8d_3866,
        ),
        (
            include_str!("../../assets/campaign/house-rules.toml"),
            0x78b5_2650,
        ),
        (
            include_str!("../../assets/campaign/incidents.toml"),
            0xf2d3_94b5,
        ),
        (
            include_str!("../../assets/campaign/numbers.toml"),
            0x2993_aa7c,
        ),
        (
            include_str!("../../assets/campaign/starts.toml"),
            0x77a4_7d67,
        ),
    ];
    let checksum = |text| {
        crc32fast::hash(
            toml::from_str::<Value>(text)
                .unwrap()
                .to_string()
                .as_bytes(),
        )
    };
    assert_eq!(
        files.map(|(text, _)| checksum(text)),
        files.map(|(_, released)| released)
    );
}
