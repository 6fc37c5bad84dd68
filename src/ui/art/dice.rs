//! Three dice that bounce, tumble and come to rest, left to right.

use std::time::Duration;

use super::three::{self, Showing};
use crate::rules::tables::rolled::Faces;
use crate::ui::draw::{Area, Canvas, Ink, Pixels, Rect};
use crate::ui::motion::{Timer, scatter};

/// When each die comes to rest, in milliseconds.
const STOPS: [u64; 3] = [520, 740, 1000];
/// How much longer the last die teeters when the first two match.
const SUSPENSE: u64 = 450;
const FRAMES: u32 = 14;

/// The cells of a 3×3 grid that hold a pip, for each face.
const PIPS: [&[i32]; 6] = [
    &[4],
    &[2, 6],
    &[2, 4, 6],
    &[0, 2, 6, 8],
    &[0, 2, 4, 6, 8],
    &[0, 2, 3, 5, 6, 8],
];

pub fn length(faces: Faces) -> Duration {
    Duration::from_millis(STOPS[2] + if faces[0] == faces[1] { SUSPENSE } else { 0 })
}

/// One die at one moment.
struct Pose {
    face: u8,
    /// How high it is, from 0 to 1; `None` at rest.
    lift: Option<f32>,
    /// Whether it is seen half turned.
    on_edge: bool,
}

fn pose(showing: Showing, die: usize) -> Pose {
    let stop = |timer: Timer| {
        if die == 2 {
            timer.length
        } else {
            Duration::from_millis(STOPS[die])
        }
    };
    let Some(timer) = showing.motion.filter(|timer| timer.elapsed < stop(*timer)) else {
        return Pose {
            face: showing.faces[die].0,
            lift: None,
            on_edge: false,
        };
    };
    let through = timer.stepped(FRAMES).elapsed.div_duration_f32(stop(timer));
    let turn = timer.frame(FRAMES) + die as u32;
    let bounce = (through * (2.0 + die as f32) * std::f32::consts::PI)
        .cos()
        .abs()
        * (1.0 - through);
    Pose {
        face: (scatter(turn, die as u32) % 6) as u8 + 1,
        lift: Some(bounce),
        on_edge: turn % 2 == 1,
    }
}

/// Returns where each die is.
pub fn draw(canvas: &mut Canvas, area: Rect, showing: Showing) -> [Rect; 3] {
    let fits = |side: &u16| 3 * side + 4 <= area.width && side / 2 <= area.height;
    let side = [36, 28, 22, 14, 10].into_iter().find(fits);
    let places = match side {
        Some(side) if !canvas.look.ascii => three::places(
            area,
            side,
            side / 2,
            ((area.width - 3 * side) / 4).clamp(2, side / 4 + 1),
        ),
        Some(side) => three::places(
            area,
            if side < 14 { 11 } else { 13 },
            if side < 14 { 5 } else { 7 },
            1,
        ),
        None => three::tiles(area),
    };
    for (die, place) in places.into_iter().enumerate() {
        let (pose, lit) = (pose(showing, die), showing.lit[die]);
        match side {
            None => three::tile(canvas, place, pose.face, lit, pose.lift.is_some()),
            Some(_) if canvas.look.ascii => outlined(canvas, place, &pose, lit),
            Some(_) => solid(
                canvas,
                Rect {
                    y: area.y,
                    height: place.bottom() - area.y,
                    ..place
                },
                &pose,
                lit,
            ),
        }
    }
    places
}

fn pips(face: u8) -> impl Iterator<Item = (i32, i32)> {
    PIPS.get(usize::from(face).wrapping_sub(1))
        .copied()
        .unwrap_or_default()
        .iter()
        .map(|cell| (cell % 3 - 1, cell / 3 - 1))
}

/// A die standing at the bottom of `column`, whose height it may bounce in.
fn solid(canvas: &mut Canvas, column: Rect, pose: &Pose, lit: bool) {
    let mut pixels = Pixels::covering(column);
    let side = pixels.width;
    let headroom = (pixels.height - side).min(side / 2);
    let lift = pose
        .lift
        .filter(|_| !canvas.look.reduced_motion)
        .map_or(0, |lift| (lift * headroom as f32) as i32);
    let squeeze = if pose.on_edge && !canvas.look.reduced_motion {
        side / 7
    } else {
        0
    };
    let (top, corner) = (pixels.height - side - lift, (side / 11).max(1));
    let (body, shade) = if lit {
        (Ink::Yellow, Ink::Orange)
    } else {
        (Ink::White, Ink::Silver)
    };
    pixels.rounded(squeeze, top, side - 2 * squeeze, side, corner, shade);
    pixels.rounded(
        squeeze,
        top,
        side - 2 * squeeze - side / 14,
        side - side / 14,
        corner,
        body,
    );
    // As on Korean dice, the one is large, and the one and the four are red.
    let pip = side / 6 + side / 6 % 2;
    let (pip, pitch) = (if pose.face == 1 { pip + 2 } else { pip }, side * 3 / 10);
    let ink = if matches!(pose.face, 1 | 4) && !canvas.look.is_plain() {
        Ink::Red
    } else {
        Ink::Black
    };
    for (across, down) in pips(pose.face) {
        pixels.disc(
            (side - pip) / 2 + across * (pitch - squeeze),
            top + (side - pip) / 2 + down * pitch,
            pip,
            ink,
        );
    }
    canvas.pixels(column, &pixels);
}

fn outlined(canvas: &mut Canvas, place: Rect, pose: &Pose, lit: bool) {
    let ink = if lit { Ink::Gold } else { Ink::Text };
    let inside = canvas.border_of(
        place,
        ['.', '.', '\'', '\'', if lit { '=' } else { '-' }, '|'],
        ink,
    );
    for (across, down) in pips(pose.face) {
        let (x, y) = (
            i32::from(inside.width / 2) + across * 3,
            i32::from(inside.height / 2) + down * i32::from(inside.height / 2),
        );
        canvas.repeat(
            inside.part(x as u16, y as u16, 1, 1),
            if pose.lift.is_some() { 'o' } else { '@' },
            ink.bold(),
        );
    }
}
