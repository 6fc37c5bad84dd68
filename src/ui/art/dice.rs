//! Three dice that bounce, tumble and come to rest, left to right.

use std::f32::consts::PI;
use std::time::Duration;

use ratatui::layout::Offset;
use ratatui::symbols::border;

use super::roll::{Roll, Stops, Tile};
use crate::ui::motion::{Timer, scatter};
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
        let places = Die::places(area, 3, look);
        std::array::from_fn(|index| places[index])
    }

    fn die(&self, index: usize) -> Die {
        let die = Die::at_rest(self.roll.faces[index].0, self.roll.lit[index]);
        match self.roll.motion {
            Some(timer) => die.thrown(index, timer, Self::STOPS.of(index, timer), self.look),
            None => die,
        }
    }
}

impl Widget for Dice<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for (index, place) in Self::places(area, self.look).into_iter().enumerate() {
            let view = DieView {
                die: self.die(index),
                ceiling: area.y,
                look: self.look,
            };
            view.render(place, buf);
        }
    }
}

/// One die, in one of [`Die::places`].
pub struct DieView<'a> {
    pub die: Die,
    /// The highest row that it may bounce to.
    pub ceiling: u16,
    pub look: &'a Look,
}

impl Widget for DieView<'_> {
    fn render(self, place: Rect, buf: &mut Buffer) {
        let Self { die, ceiling, look } = self;
        if place.height <= Tile::SIZE.height {
            die.tile().render(place, buf);
        } else if look.ascii {
            die.render_outline(place, buf);
        } else {
            let column = Rect::new(place.x, ceiling, place.width, place.bottom() - ceiling);
            PixelArt::new(&die.pixels(column, look), look).render(column, buf);
        }
    }
}

/// One die at one moment.
pub struct Die {
    face: u8,
    is_lit: bool,
    is_moving: bool,
    /// How high it is, from 0 to 1.
    lift: f32,
    is_half_turned: bool,
}

impl Die {
    pub fn at_rest(face: u8, is_lit: bool) -> Self {
        Self {
            face,
            is_lit,
            is_moving: false,
            lift: 0.0,
            is_half_turned: false,
        }
    }

    /// The die that is `index` from the left, in a throw in which it tumbles until `stop`.
    pub fn thrown(mut self, index: usize, timer: Timer, stop: Duration, look: &Look) -> Self {
        let turn = timer.frame(FRAMES_A_SECOND) + index as u32;
        if timer.elapsed < stop {
            self.is_moving = true;
            self.face = (scatter(turn, index as u32) % 6) as u8 + 1;
        }
        if self.is_moving && !look.reduced_motion {
            let elapsed = timer.stepped(FRAMES_A_SECOND).elapsed;
            let progress = elapsed.div_duration_f32(stop);
            let bounces = 2.0 + index as f32;
            self.lift = (progress * bounces * PI).cos().abs() * (1.0 - progress);
            self.is_half_turned = turn % 2 == 1;
        }
        self
    }

    /// Where `count` dice rest, as large as they fit.
    pub fn places(area: Rect, count: u16, look: &Look) -> Vec<Rect> {
        let fits = |width: &u16| count * (width + 2) - 2 <= area.width && width / 2 <= area.height;
        let (size, gap) = match WIDTHS.into_iter().find(fits) {
            None => (Tile::size(area), 1),
            Some(..14) if look.ascii => (Size::new(11, 5), 1),
            Some(_) if look.ascii => (Size::new(13, 7), 1),
            Some(width) => {
                let gap = (area.width - count * width) / (count + 1);
                (Size::new(width, width / 2), gap.clamp(2, width / 4 + 1))
            }
        };
        let row = middle(area, count * (size.width + gap) - gap, size.height);
        row.layout_vec(&Layout::horizontal(vec![size.width; count.into()]).spacing(gap))
    }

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
