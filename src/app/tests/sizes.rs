//! Every scene at every kind of size, in both languages and in ASCII.

use ratatui::buffer::CellWidth;
use ratatui::prelude::*;
use rayon::prelude::*;
use unicode_width::UnicodeWidthChar;

use super::player::Player;
use super::scenes::{self, NamedScene};
use super::shot::Shot;
use crate::text::Lang;
use crate::ui::Place;
use crate::ui::dashboard::{Areas, Dashboard};

/// What is wrong with a frame: text cut short, a control character, half a wide one, or a broken
/// border.
pub fn faults(player: &Player, shot: &Shot) -> Vec<String> {
    let buffer = &shot.buffer;
    if !Areas::fit_in(buffer.area.as_size()) {
        return Vec::new();
    }
    let mut faults = shot.faults.clone();
    for at in buffer.area.positions() {
        let is_spare = |x| {
            buffer
                .cell((x, at.y))
                .is_some_and(|next| next.symbol() == " ")
        };
        let cell = &buffer[at];
        if cell.symbol().starts_with(char::is_control) {
            faults.push(format!("a control character at {at}"));
        } else if cell.cell_width() > 1 && !is_spare(at.x + 1) {
            faults.push(format!("half a character at {at}"));
        }
    }
    let world = &player.app.world;
    if let Some(play) = &world.play
        && player.app.pages.is_empty()
        && world.warning.is_none()
    {
        let mut all = Dashboard { world, play }.areas();
        if let Place::Led(_) = play.place {
            // That stage has no border of its own.
            all.stage = Rect::ZERO;
        }
        for area in [
            all.status,
            all.left,
            all.stage,
            all.chart,
            all.right,
            all.dialogue,
        ] {
            if area.height > 2 && area.width > 0 && !has_sides(buffer, area) {
                faults.push(format!("broken border round {area}"));
            }
        }
    }
    faults
}

fn has_sides(buffer: &Buffer, area: Rect) -> bool {
    let is_stroke = |x, y| ["│", "╭", "╮", "╰", "╯", "|", "+"].contains(&buffer[(x, y)].symbol());
    (area.top()..area.bottom()).all(|y| is_stroke(area.left(), y) && is_stroke(area.right() - 1, y))
}

/// Both sides of every size at which the layout changes, and the extremes.
#[rustfmt::skip]
const SIZES: &[(u16, u16)] = &[
    (0, 0), (1, 1), (0, 30), (100, 0), (2, 50), (39, 12), (40, 11), (13, 7),
    (40, 12), (41, 13), (45, 14), (47, 15), (53, 17), (60, 19), (40, 20), (64, 21), (75, 23),
    (76, 20), (76, 23), (77, 18), (80, 24), (81, 25), (40, 60), (99, 27), (100, 24), (119, 35),
    (120, 31), (120, 32), (133, 36), (159, 47), (160, 48), (200, 12), (200, 60), (500, 150),
];

/// The first fault of a scene at any size.
fn sweep((name, scene): NamedScene, lang: Lang, ascii: bool) -> Option<String> {
    // The scenes share most of their layouts, and solving them is half the work.
    Layout::init_cache(100_000.try_into().unwrap());
    let mut player = scene().speaking(lang);
    player.configure(|settings| settings.ascii = Some(ascii));
    let has_hangul = lang == Lang::Ko || name.ends_with("typing");
    let is_safe = |symbol: char| symbol.is_ascii() || (has_hangul && symbol.width() == Some(2));
    for &(width, height) in SIZES {
        // The largest takes as long as all the rest, so it is drawn once.
        if width == 500 && (lang == Lang::En || ascii) {
            continue;
        }
        let shot = player.shot(width, height);
        let mut faults = faults(&player, &shot);
        if ascii && !shot.text().chars().all(is_safe) {
            faults.push("not ASCII".to_owned());
        }
        if let Some(fault) = faults.first() {
            return Some(format!(
                "{name} {lang:?} ascii={ascii} {width}x{height}: {fault}"
            ));
        }
    }
    None
}

#[test]
fn nothing_is_cut_off_or_broken_at_any_size() {
    for &lang in Lang::ALL {
        for ascii in [false, true] {
            let scenes = scenes::all().into_par_iter();
            let found: Vec<_> = scenes
                .filter_map(|scene| sweep(scene, lang, ascii))
                .collect();
            assert!(found.is_empty(), "{}", found.join("\n"));
        }
    }
}
