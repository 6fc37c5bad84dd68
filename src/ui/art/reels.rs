//! Three reels that start fast, slow down, and stop left to right.

use std::time::Duration;

use super::font::{self, BOLD_HEIGHT, BOLD_WIDTH};
use super::three::{self, Showing};
use crate::rules::tables::rolled::{Faces, RolledGame};
use crate::ui::draw::{Area, Canvas, Ink, Look, Pixels, Rect};
use crate::ui::motion::ease_out;

/// When each reel stops, in milliseconds.
const STOPS: [u64; 3] = [700, 1050, 1400];
/// How much longer the last reel crawls when the first two match.
const SUSPENSE: u64 = 450;
const FRAMES: u32 = 30;
/// A reel's window and the distance between its digits, in pixels at the smallest size.
const WINDOW: (i32, i32) = (11, 12);
const PITCH: i32 = 12;
const INKS: [Ink; 7] = [
    Ink::Slate,
    Ink::Blue,
    Ink::Pine,
    Ink::Purple,
    Ink::Brown,
    Ink::Navy,
    Ink::Red,
];

pub fn length(faces: Faces) -> Duration {
    Duration::from_millis(STOPS[2] + if faces[0] == faces[1] { SUSPENSE } else { 0 })
}

/// How many faces a reel has still to turn.
fn to_go(showing: Showing, reel: usize) -> f32 {
    showing.motion.map_or(0.0, |timer| {
        let stop = if reel == 2 {
            timer.length
        } else {
            Duration::from_millis(STOPS[reel])
        };
        (1.0 - ease_out(timer.stepped(FRAMES).elapsed.div_duration_f32(stop)))
            * (7 + 4 * reel) as f32
    })
}

/// The face that is `turns` before the one the reel stops on.
fn face_before(showing: Showing, reel: usize, turns: i32) -> u8 {
    (i32::from(showing.faces[reel].0) - 1 - turns).rem_euclid(RolledGame::Slots.sides().into())
        as u8
        + 1
}

/// Returns where each reel is.
pub fn draw(canvas: &mut Canvas, area: Rect, showing: Showing) -> [Rect; 3] {
    let room = Pixels::covering(area);
    let scale = (room.width / (3 * WINDOW.0 + 12))
        .min(room.height / (WINDOW.1 + 2))
        .min(3);
    if scale == 0 {
        let places = three::tiles(area);
        for (reel, place) in places.into_iter().enumerate() {
            let turns = to_go(showing, reel).round() as i32;
            three::tile(
                canvas,
                place,
                face_before(showing, reel, turns),
                showing.lit[reel],
                turns > 0,
            );
        }
        return places;
    }
    // Spare height goes to taller windows, which show the faces above and below.
    let (width, rim) = (WINDOW.0 * scale, 2 * scale);
    let height = (room.height - 2 * rim).clamp(WINDOW.1 * scale, (WINDOW.1 + 8) * scale);
    let rim_above = ((room.height - height) / 2).min(rim);
    let cabinet = 3 * width + 2 * scale + 2 * rim;
    let place = area.middle(
        (cabinet + 8 * scale).min(room.width) as u16,
        (height + 2 * rim_above + 1) as u16 / 2,
    );
    let mut pixels = Pixels::covering(place);
    let left = (pixels.width - cabinet) / 2;
    if !canvas.look.is_plain() {
        machine(
            &mut pixels,
            showing,
            left,
            cabinet,
            scale,
            canvas.look.reduced_motion,
        );
    }
    let places = [0, 1, 2].map(|reel| {
        let x = left + rim + reel as i32 * (width + scale);
        pixels.paste(
            &window(showing, reel, (width, height), scale, canvas.look),
            x,
            rim_above,
        );
        place.part(x as u16, 0, width as u16, place.height)
    });
    canvas.pixels(place, &pixels);
    if canvas.look.is_plain() {
        for (place, lit) in places.into_iter().zip(showing.lit) {
            canvas.border_of(
                place,
                if lit {
                    ['╔', '╗', '╚', '╝', '=', '║']
                } else {
                    ['╭', '╮', '╰', '╯', '─', '│']
                },
                Ink::Gold,
            );
        }
    }
    places
}

/// The cabinet, its row of bulbs, and the lever.
fn machine(pixels: &mut Pixels, showing: Showing, left: i32, width: i32, scale: i32, calm: bool) {
    let height = pixels.height;
    pixels.rounded(left, 0, width, height, scale, Ink::Maroon);
    let chase = showing
        .motion
        .filter(|_| !calm)
        .map_or(0, |timer| timer.frame(5) as i32);
    for bulb in (0..(height / scale - 1) / 2).filter(|bulb| (bulb + chase) % 2 == 0) {
        for x in [left, left + width - scale] {
            pixels.rect(x, (2 * bulb + 2) * scale, scale, scale, Ink::Yellow);
        }
    }
    let pulled = showing.motion.is_some_and(|timer| timer.frame(4) == 0);
    let (pivot, x) = (height / 2 + scale, left + width + scale);
    let knob = if pulled { height - 3 * scale } else { scale };
    pixels.rect(x - scale, pivot, 2 * scale, 2 * scale, Ink::Grey);
    pixels.rect(
        x,
        knob.min(pivot),
        scale,
        (knob - pivot).abs() + scale,
        Ink::Silver,
    );
    pixels.rounded(
        x - scale / 2,
        knob,
        2 * scale,
        2 * scale,
        scale / 2,
        Ink::Red,
    );
}

fn window(
    showing: Showing,
    reel: usize,
    (width, height): (i32, i32),
    scale: i32,
    look: &Look,
) -> Pixels {
    let (mut pixels, plain) = (Pixels::new(width, height), look.is_plain());
    if !plain {
        pixels.rect(
            0,
            0,
            width,
            height,
            if showing.lit[reel] {
                Ink::Yellow
            } else {
                Ink::White
            },
        );
    }
    let to_go = to_go(showing, reel);
    let slip = (to_go.fract() * (PITCH * scale) as f32) as i32;
    for step in -1..=2 {
        let face = face_before(showing, reel, to_go as i32 + step);
        let y = (height - BOLD_HEIGHT * scale) / 2 + step * PITCH * scale - slip;
        // One ink while it spins: a blur to the eye, and far fewer bytes to the terminal.
        let ink = match (plain, to_go > 1.0, to_go == 0.0 && step != 0) {
            (true, _, true) => Ink::Paper,
            (true, _, false) => Ink::Text,
            (false, true, _) => Ink::Grey,
            (false, _, true) => Ink::Silver,
            _ => INKS[usize::from(face - 1)],
        };
        if look.ascii {
            // Without half blocks a pixel is a whole cell high.
            let (digit, scale) = (face.to_string(), 2 * scale);
            let y = y + (BOLD_HEIGHT * scale / 2 - font::SMALL_HEIGHT * scale) / 2;
            font::write(
                &mut pixels,
                &digit,
                (width - font::width(&digit) * scale) / 2,
                y,
                scale,
                ink,
            );
        } else {
            pixels.stamp(
                font::bold_digit(face),
                (width - BOLD_WIDTH * scale) / 2,
                y,
                scale,
                ink,
            );
        }
    }
    pixels
}
