//! One whole frame of each scene, and a few in colour. `INSTA_UPDATE=always` accepts them as they
//! are now.

use std::path::PathBuf;
use std::{env, fs};

use rayon::prelude::*;

use super::player::Player;
use super::scenes;
use crate::store::Depth;
use crate::text::Lang;

fn staged(scene: fn() -> Player, lang: Lang, width: u16, height: u16) -> Player {
    let mut player = scene();
    player.shot(width, height);
    player.speaking(lang)
}

fn assert_snapshot(name: &str, frame: String) {
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path("../../../tests/snapshots");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, frame));
}

/// Without colour, pictures show as shades and not as backgrounds.
#[test]
fn every_scene() {
    for (name, scene) in scenes::all() {
        let mut player = staged(scene, Lang::En, 80, 24);
        player.configure(|settings| settings.colours = Some(Depth::None));
        assert_snapshot(name, player.screen());
    }
}

#[test]
fn a_few_in_colour() {
    for (name, scene) in scenes::all() {
        let (width, height) = match name {
            "dice" | "poker-chosen" | "pause" => (40, 12),
            "campaign-nudge" => (120, 32),
            _ => continue,
        };
        let shot = staged(scene, Lang::Ko, width, height).shot(width, height);
        assert_snapshot(&format!("{name}-in-colour"), shot.colours());
    }
}

/// For comparing every screen before and after a change, with `diff -r`.
#[test]
#[ignore = "writes to the folder named by FRAMES"]
fn write_every_frame() {
    let folder = PathBuf::from(env::var_os("FRAMES").expect("FRAMES is not set"));
    fs::create_dir_all(&folder).unwrap();
    scenes::all().into_par_iter().for_each(|(name, scene)| {
        for &lang in Lang::ALL {
            for (width, height) in [(40, 12), (60, 19), (80, 24), (120, 32), (200, 60)] {
                let mut player = staged(scene, lang, width, height);
                let frame = format!("{name}.{}.{width}x{height}", lang.code());
                let write = |kind, text| fs::write(folder.join(format!("{frame}.{kind}")), text);
                let shot = player.shot(width, height);
                write("colours", shot.colours()).unwrap();
                write("clicks", shot.clicks()).unwrap();
                player.configure(|settings| settings.colours = Some(Depth::None));
                write("text", player.screen()).unwrap();
                player.configure(|settings| settings.ascii = Some(true));
                write("ascii", player.screen()).unwrap();
            }
        }
    });
}
