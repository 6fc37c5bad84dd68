//! The ring: eight squares round a ninth, which counts the laps.

use std::f32::consts::{PI, TAU};

use crate::rules::tables::marble::{LAPS, Landing, MarbleEvent, MarblePosition, SQUARES, Side};
use crate::text::{Phrase, say};
use crate::ui::art::{DOUBLE_LINE, font};
use crate::ui::draw::{Align, Area, Canvas, Ink, Pen, Pixels, Rect, Sprite, columns};
use crate::ui::keys::Key;
use crate::ui::motion::{Timer, ease_out};
use crate::ui::widgets::Line;

/// From this height, the squares are tall enough to be named.
pub const NAMED_HEIGHT: u16 = 9;
/// Each side's token at 4 pixels, then at 7.
const TOKENS: Sprite = Sprite(include_str!("../../../../assets/art/tokens.txt"));
/// A picture of 9×8 pixels for each square. It is drawn faintly, so that the tokens stand out.
const SIGHTS: Sprite = Sprite(include_str!("../../../../assets/art/squares.txt"));
const FRAMES: u32 = 24;
/// The share of a capture for which the token reels, before it flies home.
const IMPACT: f32 = 0.35;

/// Each square's column and row, the way on from it, and its colour. The start is at the top left.
const RING: [(u16, u16, char, Ink); SQUARES as usize] = [
    (0, 0, '→', Ink::Black),
    (1, 0, '→', Ink::Brown),
    (2, 0, '↓', Ink::Pine),
    (2, 1, '↓', Ink::Purple),
    (2, 2, '←', Ink::Maroon),
    (1, 2, '←', Ink::Navy),
    (0, 2, '↑', Ink::Pine),
    (0, 1, '↑', Ink::Purple),
];

pub fn square_name(square: u8) -> Phrase {
    say!("marble-square").wording(square.into())
}

pub fn symbol(side: Side) -> char {
    ['●', '◆'][side.index()]
}

pub fn text_ink(side: Side) -> Ink {
    [Ink::Accent, Ink::Loss][side.index()]
}

fn paint(side: Side) -> Ink {
    [Ink::Blue, Ink::Red][side.index()]
}

pub struct Board<'a> {
    pub position: MarblePosition,
    /// What is being played back.
    pub step: Option<(MarbleEvent, Timer)>,
    /// The moves to mark, and which of them the cursor is on.
    pub landings: &'a [Landing],
    pub at: usize,
}

/// Where the squares are.
#[derive(Clone, Copy)]
struct Grid {
    first: Rect,
    pitch: (u16, u16),
}

impl Grid {
    fn new(area: Rect) -> Self {
        let thin = area.height < NAMED_HEIGHT || area.width < 27;
        let down = if thin {
            2
        } else {
            ((area.height + u16::from(area.height >= 26)) / 3)
                .min(area.width / 6)
                .min(16)
        };
        let gap = (1 + u16::from(down >= 9), u16::from(down >= 9 || down == 2));
        let across = (area.width / 3).min(down * 3 + 6);
        let all = area.middle((3 * across).saturating_sub(gap.0), 3 * down - gap.1);
        Self {
            first: all.part(0, 0, across.saturating_sub(gap.0), down - gap.1),
            pitch: (across, down),
        }
    }

    fn cell(self, column: u16, row: u16) -> Rect {
        Rect {
            x: self.first.x + column * self.pitch.0,
            y: self.first.y + row * self.pitch.1,
            ..self.first
        }
    }

    fn square(self, square: u8) -> Rect {
        let (column, row, ..) = RING[usize::from(square % SQUARES)];
        self.cell(column, row)
    }
}

