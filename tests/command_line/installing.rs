//! The script that comes in the archives for Linux and macOS.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Finished, Home, binary};

/// A folder laid out as an archive is, with a space in its name.
fn unpacked() -> Home {
    let home = Home::new();
    home.run("man game/man/man1", "");
    home.run("man game/man/ko/man1 --lang ko", "");
    fs::create_dir(home.path("game/completions")).unwrap();
    for name in ["lastwon", "_lastwon", "lastwon.fish"] {
        fs::write(home.path("game/completions").join(name), name).unwrap();
    }
    fs::copy(binary(), home.path("game/lastwon")).unwrap();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/packaging/install.sh");
    fs::copy(script, home.path("game/install.sh")).unwrap();
    fs::rename(home.path("game"), home.path("last won")).unwrap();
    home
}

fn install(home: &Home, args: &[&str]) -> Finished {
    let mut command = home.command("sh");
    command.env("HOME", home.path("my home"));
    Finished::of(command.arg("last won/install.sh").args(args), "")
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .flat_map(|entry| files_under(&entry.unwrap().path()))
            .collect(),
        Err(_) => vec![path.to_owned()],
    }
}

#[test]
fn it_installs_a_game_that_runs_and_removes_nothing_else_with_it() {
    let home = unpacked();
    let local = home.path("my home/.local");
    let save = local.join("share/lastwon/records.json");
    fs::create_dir_all(save.parent().unwrap()).unwrap();
    fs::write(&save, "").unwrap();

    let installed = install(&home, &[]);
    let game = local.join("bin/lastwon");
    let game = game.to_str().unwrap();
    assert!(installed.out.contains(game), "{installed:?}");
    let version = Finished::of(home.command(game).arg("--version"), "");
    assert!(version.out.contains(env!("CARGO_PKG_VERSION")));
    assert!(local.join("share/man/ko/man1/lastwon-plain.1").is_file());
    assert!(local.join("share/zsh/site-functions/_lastwon").is_file());

    assert_eq!(install(&home, &["--uninstall"]).status, Some(0));
    assert_eq!(files_under(&local), [save]);
}

#[test]
fn it_takes_one_folder_and_does_nothing_with_anything_else() {
    let home = unpacked();
    for wrong in [
        &["--prefix"][..],
        &["one", "two"],
        &[""],
        &["one", "--uninstall"],
    ] {
        assert_eq!(install(&home, wrong).status, Some(2), "{wrong:?}");
    }
    assert!(!home.path("my home").exists() && !home.path("one").exists());
    assert_eq!(install(&home, &["else where"]).status, Some(0));
    assert!(home.path("else where/bin/lastwon").is_file());
}
