//! Where a scene is painted, so that one composition serves every size of area.

use crate::text::Phrase;
use crate::ui::draw::{Align, Area, Canvas, Ink, Pen, Pixels, Rect, Sprite, columns};
use crate::ui::keys::Key;
use crate::ui::motion;

/// A scene is composed in rows `0..HEIGHT`, with column 0 in the middle. A taller area sees above
/// and below them.
const HEIGHT: i32 = 20;
/// A scene is enlarged only while this many of its columns stay in view.
const WIDTH: i32 = 48;

/// Real text on a board, which is two rows of the scene high and starts on an even one.
struct Label {
    x: i32,
    y: i32,
    width: i32,
    words: Phrase,
    pen: Pen,
    /// One letter under another, from `y` down.
    upright: bool,
}

pub struct Easel {
    pixels: Pixels,
    labels: Vec<Label>,
    /// Strips from top to bottom that can be clicked: the first column, the width and the key.
    strips: Vec<(i32, i32, Key)>,
    scale: i32,
    /// Where the scene's 0, 0 is among the pixels.
    origin: (i32, i32),
    /// Without colour a backdrop would drown the figures, so it is left out.
    pub plain: bool,
    /// The edges of what is in view.
    pub left: i32,
    pub right: i32,
    pub top: i32,
    pub bottom: i32,
}

impl Easel {
    /// An area too low for the whole scene shows the rows around `focus`.
    pub fn new(canvas: &Canvas, area: Rect, focus: i32) -> Self {
        let scale = (2 * i32::from(area.height) / HEIGHT).min(i32::from(area.width) / WIDTH);
        Self::scaled(canvas, area, focus, scale.max(1))
    }

    /// For a wide view that stands on the bottom edge. It is enlarged only in the very largest
    /// areas.
    pub fn panorama(canvas: &Canvas, area: Rect) -> Self {
        Self::scaled(
            canvas,
            area,
            HEIGHT,
            i32::from(area.height / 36)
                .min(i32::from(area.width / 120))
                .max(1),
        )
    }

    fn scaled(canvas: &Canvas, area: Rect, focus: i32, scale: i32) -> Self {
        let pixels = Pixels::covering(area);
        let spare = pixels.height - HEIGHT * scale;
        let y = if spare < 0 {
            (pixels.height / 2 - focus * scale).clamp(spare, 0)
        } else {
            spare * 3 / 4
        };
        // The middle of a board has to fall on a row of cells, for its text to sit there.
        let (x, y) = (pixels.width / 2, y + (y + scale + 1).rem_euclid(2));
        let reach = |length: i32| (length + scale - 1).div_euclid(scale);
        Self {
            left: -reach(x),
            right: reach(pixels.width - x),
            top: -reach(y),
            bottom: reach(pixels.height - y),
            plain: canvas.look.is_plain(),
            labels: Vec::new(),
            strips: Vec::new(),
            origin: (x, y),
            pixels,
            scale,
        }
    }

    pub fn width(&self) -> i32 {
        self.right - self.left
    }

    pub fn height(&self) -> i32 {
        self.bottom - self.top
    }

    fn at(&self, x: i32, y: i32) -> (i32, i32) {
        (
            self.origin.0 + x * self.scale,
            self.origin.1 + y * self.scale,
        )
    }

    pub fn rect(&mut self, x: i32, y: i32, width: i32, height: i32, ink: Ink) {
        let (x, y) = self.at(x, y);
        self.pixels
            .rect(x, y, width * self.scale, height * self.scale, ink);
    }

    pub fn dot(&mut self, x: i32, y: i32, ink: Ink) {
        self.rect(x, y, 1, 1, ink);
    }

    /// A rectangle of backdrop.
    pub fn wash(&mut self, x: i32, y: i32, width: i32, height: i32, ink: Ink) {
        if !self.plain {
            self.rect(x, y, width, height, ink);
        }
    }

    /// Backdrop from side to side.
    pub fn band(&mut self, y: i32, height: i32, ink: Ink) {
        self.wash(self.left, y, self.width(), height, ink);
    }

    /// Backdrop from row `y` to the bottom.
    pub fn ground(&mut self, y: i32, ink: Ink) {
        self.band(y, self.bottom - y, ink);
    }