impl Board<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let mut grid = Grid::new(area);
        let struck = match self.step {
            Some((MarbleEvent::Captured { from, .. }, timer)) => Some((from, timer)),
            _ => None,
        };
        let impact =
            struck.filter(|(_, timer)| timer.progress() < IMPACT && !canvas.look.reduced_motion);
        if impact.is_some_and(|(_, timer)| timer.frame(12) % 2 == 0)
            && grid.square(2).right() < area.right()
        {
            grid.first.x += 1;
        }
        for square in 0..SQUARES {
            self.square(
                canvas,
                grid.square(square),
                square,
                struck.is_some_and(|(from, _)| from == square),
            );
        }
        self.laps(canvas, grid.cell(1, 1), grid.first.height == 1);
        if let Some((from, timer)) = impact {
            sparks(
                canvas,
                area,
                grid.square(from),
                timer.stepped(FRAMES).progress() / IMPACT,
            );
        }
        for side in [self.position.turn.other(), self.position.turn] {
            self.token(canvas, area, grid, side);
        }
    }

    fn square(&self, canvas: &mut Canvas, place: Rect, square: u8, struck: bool) {
        let (_, _, arrow, band) = RING[usize::from(square)];
        let landing = self
            .landings
            .iter()
            .enumerate()
            .find(|(_, landing)| landing.square == square);
        let (chosen, plain) = (
            landing.is_some_and(|(at, _)| at == self.at),
            canvas.look.is_plain(),
        );
        let paper = match () {
            () if struck => Ink::Orange,
            () if chosen => Ink::Yellow,
            () if landing.is_none() && !self.landings.is_empty() && place.height < 5 => Ink::Silver,
            () => Ink::White,
        };
        let line = if chosen || struck {
            Ink::Gold
        } else {
            Ink::Dim
        };
        let (pen, title): (Pen, Pen) = match plain {
            true => (
                line.into(),
                if chosen {
                    Ink::Gold.highlighted()
                } else {
                    Ink::Text.into()
                },
            ),
            false => (Ink::Slate.on(paper), Ink::White.on(band).bold()),
        };
        let mut inside = place;
        match (plain, place.height) {
            (false, _) => canvas.fill(place, paper),
            (true, 1) => {
                canvas.repeat(inside.cut_left(1), '[', pen);
                canvas.repeat(inside.cut_right(1), ']', pen);
            }
            (true, _) if chosen => inside = canvas.border_of(place, DOUBLE_LINE, line),
            (true, _) => inside = canvas.border(place, line),
        }
        if place.height > 1 {
            if !plain {
                canvas.fill(inside.cut_top(1), band);
            }
            let name = canvas.look.words(&square_name(square));
            if columns(&name) <= place.width {
                canvas.aligned(place, Align::Center, &name, title);
            }
        }
        let stands = |side| matches!(self.journey(side), (from, to, through) if square == if through < 0.5 { from } else { to });
        if !plain && !stands(Side::First) && !stands(Side::Second) {
            let (mut pixels, sight) = (Pixels::covering(inside), SIGHTS.nth(square.into()));
            let scale = (pixels.height / sight.height()).min(pixels.width / (sight.width() + 8));
            let (x, y) = (
                pixels.width - sight.width() * scale + 1,
                pixels.height - sight.height() * scale,
            );
            pixels.stamp(
                sight,
                x / 2,
                y / 2,
                scale,
                if paper == Ink::White {
                    Ink::Silver
                } else {
                    Ink::White
                },
            );
            canvas.pixels(inside, &pixels);
        }
        let corner = inside.row(inside.height.saturating_sub(1));
        let way = if square == 0 && place.height == 1 {
            'S'
        } else {
            arrow
        };
        canvas.repeat(
            corner.part(corner.width.saturating_sub(1), 0, 1, 1),
            way,
            pen,
        );
        let Some((at, landing)) = landing else { return };
        canvas.hot(place, Key::Item(at));
        let steps = landing.steps.to_string();
        if inside.height >= 5 && !plain {
            let (mut pixels, scale) =
                (Pixels::covering(inside), 1 + i32::from(inside.height >= 11));
            font::write(
                &mut pixels,
                &steps,
                scale,
                scale + 1,
                scale,
                if chosen { Ink::Maroon } else { Ink::Grey },
            );
            canvas.pixels(inside, &pixels);
        } else {
            let pen = if plain {
                title.bold()
            } else {
                Ink::Black.on(paper).bold()
            };
            let free = self
                .position
                .players
                .iter()
                .all(|token| token.square != square)
                && inside.height > 1;
            canvas.text(if free { inside.middle(1, 1) } else { inside }, &steps, pen);
        }
    }

    /// A pip for each lap, filled once it is run.
    fn laps(&self, canvas: &mut Canvas, place: Rect, thin: bool) {
        let sides = [Side::First, Side::Second];
        let is_run = |side, lap| lap < self.position.token(side).laps;
        if place.height >= 6 && place.width >= 16 && !canvas.look.is_plain() {
            let (mut pixels, scale) = (
                Pixels::covering(place),
                1 + i32::from(place.height >= 11 && place.width >= 32),
            );
            let (left, top) = (
                (pixels.width - 16 * scale) / 2,
                (pixels.height - 10 * scale) / 2,
            );
            for (side, y) in sides.into_iter().zip([top, top + 6 * scale]) {
                pixels.stamp(TOKENS.nth(side.index()), left, y, scale, paint(side));
                for lap in 0..LAPS {
                    let ink = if is_run(side, lap) {
                        Ink::Yellow
                    } else {
                        Ink::Border
                    };
                    pixels.rect(
                        left + (5 + 4 * i32::from(lap)) * scale,
                        y + scale,
                        3 * scale,
                        2 * scale,
                        ink,
                    );
                }
            }
            return canvas.pixels(place, &pixels);
        }
        // A ring of thin squares has an empty row above and below its middle.
        let rows = if thin {
            Rect {
                y: place.y - 1,
                height: 3,
                ..place
            }
        } else {
            place.middle(place.width, 2)
        };
        for (side, row) in sides.into_iter().zip([0, rows.height - 1]) {
            let pips: String = (0..LAPS)
                .map(|lap| if is_run(side, lap) { '■' } else { '○' })
                .collect();
            let line =
                Line::of(format!("{} ", symbol(side)), text_ink(side).bold()).and(pips, Ink::Gold);
            line.draw(canvas, rows.row(row), Align::Center);
        }
    }

    /// The squares that a token is between, and how far it has got.
    fn journey(&self, side: Side) -> (u8, u8, f32) {
        let from = self.position.token(side).square;
        match self
            .step
            .map(|(step, timer)| (step, timer.stepped(FRAMES).progress()))
        {
            Some((
                MarbleEvent::Hopped {
                    side: mover,
                    square,
                },
                through,
            )) if mover == side => (from, square, through),
            Some((MarbleEvent::Captured { side: victim, .. }, through)) if victim == side => {
                (from, 0, ease_out((through - IMPACT) / (1.0 - IMPACT)))
            }
            _ => (from, from, 0.0),
        }
    }

    fn token(&self, canvas: &mut Canvas, area: Rect, grid: Grid, side: Side) {
        let (tile, plain) = (grid.first, canvas.look.is_plain());
        let (from, to, through) = self.journey(side);
        let through = if canvas.look.reduced_motion || tile.height == 1 {
            through.round()
        } else {
            through
        };
        let rows = tile.height.saturating_sub(if plain { 2 } else { 1 });
        let (sprite, scale) = match rows.min(tile.width * 2 / 7) {
            _ if canvas.look.ascii || tile.width < 8 => (None, 1),
            ..2 => (None, 1),
            2..4 if plain => (None, 1),
            2..4 => (Some(TOKENS.nth(side.index())), 1),
            rows => (
                Some(TOKENS.nth(2 + side.index())),
                i32::from(rows / 4).min(2),
            ),
        };
        let (width, height) = sprite.map_or((if tile.width >= 8 { 3 } else { 1 }, 2), |sprite| {
            (sprite.width() * scale, sprite.height() * scale)
        });
        let rival = self.position.token(side.other()).square;
        // In pixels from the corner of `area`. Tokens on one square stand side by side.
        let stand = |square: u8| {
            let place = grid.square(square);
            let aside =
                [-(width + 1) / 2, (width + 1) / 2][side.index()] * i32::from(square == rival);
            let x = i32::from(place.x - area.x) + (i32::from(place.width) - width + 1) / 2 + aside;
            let band = if plain || place.height == 1 { 0 } else { 2 };
            let y = 2 * i32::from(place.y - area.y)
                + band
                + (2 * i32::from(place.height) - band - height) / 2;
            (x as f32, y as f32)
        };
        let (start, end) = (stand(from), stand(to));
        let lift = (through * PI).sin() * f32::from(tile.height) * 0.7;
        let x = (start.0 + (end.0 - start.0) * through).round() as i32;
        let y = (start.1 + (end.1 - start.1) * through - lift)
            .round()
            .max(0.0) as i32;
        let Some(sprite) = sprite else {
            let place = area.part(x.max(0) as u16, y as u16 / 2, width as u16, 1);
            let pen = if plain {
                text_ink(side).highlighted()
            } else {
                Ink::White.on(paint(side)).bold()
            };
            canvas.repeat(place, ' ', pen);
            return canvas.repeat(place.middle(1, 1), symbol(side), pen);
        };
        let mut pixels = Pixels::covering(area);
        pixels.stamp(
            sprite,
            x,
            y,
            scale,
            if plain { text_ink(side) } else { paint(side) },
        );
        canvas.pixels(area, &pixels);
    }
}

