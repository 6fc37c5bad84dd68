//! Three reels that start fast, slow down, and stop left to right.

use ratatui::symbols::border;

use super::font::{self, BOLD_HEIGHT, BOLD_WIDTH, SMALL_HEIGHT};
use super::roll::{Roll, Stops, Tile};
use crate::rules::tables::rolled::RolledGame;
use crate::ui::motion::{Timer, ease_out};
use crate::ui::prelude::*;

const FRAMES_A_SECOND: u32 = 30;
// In pixels at the smallest scale: a reel's window, and the distance from one face to the next.
const WINDOW_WIDTH: i32 = 11;
const WINDOW_HEIGHT: i32 = 12;
const PITCH: i32 = 12;
const FACE_INKS: [Ink; 7] = [
    Ink::Slate,
    Ink::Blue,
    Ink::Pine,
    Ink::Purple,
    Ink::Brown,
    Ink::Navy,
    Ink::Red,
];
/// `=` still differs from the other windows' edges under `--ascii`, and `═` would not.
const LIT_BORDER: border::Set = border::Set {
    horizontal_top: "=",
    horizontal_bottom: "=",
    ..border::DOUBLE
};

/// The paint of a reel's face, from 1 to 7.
pub fn face_ink(face: u8) -> Ink {
    FACE_INKS[usize::from(face - 1) % FACE_INKS.len()]
}

/// As large as they fit: in a slot machine, in frames if there is no colour, or else as [`Tile`]s.
pub struct Reels<'a> {
    pub roll: Roll,
    pub look: &'a Look,
}

impl Reels<'_> {
    pub const STOPS: Stops = Stops([700, 1050, 1400]);

    /// Where each reel is.
    pub fn places(area: Rect) -> [Rect; 3] {
        Cabinet::fitting(area).map_or(Tile::places(area), |cabinet| cabinet.places())
    }

    /// How many faces `reel` has still to turn.
    fn turns_left(&self, reel: usize) -> f32 {
        let Some(timer) = self.roll.motion else {
            return 0.0;
        };
        let elapsed = timer.stepped(FRAMES_A_SECOND).elapsed;
        let progress = elapsed.div_duration_f32(Self::STOPS.of(reel, timer));
        (1.0 - ease_out(progress)) * (7 + 4 * reel) as f32
    }

    /// The face that is `turns` before the one that `reel` stops on.
    fn face_before(&self, reel: usize, turns: i32) -> u8 {
        let index = i32::from(self.roll.faces[reel].0) - 1 - turns;
        index.rem_euclid(RolledGame::Slots.sides().into()) as u8 + 1
    }

    fn tile(&self, reel: usize) -> Tile {
        let turns = self.turns_left(reel).round() as i32;
        Tile {
            face: self.face_before(reel, turns),
            is_lit: self.roll.lit[reel],
            is_moving: turns > 0,
        }
    }

    /// What shows of `reel` through its window.
    fn window(&self, reel: usize, cabinet: &Cabinet) -> Pixels {
        let scale = cabinet.scale;
        let is_plain = self.look.is_plain();
        let mut pixels = Pixels::new(WINDOW_WIDTH * scale, cabinet.window_height);
        if !is_plain {
            let is_lit = self.roll.lit[reel];
            let paper = if is_lit { Ink::Yellow } else { Ink::White };
            pixels.rect(0, 0, pixels.width, pixels.height, paper);
        }
        let turns = self.turns_left(reel);
        let slip = (turns.fract() * (PITCH * scale) as f32) as i32;
        let top = (pixels.height - BOLD_HEIGHT * scale) / 2 - slip;
        for step in -1..=2 {
            let face = self.face_before(reel, turns as i32 + step);
            let has_missed = turns == 0.0 && step != 0;
            let ink = if is_plain {
                if has_missed { Ink::Paper } else { Ink::Text }
            } else if turns > 1.0 {
                // One ink while it spins: a blur to the eye, and far fewer bytes to the terminal.
                Ink::Grey
            } else if has_missed {
                Ink::Silver
            } else {
                face_ink(face)
            };
            let y = top + step * PITCH * scale;
            if self.look.ascii {
                // Without half blocks a pixel is a whole cell high: the small font, twice the size.
                let digit = face.to_string();
                let x = (pixels.width - font::width(&digit) * 2 * scale) / 2;
                let y = y + (BOLD_HEIGHT - 2 * SMALL_HEIGHT) * scale / 2;
                font::write(&mut pixels, &digit, x, y, 2 * scale, ink);
            } else {
                let x = (pixels.width - BOLD_WIDTH * scale) / 2;
                pixels.stamp(font::bold_digit(face), x, y, scale, ink);
            }
        }
        pixels
    }
}

