//! Lottery balls, rolling in one by one.

use super::font;
use std::time::Duration;

use crate::rules::lottery::PICKS;
use crate::ui::motion::{Timer, ease_out};
use crate::ui::prelude::*;

const FRAMES_A_SECOND: u32 = 20;
const BOX_WIDTH: u16 = 6;
/// The smallest ball that holds two painted digits well inside its outline.
const PAINTED_SIZE: i32 = 13;
/// The largest ball that has its number in text.
const TYPED_SIZE: i32 = 10;
const LEAST_SIZE: i32 = 6;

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

    /// Each is heard as it comes out, in a draw that takes `length`.
    pub fn cues(length: Duration) -> Vec<Cue> {
        let out = |index| length.mul_f32((index as f32 + 0.5) / (PICKS as f32 + 0.5));
        let cue = |index| Sound::Ball.raised(index).at(out(index));
        (0..PICKS).map(cue).collect()
    }

    pub fn are_all_out(&self) -> bool {
        self.numbers.iter().all(|number| self.is_out(*number))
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
    top: i32,
    pitch: i32,
    size: i32,
    digits: Digits,
}

/// How a ball's number is written.
#[derive(Clone, Copy)]
enum Digits {
    /// In pixels, at this scale.
    Painted(i32),
    /// As text, on a ball that painted digits would reach the edge of.
    Typed,
}

impl BallRow {
    /// `None` where there is no room or no colour.
    fn fitting(area: Rect, look: &Look) -> Option<Self> {
        let count = PICKS as i32;
        let width = i32::from(area.width);
        let height = 2 * i32::from(area.height);
        let across = width / count - 1;
        let (size, digits, top) = match (across.min(height) / PAINTED_SIZE).min(3) {
            0 => {
                // Text sits on a whole row of cells, and the ball is centred on that row.
                let above = (height - 2) / 4 * 2;
                let size = (across / 2 * 2).min(2 * above + 2).min(TYPED_SIZE);
                (size, Digits::Typed, above + 1 - size / 2)
            }
            scale => {
                let size = PAINTED_SIZE * scale;
                (size, Digits::Painted(scale), (height - size) / 2)
            }
        };
        let pitch = (width / count).min(size + 2 + size / 10);
        (size >= LEAST_SIZE && !look.is_plain()).then_some(Self {
            left: (width - pitch * (count - 1) - size) / 2,
            top,
            pitch,
            size,
            digits,
        })
    }

    fn left_of(&self, index: usize) -> i32 {
        self.left + index as i32 * self.pitch
    }

    /// A ball drops from just out of sight on to its shadow, by whole rows of cells.
    fn top_at(&self, progress: f32) -> i32 {
        let rows = (self.top + self.size + 1) / 2;
        self.top - 2 * ((1.0 - ease_out(progress)) * rows as f32) as i32
    }
}

impl Widget for Balls<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Some(row) = BallRow::fitting(area, self.look) else {
            return self.render_boxes(area, buf);
        };
        let size = row.size;
        let mut pixels = Pixels::covering(area);
        let mut typed = Vec::new();
        for (index, number) in self.numbers.into_iter().enumerate() {
            let x = row.left_of(index);
            let y = row.top_at(self.progress(index));
            let ink = Self::ink(number);
            pixels.disc(x, row.top, size, Ink::Slate);
            pixels.disc(x, y, size, ink);
            let digits = format!("{number:02}");
            match row.digits {
                Digits::Painted(scale) => {
                    let x = x + (size - font::width(&digits) * scale) / 2;
                    let y = y + (size - font::SMALL_HEIGHT * scale) / 2;
                    font::write(&mut pixels, &digits, x, y, scale, Ink::Black);
                }
                Digits::Typed if y + size / 2 > 0 => {
                    let place =
                        Rect::new((x + size / 2 - 1) as u16, (y + size / 2) as u16 / 2, 2, 1);
                    typed.push((Span::styled(digits, Ink::Black.on(ink).bold()), place));
                }
                Digits::Typed => {}
            }
        }
        PixelArt::new(&pixels, self.look).render(area, buf);
        for (digits, place) in typed {
            digits.render(place.offset(area.as_position().into()), buf);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{Depth, ThemeName};
    use crate::ui::look::Palette;
    use crate::ui::testing::look;

    /// The ink of a pixel, or `None` where there is text.
    fn pixel(buf: &Buffer, x: i32, y: i32) -> Option<Ink> {
        let Some(cell) = buf.cell((x as u16, y.div_euclid(2) as u16)) else {
            return Some(Ink::Paper);
        };
        let colour = match (cell.symbol(), y % 2) {
            ("█", _) | ("▀", 0) | ("▄", 1) => cell.fg,
            (" " | "▀" | "▄", _) => cell.bg,
            _ => return None,
        };
        Some(Ink::from_color(colour).unwrap_or(Ink::Paper))
    }

    #[test]
    fn the_digits_keep_two_pixels_inside_their_ball() {
        let look = &Look {
            palette: Palette::new(ThemeName::Night, Depth::True),
            ..look()
        };
        for (width, height) in (38..200)
            .step_by(3)
            .flat_map(|x| (3..22).map(move |y| (x, y)))
        {
            let area = Rect::new(0, 0, width, height);
            let mut buf = Buffer::empty(area);
            let balls = Balls {
                numbers: [8, 20, 28, 38, 48],
                motion: None,
                look,
            };
            balls.render(area, &mut buf);
            let all =
                (0..width.into()).flat_map(|x| (0..2 * i32::from(height)).map(move |y| (x, y)));
            let is_digit =
                |&(x, y): &(i32, i32)| matches!(pixel(&buf, x, y), None | Some(Ink::Black));
            let digits: Vec<_> = all.filter(is_digit).collect();
            assert!(!digits.is_empty());
            for (x, y) in digits {
                for (dx, dy) in [(-2, 0), (2, 0), (0, -2), (0, 2)] {
                    assert_ne!(pixel(&buf, x + dx, y + dy), Some(Ink::Paper), "{area}");
                }
            }
        }
    }
}
