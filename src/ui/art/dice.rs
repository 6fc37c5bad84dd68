//! Three dice that bounce, tumble and come to rest, left to right.

use std::f32::consts::PI;

use ratatui::layout::Offset;
use ratatui::symbols::border;

use super::roll::{Roll, Stops, Tile, side_by_side};
use crate::ui::motion::scatter;
use crate::ui::prelude::*;

const FRAMES_A_SECOND: u32 = 14;
/// The widths that a die is drawn at. A cell is twice as high as it is wide.
const WIDTHS: [u16; 5] = [36, 28, 22, 14, 10];
/// The cells of a 3×3 grid that hold a pip, for each face.
const PIPS: [&[i32]; 6] = [
    &[4],
    &[2, 6],
    &[2, 4, 6],
    &[0, 2, 6, 8],
    &[0, 2, 4, 6, 8],
    &[0, 2, 3, 5, 6, 8],
];

/// As large as they fit: in pixels, in outline under `--ascii`, or else as [`Tile`]s.
pub struct Dice<'a> {
    pub roll: Roll,
    pub look: &'a Look,
}

impl Dice<'_> {
    pub const STOPS: Stops = Stops([520, 740, 1000]);

    /// Where each die rests.
    pub fn places(area: Rect, look: &Look) -> [Rect; 3] {
        match die_width(area) {
            None => Tile::places(area),
            Some(..14) if look.ascii => side_by_side(area, 11, 5, 1),
            Some(_) if look.ascii => side_by_side(area, 13, 7, 1),
            Some(width) => {
                let gap = ((area.width - 3 * width) / 4).clamp(2, width / 4 + 1);
                side_by_side(area, width, width / 2, gap)
            }
        }
    }

    fn die(&self, index: usize) -> Die {
        let mut die = Die {
            face: self.roll.faces[index].0,
            is_lit: self.roll.lit[index],
            is_moving: false,
            lift: 0.0,
            is_half_turned: false,
        };
        let Some(timer) = self.roll.motion else {
            return die;
        };
        let stop = Self::STOPS.of(index, timer);
        let turn = timer.frame(FRAMES_A_SECOND) + index as u32;
        if timer.elapsed < stop {
            die.is_moving = true;
            die.face = (scatter(turn, index as u32) % 6) as u8 + 1;
        }
        if die.is_moving && !self.look.reduced_motion {
            let elapsed = timer.stepped(FRAMES_A_SECOND).elapsed;
            let progress = elapsed.div_duration_f32(stop);
            let bounces = 2.0 + index as f32;
            die.lift = (progress * bounces * PI).cos().abs() * (1.0 - progress);
            die.is_half_turned = turn % 2 == 1;
        }
        die
    }
}

impl Widget for Dice<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for (index, place) in Self::places(area, self.look).into_iter().enumerate() {
            let die = self.die(index);
            if die_width(area).is_none() {
                die.tile().render(place, buf);
            } else if self.look.ascii {
                die.render_outline(place, buf);
            } else {
                let column = Rect::new(place.x, area.y, place.width, place.bottom() - area.y);
                PixelArt::new(&die.pixels(column, self.look), self.look).render(column, buf);
            }
        }
    }
}

fn die_width(area: Rect) -> Option<u16> {
    let fits = |width: &u16| 3 * width + 4 <= area.width && width / 2 <= area.height;
    WIDTHS.into_iter().find(fits)
}

/// One die at one moment.
struct Die {
    face: u8,
    is_lit: bool,
    is_moving: bool,
    /// How high it is, from 0 to 1.
    lift: f32,
    is_half_turned: bool,
}

impl Die {
    /// Where each pip is from the middle of the face: -1, 0 or 1 each way.
    fn pips(&self) -> impl Iterator<Item = Offset> {
        let cells = PIPS.get(usize::from(self.face).wrapping_sub(1));
        let cells = cells.copied().unwrap_or_default().iter();
        cells.map(|cell| Offset::new(cell % 3 - 1, cell / 3 - 1))
    }

    fn tile(&self) -> Tile {
        Tile {
            face: self.face,
            is_lit: self.is_lit,
            is_moving: self.is_moving,
        }
    }

    /// It rests at the bottom of `column`, and bounces in the room above.
    fn pixels(&self, column: Rect, look: &Look) -> Pixels {
        let mut pixels = Pixels::covering(column);
        let side = pixels.width;
        let headroom = (pixels.height - side).min(side / 2);
        let top = pixels.height - side - (self.lift * headroom as f32) as i32;
        let inset = if self.is_half_turned { side / 7 } else { 0 };
        let width = side - 2 * inset;
        let corner = (side / 11).max(1);
        let edge = side / 14;
        let (body, shade) = if self.is_lit {
            (Ink::Yellow, Ink::Orange)
        } else {
            (Ink::White, Ink::Silver)
        };
        pixels.rounded(inset, top, width, side, corner, shade);
        pixels.rounded(inset, top, width - edge, side - edge, corner, body);

        // As on Korean dice, the one is large, and the one and the four are red.
        let is_red = matches!(self.face, 1 | 4) && !look.is_plain();
        let ink = if is_red { Ink::Red } else { Ink::Black };
        let even = side / 6 + side / 6 % 2;
        let size = if self.face == 1 { even + 2 } else { even };
        let centre = (side - size) / 2;
        let pitch = side * 3 / 10;
        for pip in self.pips() {
            let x = centre + pip.x * (pitch - inset);
            pixels.disc(x, top + centre + pip.y * pitch, size, ink);
        }
        pixels
    }

    fn render_outline(&self, area: Rect, buf: &mut Buffer) {
        let ink = if self.is_lit { Ink::Gold } else { Ink::Text };
        let edge = if self.is_lit { "=" } else { "-" };
        let block = rounded(ink).border_set(border::Set {
            top_left: ".",
            top_right: ".",
            bottom_left: "'",
            bottom_right: "'",
            horizontal_top: edge,
            horizontal_bottom: edge,
            ..border::PLAIN
        });
        let pitch = i32::from(block.inner(area).height / 2);
        block.render(area, buf);
        let symbol = if self.is_moving { "o" } else { "@" };
        for pip in self.pips() {
            let place = middle(area, 1, 1) + Offset::new(3 * pip.x, pitch * pip.y);
            Span::styled(symbol, ink.bold()).render(place, buf);
        }
    }
}
