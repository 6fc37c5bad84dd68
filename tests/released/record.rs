//! Has a release write its own part of the corpus. `docs/architecture.md` says how.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::game::{self, Game};
use crate::release::{Release, SavedRun, leaves};

#[test]
#[ignore = "writes to tests/released/corpus"]
fn record_new_releases() {
    let binary = std::env::var_os("LASTWON_RELEASED").expect("the path of the released binary");
    for folder in Release::folders()
        .iter()
        .filter(|folder| !folder.join("fields.txt").exists())
    {
        record(folder, Path::new(&binary));
    }
}

fn record(folder: &Path, binary: &Path) {
    let runs = SavedRun::all_in(folder);
    let mut fields = BTreeSet::new();
    let mut replies_by_run = Vec::new();
    for run in &runs {
        let script = run.script();
        let game = Game::at(binary);
        let mut replies = game.play(&script.flags, script.before_save());
        game::copy_save(&game.unfinished(), &run.save());
        replies.extend(game.play("--continue", script.after_save()));
        fs::copy(game.finished().join("save.json"), run.ending()).unwrap();
        fields.extend(
            replies
                .iter()
                .flat_map(leaves)
                .map(|leaf| leaf.field + "\n"),
        );
        replies_by_run.push(replies);
    }
    fs::write(folder.join("fields.txt"), String::from_iter(fields)).unwrap();

    let release = Release::open(folder.to_owned());
    for (run, replies) in runs.iter().zip(replies_by_run) {
        let mut script = run.script();
        for (line, reply) in script.lines.iter_mut().zip(&replies) {
            line.digest = Some(release.digest(reply));
        }
        fs::write(run.script_file(), script.to_string()).unwrap();
    }

    let game = Game::at(binary);
    for script in runs.iter().map(SavedRun::script) {
        game.play(&script.flags, &script.lines);
    }
    fs::copy(game.home().join("records.json"), release.records()).unwrap();

    let commands = fs::read_to_string(release.printed()).unwrap();
    let answered =
        |args: &str| serde_json::json!([args, Game::at(binary).json(args)]).to_string() + "\n";
    fs::write(
        release.printed(),
        commands.lines().map(answered).collect::<String>(),
    )
    .unwrap();
}
