//! Lottery balls, rolling in one by one.

use super::font;
use crate::rules::lottery::{PICKS, TicketNumbers};
use crate::ui::draw::{Align, Area, Canvas, Ink, Pixels, Rect};
use crate::ui::motion::{Timer, ease_out};

/// A ball's colour goes by its ten, as in the national lottery.
const INKS: [Ink; 5] = [Ink::Yellow, Ink::Sky, Ink::Pink, Ink::Silver, Ink::Green];

pub fn ink(number: u8) -> Ink {
    INKS[usize::from(number.saturating_sub(1) / 10) % INKS.len()]
}

/// How far ball `at` has come, from 0 (not yet drawn) to 1 (at rest).
pub fn arrival(motion: Option<Timer>, at: usize) -> f32 {
    motion.map_or(1.0, |timer| {
        (timer.stepped(20).progress() * (PICKS as f32 + 0.5) - at as f32).clamp(0.0, 1.0)
    })
}

pub fn draw(canvas: &mut Canvas, area: Rect, numbers: TicketNumbers, motion: Option<Timer>) {
    let count = PICKS as i32;
    let room = Pixels::covering(area);
    let most = (room.width / count - 1).min(room.height);
    let scale = (most / 11).clamp(1, 3);
    // As odd as the digits are wide, so that they sit in the middle.
    let size = most.min(13 * scale);
    let size = size - (size - scale).rem_euclid(2);
    if size < 9 || canvas.look.is_plain() {
        let mut row = area.middle(6 * count as u16, 3);
        for (at, number) in numbers.get().into_iter().enumerate() {
            let (place, drawn) = (row.cut_left(6), arrival(motion, at) > 0.5);
            let inside = if place.height < 3 {
                place
            } else {
                canvas.border(place, if drawn { Ink::Gold } else { Ink::Border })
            };
            canvas.aligned(
                inside,
                Align::Center,
                &if drawn {
                    format!("{number:02}")
                } else {
                    "··".to_owned()
                },
                Ink::Text.bold(),
            );
        }
        return;
    }
    let mut pixels = room;
    let pitch = (pixels.width / count).min(size + 2 * scale);
    let (left, rest) = (
        (pixels.width - pitch * (count - 1) - size) / 2,
        (pixels.height - size) / 2,
    );
    for (at, number) in numbers.get().into_iter().enumerate() {
        let (x, arrival) = (left + at as i32 * pitch, arrival(motion, at));
        ball(&mut pixels, x, rest, size, Ink::Slate);
        if arrival > 0.0 {
            let y = rest - ((1.0 - ease_out(arrival)) * (rest + size) as f32) as i32;
            let digits = number.to_string();
            ball(&mut pixels, x, y, size, ink(number));
            let (across, down) = (
                size - font::width(&digits) * scale,
                size - font::SMALL_HEIGHT * scale,
            );
            font::write(
                &mut pixels,
                &digits,
                x + across / 2,
                y + down / 2,
                scale,
                Ink::Black,
            );
        }
    }
    canvas.pixels(area, &pixels);
}

/// A small disc would have no room for two digits.
fn ball(pixels: &mut Pixels, x: i32, y: i32, size: i32, ink: Ink) {
    if size < 11 {
        pixels.rounded(x, y, size, size, 2, ink)
    } else {
        pixels.disc(x, y, size, ink)
    }
}
