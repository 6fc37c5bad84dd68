//! Lottery balls, rolling in one by one.

use super::font;
use crate::rules::lottery::{PICKS, TicketNumbers};
use crate::ui::motion::{Timer, ease_out};
use crate::ui::prelude::*;

const FRAMES_A_SECOND: u32 = 20;
const BOX_WIDTH: u16 = 6;

/// As large as they fit, or as numbers in boxes where there is no room or no colour.
pub struct Balls<'a> {
    pub numbers: TicketNumbers,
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
        let index = self.numbers.get().iter().position(|ball| *ball == number);
        index.is_some_and(|index| self.progress(index) > 0.5)
    }

    /// How far ball `index` has come, from 0 (not yet drawn) to 1 (at rest).
    fn progress(&self, index: usize) -> f32 {
        let timer = self.motion.unwrap_or_default().stepped(FRAMES_A_SECOND);
        (timer.progress() * (PICKS as f32 + 0.5) - index as f32).clamp(0.0, 1.0)
    }

    fn render_boxes(&self, area: Rect, buf: &mut Buffer) {
        let row = middle(area, BOX_WIDTH * PICKS as u16, 3);
        let places: [Rect; PICKS] = Layout::horizontal([BOX_WIDTH; PICKS]).areas(row);
        for (number, place) in self.numbers.get().into_iter().zip(places) {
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

impl Widget for Balls<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let count = PICKS as i32;
        let mut pixels = Pixels::covering(area);
        let room = (pixels.width / count - 1).min(pixels.height);
        let scale = (room / 11).clamp(1, 3);
        // As odd as the digits are wide, so that they sit in the middle.
        let size = room.min(13 * scale);
        let size = size - (size - scale).rem_euclid(2);
        if size < 9 || self.look.is_plain() {
            return self.render_boxes(area, buf);
        }
        let pitch = (pixels.width / count).min(size + 2 * scale);
        let left = (pixels.width - pitch * (count - 1) - size) / 2;
        let top = (pixels.height - size) / 2;
        for (index, number) in self.numbers.get().into_iter().enumerate() {
            let x = left + index as i32 * pitch;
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