impl Widget for Reels<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Some(cabinet) = Cabinet::fitting(area) else {
            for (reel, place) in Tile::places(area).into_iter().enumerate() {
                self.tile(reel).render(place, buf);
            }
            return;
        };
        let mut pixels = Pixels::covering(cabinet.area);
        if !self.look.is_plain() {
            cabinet.paint(&mut pixels, self.roll.motion, self.look);
        }
        for reel in 0..3 {
            let window = self.window(reel, &cabinet);
            pixels.paste(&window, cabinet.window_left(reel), cabinet.window_top);
        }
        PixelArt::new(&pixels, self.look).render(cabinet.area, buf);
        if self.look.is_plain() {
            for (place, is_lit) in cabinet.places().into_iter().zip(self.roll.lit) {
                let strokes = if is_lit { LIT_BORDER } else { border::ROUNDED };
                rounded(Ink::Gold).border_set(strokes).render(place, buf);
            }
        }
    }
}

/// The slot machine round the reels. Its measures are in pixels from the top left of `area`.
struct Cabinet {
    /// It has room for the lever at the right, and as much at the left.
    area: Rect,
    scale: i32,
    left: i32,
    width: i32,
    window_top: i32,
    window_height: i32,
}

impl Cabinet {
    /// The largest that fits in the middle of `area`, if any does.
    fn fitting(area: Rect) -> Option<Self> {
        let across = i32::from(area.width);
        let down = 2 * i32::from(area.height);
        let widest = across / (3 * WINDOW_WIDTH + 12);
        let scale = widest.min(down / (WINDOW_HEIGHT + 2)).min(3);
        if scale == 0 {
            return None;
        }
        let rim = 2 * scale;
        let width = 3 * WINDOW_WIDTH * scale + 2 * scale + 2 * rim;
        // Spare height goes to taller windows, which show the faces above and below.
        let least = WINDOW_HEIGHT * scale;
        let window_height = (down - 2 * rim).clamp(least, least + 8 * scale);
        let window_top = ((down - window_height) / 2).min(rim);
        let rows = (window_height + 2 * window_top + 1) / 2;
        let area = middle(area, (width + 8 * scale) as u16, rows as u16);
        Some(Self {
            area,
            scale,
            left: (i32::from(area.width) - width) / 2,
            width,
            window_top,
            window_height,
        })
    }

    fn window_left(&self, reel: usize) -> i32 {
        self.left + (2 + reel as i32 * (WINDOW_WIDTH + 1)) * self.scale
    }

    fn places(&self) -> [Rect; 3] {
        [0, 1, 2].map(|reel| Rect {
            x: self.area.x + self.window_left(reel) as u16,
            width: (WINDOW_WIDTH * self.scale) as u16,
            ..self.area
        })
    }

    /// The body, the bulbs that chase down its sides, and the lever.
    fn paint(&self, pixels: &mut Pixels, motion: Option<Timer>, look: &Look) {
        let scale = self.scale;
        let height = pixels.height;
        let right = self.left + self.width;
        pixels.rounded(self.left, 0, self.width, height, scale, Ink::Maroon);
        let first_lit = match motion {
            Some(timer) if !look.reduced_motion => timer.frame(5) as i32 % 2,
            _ => 0,
        };
        for bulb in (first_lit..(height / scale - 1) / 2).step_by(2) {
            for x in [self.left, right - scale] {
                pixels.rect(x, (2 * bulb + 2) * scale, scale, scale, Ink::Yellow);
            }
        }

        let is_pulled = motion.is_some_and(|timer| timer.frame(4) == 0);
        let knob = if is_pulled { height - 3 * scale } else { scale };
        let pivot = height / 2 + scale;
        let rod = (knob - pivot).abs() + scale;
        let x = right + scale;
        let size = 2 * scale;
        pixels.rect(right, pivot, size, size, Ink::Grey);
        pixels.rect(x, knob.min(pivot), scale, rod, Ink::Silver);
        pixels.rounded(x - scale / 2, knob, size, size, scale / 2, Ink::Red);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tables::rolled::Face;
    use crate::ui::testing::{draw, look};

    #[test]
    fn without_colour_a_lit_reel_has_a_frame_of_its_own() {
        let roll = Roll {
            faces: [7, 7, 1].map(Face),
            motion: None,
            lit: [true, true, false],
        };
        let look = &look();
        let rows = draw(45, 7, |area, buf| Reels { roll, look }.render(area, buf));
        let expected = [
            "     ╔=========╗ ╔=========╗ ╭─────────╮",
            "     ║ ▄▄▄▄▄▄▄ ║ ║ ▄▄▄▄▄▄▄ ║ │    ▄▄   │",
            "     ║ ▀▀▀▀███ ║ ║ ▀▀▀▀███ ║ │  ▄███   │",
            "     ║   ▄██▀  ║ ║   ▄██▀  ║ │    ██   │",
            "     ║  ▄██▀   ║ ║  ▄██▀   ║ │    ██   │",
            "     ║  ▀▀▀    ║ ║  ▀▀▀    ║ │  ▀▀▀▀▀▀ │",
            "     ╚=========╝ ╚=========╝ ╰─────────╯",
        ];
        assert_eq!(rows, expected);
    }
}
