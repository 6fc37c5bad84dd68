//! The two tokens: on the board, in the lap counter, and face to face.

use std::f32::consts::PI;

use ratatui::layout::Offset;

use super::grid::Grid;
use crate::rules::tables::marble::{LAPS, MarblePosition, Side};
use crate::ui::prelude::*;

pub const SIDES: [Side; 2] = [Side::First, Side::Second];
/// Each side's token at 4 pixels, then at 7.
static TOKENS: SpriteSheet = SpriteSheet::new(include_str!("../../../../assets/art/tokens.txt"));

pub fn symbol(side: Side) -> &'static str {
    ["●", "◆"][side.index()]
}

pub fn text_ink(side: Side) -> Ink {
    [Ink::Accent, Ink::Loss][side.index()]
}

fn paint(side: Side, look: &Look) -> Ink {
    if look.is_plain() {
        return text_ink(side);
    }
    [Ink::Blue, Ink::Red][side.index()]
}

fn small_sprite(side: Side) -> Sprite {
    TOKENS.nth(side.index())
}

fn large_sprite(side: Side) -> Sprite {
    TOKENS.nth(2 + side.index())
}

/// The squares that a token is between, and how far it has got, from 0 to 1.
#[derive(Clone, Copy)]
pub struct Hop {
    pub from: u8,
    pub to: u8,
    pub progress: f32,
}

/// A token on the board, whose whole area it is given.
pub struct BoardToken<'a> {
    pub side: Side,
    pub hop: Hop,
    pub rival_square: u8,
    pub grid: Grid,
    pub look: &'a Look,
}

impl BoardToken<'_> {
    /// Its sprite and the scale to draw that at, if the squares have room for one.
    fn sprite(&self) -> Option<(Sprite, i32)> {
        let square = self.grid.first;
        let frame = if self.look.is_plain() { 2 } else { 1 };
        let rows = square.height.saturating_sub(frame);
        match rows.min(square.width * 2 / 7) {
            _ if self.look.ascii || square.width < 8 => None,
            ..2 => None,
            2..4 if self.look.is_plain() => None,
            2..4 => Some((small_sprite(self.side), 1)),
            4..8 => Some((large_sprite(self.side), 1)),
            8.. => Some((large_sprite(self.side), 2)),
        }
    }

    /// Where a token of that size stands on `square`, in pixels from the corner of the board.
    fn standing(&self, square: u8, width: i32, height: i32, board: Rect) -> Offset {
        let place = self.grid.square(square);
        // Tokens on one square stand side by side.
        let aside = match self.side {
            _ if square != self.rival_square => 0,
            Side::First => -(width + 1) / 2,
            Side::Second => (width + 1) / 2,
        };
        let has_band = !self.look.is_plain() && place.height > 1;
        let band = if has_band { 2 } else { 0 };
        let x = i32::from(place.x - board.x) + (i32::from(place.width) - width + 1) / 2;
        let y =
            2 * i32::from(place.y - board.y) + (2 * i32::from(place.height) - height + band) / 2;
        Offset::new(x + aside, y)
    }

    /// Where it is now, on an arc from one square to the other.
    fn position(&self, width: i32, height: i32, board: Rect) -> Offset {
        let mut progress = self.hop.progress;
        if self.look.reduced_motion || self.grid.first.height == 1 {
            progress = progress.round();
        }
        let from = self.standing(self.hop.from, width, height, board);
        let to = self.standing(self.hop.to, width, height, board);
        let between = |from: i32, to: i32| from as f32 + (to - from) as f32 * progress;
        let lift = (progress * PI).sin() * f32::from(self.grid.first.height) * 0.7;
        let x = between(from.x, to.x).round();
        let y = (between(from.y, to.y) - lift).round().max(0.0);
        Offset::new(x as i32, y as i32)
    }
}

impl Widget for BoardToken<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let paint = paint(self.side, self.look);
        if let Some((sprite, scale)) = self.sprite() {
            let at = self.position(sprite.width() * scale, sprite.height() * scale, area);
            let mut pixels = Pixels::covering(area);
            pixels.stamp(sprite, at.x, at.y, scale, paint);
            return PixelArt::new(&pixels, self.look).render(area, buf);
        }
        let style = if self.look.is_plain() {
            paint.highlighted()
        } else {
            Ink::White.on(paint).bold()
        };
        let pad = if self.grid.first.width >= 8 { " " } else { "" };
        let token = Span::styled(format!("{pad}{}{pad}", symbol(self.side)), style);
        let at = self.position(token.width() as i32, 2, area);
        let place = area.offset(Offset::new(at.x.max(0), at.y / 2));
        token.render(place.intersection(area), buf);
    }
}

/// For each side, its token and a pip for each lap, which is filled once the lap is run.
pub struct LapCounter<'a> {
    pub position: MarblePosition,
    pub look: &'a Look,
}

impl LapCounter<'_> {
    fn line(&self, side: Side) -> Label<'static> {
        let run = self.position.token(side).laps.min(LAPS);
        let pips = "■".repeat(run.into()) + &"○".repeat((LAPS - run).into());
        let token = Span::styled(format!("{} ", symbol(side)), text_ink(side).bold());
        Label::centered(token + pips.fg(Ink::Gold))
    }

    fn pixels(&self, area: Rect) -> Pixels {
        let mut pixels = Pixels::covering(area);
        let scale = 1 + i32::from(area.height >= 11 && area.width >= 32);
        let left = (pixels.width - 16 * scale) / 2;
        let top = (pixels.height - 10 * scale) / 2;
        for (side, y) in SIDES.into_iter().zip([top, top + 6 * scale]) {
            pixels.stamp(small_sprite(side), left, y, scale, paint(side, self.look));
            for lap in 0..LAPS {
                let is_run = lap < self.position.token(side).laps;
                let ink = if is_run { Ink::Yellow } else { Ink::Border };
                let x = left + (5 + 4 * i32::from(lap)) * scale;
                pixels.rect(x, y + scale, 3 * scale, 2 * scale, ink);
            }
        }
        pixels
    }
}

impl Widget for LapCounter<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.height >= 6 && area.width >= 16 && !self.look.is_plain() {
            return PixelArt::new(&self.pixels(area), self.look).render(area, buf);
        }
        // A ring of one-row squares has an empty row above and below its middle.
        let rows = match area.height {
            1 => area.outer(Margin::new(0, 1)),
            _ => middle(area, area.width, 2),
        };
        self.line(Side::First).render(rows, buf);
        self.line(Side::Second).render(last_row(rows), buf);
    }
}

/// The two tokens face to face, where there is no room for the board.
pub struct Versus<'a>(pub &'a Look);

impl Widget for Versus<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(look) = self;
        let mut pixels = Pixels::covering(area);
        let spare = pixels.height - large_sprite(Side::First).height();
        if spare < 0 {
            return;
        }
        for (side, from_middle) in SIDES.into_iter().zip([-11, 4]) {
            let x = pixels.width / 2 + from_middle;
            pixels.stamp(large_sprite(side), x, spare / 2, 1, paint(side, look));
        }
        PixelArt::new(&pixels, look).render(area, buf);
        Span::styled("VS", Ink::Gold.bold()).render(middle(area, 2, 1), buf);
    }
}