    /// A level line from side to side, which stays when the backdrop goes.
    pub fn edge(&mut self, y: i32, ink: Ink) {
        self.rect(
            self.left,
            y,
            self.width(),
            1,
            if self.plain { Ink::Grey } else { ink },
        );
    }

    /// A disc that fills the square of side `size` at `x`, `y`.
    pub fn disc(&mut self, x: i32, y: i32, size: i32, ink: Ink) {
        let (x, y) = self.at(x, y);
        self.pixels.disc(x, y, size * self.scale, ink);
    }

    pub fn put(&mut self, sprite: Sprite, x: i32, y: i32) {
        self.tinted(sprite, x, y, Ink::White);
    }

    pub fn tinted(&mut self, sprite: Sprite, x: i32, y: i32, own: Ink) {
        let (x, y) = self.at(x, y);
        self.pixels.stamp(sprite, x, y, self.scale, own);
    }

    /// Stands `sprite` on row `floor`, with its middle at `x`.
    pub fn stand(&mut self, sprite: Sprite, x: i32, floor: i32) {
        self.put(sprite, x - sprite.width() / 2, floor - sprite.height());
    }

    /// A board of `paper` with `words` on it. `y` is even.
    pub fn board(&mut self, x: i32, y: i32, width: i32, words: Phrase, pen: Pen) {
        if let Some(paper) = pen.bg.and_then(Ink::from_color) {
            self.rect(x, y, width, 2, if self.plain { Ink::Black } else { paper });
        }
        self.labels.push(Label {
            x,
            y,
            width,
            words,
            pen,
            upright: false,
        });
    }

    /// A neon sign four columns wide that reads downward from the even row `y`.
    pub fn neon(&mut self, x: i32, y: i32, words: Phrase, ink: Ink) {
        self.labels.push(Label {
            x,
            y,
            width: 4,
            words,
            pen: ink.on(Ink::Black),
            upright: true,
        });
    }

    /// Makes a click anywhere in these columns press `key`.
    pub fn hot(&mut self, x: i32, width: i32, key: Key) {
        self.strips.push((x, width, key));
    }

    pub fn show(mut self, canvas: &mut Canvas, area: Rect) {
        for &(x, width, key) in &self.strips {
            let [from, to] =
                [x, x + width].map(|x| self.at(x, 0).0.clamp(0, area.width.into()) as u16);
            canvas.hot(area.part(from, 0, to - from, area.height), key);
        }
        let mut lines = Vec::new();
        for label in std::mem::take(&mut self.labels) {
            let (words, (x, y)) = (
                canvas.look.words(&label.words),
                self.at(label.x, label.y + 1),
            );
            let row = y.div_euclid(2);
            if label.upright {
                // Hangul takes two columns and Latin one, and the tube is bent to fit.
                let (width, letters) = (
                    if words.is_ascii() { 3 } else { 4 },
                    words.chars().count() as i32,
                );
                self.pixels.rect(
                    x - 1,
                    2 * row - 1,
                    width + 2,
                    2 * letters + 2,
                    label.pen.fg.and_then(Ink::from_color).unwrap_or(Ink::Text),
                );
                self.pixels.rect(x, 2 * row, width, 2 * letters, Ink::Black);
                lines.extend(
                    (row..)
                        .zip(words.chars())
                        .map(|(row, letter)| (x, row, width, letter.into(), label.pen)),
                );
            } else {
                lines.push((x, row, label.width * self.scale, words, label.pen));
            }
        }
        canvas.pixels(area, &self.pixels);
        for (x, row, width, words, pen) in lines {
            let (Ok(x), Ok(row)) = (u16::try_from(x), u16::try_from(row)) else {
                continue;
            };
            let room = area.part(x, row, width as u16, 1);
            if i32::from(room.width) == width && room.height > 0 && columns(&words) <= room.width {
                let bare = if pen.has_modifier(ratatui::style::Modifier::REVERSED) {
                    Ink::Gold.highlighted()
                } else {
                    Ink::Text.into()
                };
                let pen = if self.plain {
                    bare
                } else {
                    pen.bold().not_reversed()
                };
                canvas.aligned(room, Align::Center, &words, pen);
            }
        }
    }
}

/// [`motion::scatter`] for a scene's coordinates, and below `limit`.
pub fn scatter(x: i32, salt: i32, limit: i32) -> i32 {
    (motion::scatter(x as u32, salt as u32) % limit.max(1) as u32) as i32
}
