//! Saves keep the form that they were released with, down to the order of their fields.

use std::fs;
use std::path::Path;

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::rules::Run;

#[derive(Deserialize)]
struct SaveFile {
    body: SaveBody,
}

#[derive(Deserialize)]
struct SaveBody {
    run: Box<RawValue>,
}

/// The text of the part of a saved run that belongs to its mode.
fn game_in(run: &str) -> String {
    #[derive(Deserialize)]
    struct SavedRun {
        game: Box<RawValue>,
    }
    let run: SavedRun = serde_json::from_str(run).unwrap();
    run.game.get().to_owned()
}

#[test]
fn every_released_game_is_written_back_byte_for_byte() {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/corpus");
    let mut checked = 0;
    for release in fs::read_dir(corpus).unwrap() {
        for folder in fs::read_dir(release.unwrap().path()).unwrap() {
            let path = folder.unwrap().path().join("save.json");
            if !path.exists() {
                continue;
            }
            let file: SaveFile = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
            let released = file.body.run.get();
            let run: Run = serde_json::from_str(released).unwrap();
            let written = serde_json::to_string(&run).unwrap();
            assert_eq!(game_in(&written), game_in(released), "{}", path.display());
            checked += 1;
        }
    }
    assert!(checked > 0);
}
