//! Lottery balls, rolling in one by one.

use super::font;
use crate::rules::lottery::PICKS;
use crate::ui::motion::{Timer, ease_out};
use crate::ui::prelude::*;

const FRAMES_A_SECOND: u32 = 20;
const BOX_WIDTH: u16 = 6;

/// As large as they fit, or as numbers in boxes where there is no room or no colour.
pub struct Balls<'a> {
    pub numbers: [u8; PICKS],
    /// While they are still coming out of the machine.
    pub motion: Option<Timer>,
    pub look: &'a Look,
}

impl Balls<'_> {
    /// A ball's colour goes by its ten, as in the national lottery.
    pub fn ink(number: u8) -> Ink {
        const INKS: [Ink; 5] = [Ink::Yellow, Ink::Sky, Ink::Pink, Ink::Silver, Ink::Green];
        INKS[usize::from(number.saturating_sub(1) / 10) % INKS.len()]
    }

    /// Whether `number` is one of the balls, and has come far enough to be read.
    pub fn is_out(&self, number: u8) -> bool {
        let index = self.numbers.iter().position(|ball| *ball == number);
        index.is_some_and(|index| self.progress(index) > 0.5)
    }

    /// How far ball `index` has come, from 0 (not yet drawn) to 1 (at rest).
    fn progress(&self, index: usize) -> f32 {
        let timer = self.motion.unwrap_or_default().stepped(FRAMES_A_SECOND);
        (timer.progress() * (PICKS as f32 + 0.5) - index as f32).clamp(0.0, 1.0)
    }

    /// The columns that each ball takes.
    pub fn columns(area: Rect, look: &Look) -> [Rect; PICKS] {
        let Some(row) = BallRow::fitting(area, look) else {
            let row = middle(area, BOX_WIDTH * PICKS as u16, 3);
            return Layout::horizontal([BOX_WIDTH; PICKS]).areas(row);
        };
        std::array::from_fn(|index| Rect {
            x: area.x + row.left_of(index) as u16,
            width: row.size as u16,
            ..area
        })
    }

    fn render_boxes(&self, area: Rect, buf: &mut Buffer) {
        let places = Self::columns(area, self.look);
        for (number, place) in self.numbers.into_iter().zip(places) {
            let (digits, border) = if self.is_out(number) {
                (format!("{number:02}"), Ink::Gold)
            } else {
                ("··".to_owned(), Ink::Border)
            };
            if place.height == 3 {
                rounded(border).render(place, buf);
            }
            Label::new(Span::styled(digits, Ink::Text.bold())).render(middle(place, 2, 1), buf);
        }
    }
}

/// Where painted balls lie, in pixels.
struct BallRow {
    left: i32,
    pitch: i32,
    size: i32,
    /// Of the digits.
    scale: i32,
}

impl BallRow {
    /// `None` where there is no room or no colour.
    fn fitting(area: Rect, look: &Look) -> Option<Self> {
        let count = PICKS as i32;
        let width = i32::from(area.width);
        let room = (width / count - 1).min(2 * i32::from(area.height));
        let scale = (room / 11).clamp(1, 3);
        // As odd as the digits are wide, so that they sit in the middle.
        let size = room.min(13 * scale);
        let size = size - (size - scale).rem_euclid(2);
        let pitch = (width / count).min(size + 2 * scale);
        (size >= 9 && !look.is_plain()).then_some(Self {
            left: (width - pitch * (count - 1) - size) / 2,
            pitch,
            size,
            scale,
        })
    }

    fn left_of(&self, index: usize) -> i32 {
        self.left + index as i32 * self.pitch
    }
}

impl Widget for Balls<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Some(row) = BallRow::fitting(area, self.look) else {
            return self.render_boxes(area, buf);
        };
        let BallRow { size, scale, .. } = row;
        let mut pixels = Pixels::covering(area);
        let top = (pixels.height - size) / 2;
        for (index, number) in self.numbers.into_iter().enumerate() {
            let x = row.left_of(index);
            paint_ball(&mut pixels, x, top, size, Ink::Slate);
            // It drops from just out of sight on to its shadow.
            let y = top - ((1.0 - ease_out(self.progress(index))) * (top + size) as f32) as i32;
            paint_ball(&mut pixels, x, y, size, Self::ink(number));
            let digits = number.to_string();
            let x = x + (size - font::width(&digits) * scale) / 2;
            let y = y + (size - font::SMALL_HEIGHT * scale) / 2;
            font::write(&mut pixels, &digits, x, y, scale, Ink::Black);
        }
        PixelArt::new(&pixels, self.look).render(area, buf);
    }
}

/// A small disc would have no room for two digits.
fn paint_ball(pixels: &mut Pixels, x: i32, y: i32, size: i32, ink: Ink) {
    if size < 11 {
        pixels.rounded(x, y, size, size, 2, ink);
    } else {
        pixels.disc(x, y, size, ink);
    }
}