/// The two tokens face to face, where there is no room for the ring.
pub fn versus(canvas: &mut Canvas, area: Rect) {
    let (mut pixels, plain) = (Pixels::covering(area), canvas.look.is_plain());
    for (side, offset) in [(Side::First, -11), (Side::Second, 4)] {
        let token = TOKENS.nth(2 + side.index());
        if token.height() > pixels.height {
            return;
        }
        let (x, y) = (
            pixels.width / 2 + offset,
            (pixels.height - token.height()) / 2,
        );
        pixels.stamp(
            token,
            x,
            y,
            1,
            if plain { text_ink(side) } else { paint(side) },
        );
    }
    canvas.pixels(area, &pixels);
    canvas.aligned(
        area.middle(area.width, 1),
        Align::Center,
        "VS",
        Ink::Gold.bold(),
    );
}

/// A ring of sparks that widens from the middle of `square` as `through` runs from 0 to 1.
fn sparks(canvas: &mut Canvas, area: Rect, square: Rect, through: f32) {
    const SPARKS: u8 = 14;
    let reach = f32::from(square.height + 1) * (0.4 + 0.6 * through);
    for spark in 0..SPARKS {
        let (down, across) = (TAU * f32::from(spark) / f32::from(SPARKS)).sin_cos();
        let x = f32::from(square.x - area.x + square.width / 2) + 2.2 * reach * across;
        let y = f32::from(square.y - area.y + square.height / 2) + reach * down;
        if x >= 0.0 && y >= 0.0 {
            canvas.repeat(
                area.part(x as u16, y as u16, 1, 1),
                '✦',
                Ink::Yellow.on(Ink::Red).bold(),
            );
        }
    }
}
