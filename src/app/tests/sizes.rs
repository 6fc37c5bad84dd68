//! Every scene, as snapshots and at every kind of size. `SCENE=text` in the environment keeps to
//! the scenes with that text in their names; `INSTA_UPDATE=always` accepts the snapshots as they
//! are now.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use rayon::prelude::*;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::player::{Player, Shot};
use super::scenes::{self, Scene};
use crate::store::Depth;
use crate::text::Lang;
use crate::ui::dashboard::{Areas, Dashboard};
use crate::ui::motion::FOREVER;

fn chosen() -> Vec<Scene> {
    let wanted = std::env::var("SCENE").unwrap_or_default();
    scenes::all()
        .into_iter()
        .filter(|(name, _)| name.contains(&wanted))
        .collect()
}

fn speaking(mut player: Player, lang: Lang) -> Player {
    player.configure(|settings| settings.lang = Some(lang));
    // A change of language starts the dialogue again, but must not move an animation on.
    if let Some(play) = &mut player.app.world.play {
        play.dialogue.tick(FOREVER);
    }
    player
}

/// Taken without colour, where pictures show as shades and not as backgrounds.
#[test]
fn snapshots() {
    for (name, scene) in chosen() {
        let mut frames = String::new();
        for &lang in Lang::ALL {
            for (width, height) in [(40, 12), (80, 24), (120, 32)] {
                let mut player = scene();
                player.shot(width, height);
                let mut player = speaking(player, lang);
                player.configure(|settings| settings.colours = Some(Depth::None));
                frames += &format!("== {} {width}x{height}\n{}", lang.code(), player.screen());
            }
        }
        insta::with_settings!({ snapshot_path => "../../../tests/snapshots", prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, frames);
        });
    }
}

/// What is wrong with a frame: text cut short, half a wide character, or a broken border.
pub fn faults(player: &Player, shot: &Shot) -> Vec<String> {
    let buffer = &shot.buffer;
    let mut faults = shot.faults.clone();
    let size = buffer.area.as_size();
    if !Areas::fit_in(size) {
        return Vec::new();
    }
    for row in buffer.content.chunks(size.width.into()) {
        let wide = |x: usize| row[x].symbol().len() > 2 && row[x].symbol().width() == 2;
        let halved = (0..row.len()).find(|&x| match row[x].symbol() {
            "" => x == 0 || !wide(x - 1),
            _ => {
                wide(x)
                    && !row
                        .get(x + 1)
                        .is_some_and(|next| next.symbol().trim().is_empty())
            }
        });
        faults.extend(halved.map(|x| format!("half a character in column {x}")));
    }
    let world = &player.app.world;
    if let Some(play) = world
        .play
        .as_ref()
        .filter(|_| player.app.pages.is_empty() && world.warning.is_none())
    {
        let layout = Dashboard { world, play }.areas();
        let boxed = [
            layout.status,
            layout.left,
            layout.stage,
            layout.chart,
            layout.right,
            layout.dialogue,
        ];
        faults.extend(
            boxed
                .into_iter()
                .filter(|area| area.height > 2 && !has_sides(buffer, *area))
                .map(|area| format!("broken border round {area}")),
        );
    }
    faults
}

fn has_sides(buffer: &Buffer, area: Rect) -> bool {
    let is_stroke = |x, y| ["│", "╭", "╮", "╰", "╯", "|", "+"].contains(&buffer[(x, y)].symbol());
    area.is_empty()
        || (area.top()..area.bottom())
            .all(|y| is_stroke(area.left(), y) && is_stroke(area.right() - 1, y))
}

/// Both sides of every size at which the layout changes, and the extremes.
#[rustfmt::skip]
const SIZES: &[(u16, u16)] = &[
    (0, 0), (1, 1), (0, 30), (100, 0), (2, 50), (39, 12), (40, 11), (13, 7),
    (40, 12), (41, 13), (45, 14), (47, 15), (53, 17), (60, 19), (40, 20), (64, 21), (75, 23), (76, 20), (76, 23), (77, 18),
    (80, 24), (81, 25), (40, 60), (99, 27), (100, 24), (119, 35), (120, 31), (120, 32), (133, 36), (159, 47), (160, 48),
    (200, 12), (200, 60), (500, 150),
];

#[test]
fn nothing_is_cut_off_or_broken_at_any_size() {
    let sweep = |(name, scene): Scene| {
        let mut found = Vec::new();
        for (lang, ascii) in [
            (Lang::En, false),
            (Lang::Ko, false),
            (Lang::En, true),
            (Lang::Ko, true),
        ] {
            let mut player = speaking(scene(), lang);
            player.configure(|settings| settings.ascii = Some(ascii));
            let has_hangul = lang == Lang::Ko || name.ends_with("typing");
            let is_safe =
                |symbol: char| symbol.is_ascii() || (has_hangul && symbol.width() == Some(2));
            for &(width, height) in SIZES
                .iter()
                .filter(|(width, _)| *width < 500 || (lang == Lang::Ko && !ascii))
            {
                let shot = player.shot(width, height);
                let stray = ascii && !shot.text().chars().all(is_safe);
                let faults = faults(&player, &shot)
                    .into_iter()
                    .chain(stray.then(|| "not ASCII".to_owned()));
                found.extend(faults.take(1).map(|fault| {
                    format!("{name} {lang:?} ascii={ascii} {width}x{height}: {fault}")
                }));
            }
        }
        found.truncate(6);
        found
    };
    let found: Vec<String> = chosen().into_par_iter().flat_map(sweep).collect();
    assert!(found.is_empty(), "{}", found.join("\n"));
}

/// For comparing every screen before and after a change, with `diff -r`.
#[test]
#[ignore = "writes to the folder named by FRAMES"]
fn write_every_frame() {
    let folder = std::path::PathBuf::from(std::env::var_os("FRAMES").expect("FRAMES is not set"));
    std::fs::create_dir_all(&folder).unwrap();
    chosen().into_par_iter().for_each(|(name, scene)| {
        for &lang in Lang::ALL {
            for (width, height) in [(40, 12), (60, 19), (80, 24), (120, 32), (200, 60)] {
                let mut player = scene();
                player.shot(width, height);
                let mut player = speaking(player, lang);
                let frame = format!("{name}.{}.{width}x{height}", lang.code());
                let write =
                    |kind, text| std::fs::write(folder.join(format!("{frame}.{kind}")), text);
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
