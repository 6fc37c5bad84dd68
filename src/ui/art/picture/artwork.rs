//! A picture's own coordinates, so that one composition serves every size of area.

use ratatui::layout::Offset;

use crate::text::Lang;
use crate::ui::motion;
use crate::ui::prelude::*;

/// A picture is composed in rows `0..HEIGHT`, with column 0 in the middle. A taller area sees above
/// and below them.
const HEIGHT: i32 = 20;
/// A picture is enlarged only while this many of its columns stay in view.
const WIDTH: i32 = 48;

/// Pixels, and real text on the signs among them. It is made for an area, drawn on, and then
/// rendered in that area.
pub struct Artwork<'a> {
    look: &'a Look,
    pixels: Pixels,
    /// Each with its cells, counted from the corner of the area.
    texts: Vec<(Span<'static>, Rect)>,
    scale: i32,
    /// Where the picture's 0, 0 is among the pixels.
    origin: Offset,
    /// Without colour a backdrop would drown the figures, so it is left out.
    pub is_plain: bool,
    // The edges of what is in view.
    pub left: i32,
    pub right: i32,
    pub top: i32,
    pub bottom: i32,
}

impl<'a> Artwork<'a> {
    /// An area too low for the whole picture shows the rows around `focus`.
    pub fn new(area: Rect, focus: i32, look: &'a Look) -> Self {
        let scale = (2 * i32::from(area.height) / HEIGHT).min(i32::from(area.width) / WIDTH);
        Self::scaled(area, focus, scale.max(1), look)
    }

    /// For a wide view that stands on the bottom edge. A larger area shows more of it, and only the
    /// very largest enlarge it.
    pub fn panorama(area: Rect, look: &'a Look) -> Self {
        let scale = (area.height / 36).min(area.width / 120).max(1);
        Self::scaled(area, HEIGHT, scale.into(), look)
    }

    fn scaled(area: Rect, focus: i32, scale: i32, look: &'a Look) -> Self {
        let pixels = Pixels::covering(area);
        let spare = pixels.height - HEIGHT * scale;
        let x = pixels.width / 2;
        let mut y = if spare < 0 {
            (pixels.height / 2 - focus * scale).clamp(spare, 0)
        } else {
            spare * 3 / 4
        };
        // The middle of a board has to fall on a row of cells, for its text to sit there.
        y += (y + scale + 1).rem_euclid(2);
        let reach = |length: i32| (length + scale - 1).div_euclid(scale);
        Self {
            left: -reach(x),
            right: reach(pixels.width - x),
            top: -reach(y),
            bottom: reach(pixels.height - y),
            is_plain: look.is_plain(),
            texts: Vec::new(),
            origin: Offset { x, y },
            pixels,
            scale,
            look,
        }
    }

    pub fn lang(&self) -> Lang {
        self.look.lang
    }

    pub fn width(&self) -> i32 {
        self.right - self.left
    }

    pub fn height(&self) -> i32 {
        self.bottom - self.top
    }

    /// Numbers the repeats in view of a pattern that is `width` wide. Repeat 0 starts at column 0.
    pub fn repeats(&self, width: i32) -> std::ops::RangeInclusive<i32> {
        self.left / width - 1..=self.right / width
    }

    /// The cells of `area` that show these columns.
    pub fn strip(&self, x: i32, width: i32, area: Rect) -> Rect {
        let column = |x| area.x + self.pixel(x, 0).x.clamp(0, area.width.into()) as u16;
        let left = column(x);
        Rect::new(left, area.y, column(x + width) - left, area.height)
    }

    fn pixel(&self, x: i32, y: i32) -> Offset {
        let x = self.origin.x + x * self.scale;
        let y = self.origin.y + y * self.scale;
        Offset { x, y }
    }

    /// `ink`, or `plain` where pictures do without colour.
    pub fn ink_or(&self, ink: Ink, plain: Ink) -> Ink {
        if self.is_plain { plain } else { ink }
    }

    pub fn rect(&mut self, x: i32, y: i32, width: i32, height: i32, ink: Ink) {
        let Offset { x, y } = self.pixel(x, y);
        let scale = self.scale;
        self.pixels.rect(x, y, width * scale, height * scale, ink);
    }

    pub fn dot(&mut self, x: i32, y: i32, ink: Ink) {
        self.rect(x, y, 1, 1, ink);
    }

    /// A rectangle that a plain picture leaves out.
    pub fn backdrop(&mut self, x: i32, y: i32, width: i32, height: i32, ink: Ink) {
        if !self.is_plain {
            self.rect(x, y, width, height, ink);
        }
    }

    /// Backdrop from side to side.
    pub fn band(&mut self, y: i32, height: i32, ink: Ink) {
        self.backdrop(self.left, y, self.width(), height, ink);
    }

    /// Backdrop from top to bottom.
    pub fn stripe(&mut self, x: i32, width: i32, ink: Ink) {
        self.backdrop(x, self.top, width, self.height(), ink);
    }

    /// Backdrop from row `y` to the bottom.
    pub fn ground(&mut self, y: i32, ink: Ink) {
        self.band(y, self.bottom - y, ink);
    }

    /// A level line from side to side, which stays when the backdrop goes.
    pub fn edge(&mut self, y: i32, ink: Ink) {
        self.rect(self.left, y, self.width(), 1, self.ink_or(ink, Ink::Grey));
    }

    /// A disc that fills the square of side `size` at `x`, `y`.
    pub fn disc(&mut self, x: i32, y: i32, size: i32, ink: Ink) {
        let Offset { x, y } = self.pixel(x, y);
        self.pixels.disc(x, y, size * self.scale, ink);
    }

    pub fn put(&mut self, sprite: Sprite, x: i32, y: i32) {
        self.tinted(sprite, x, y, Ink::White);
    }

    /// Puts `sprite`, with `tint` where it leaves the choice of ink open.
    pub fn tinted(&mut self, sprite: Sprite, x: i32, y: i32, tint: Ink) {
        let Offset { x, y } = self.pixel(x, y);
        self.pixels.stamp(sprite, x, y, self.scale, tint);
    }

    /// Stands `sprite` on row `floor`, with its middle at `x`.
    pub fn stand(&mut self, sprite: Sprite, x: i32, floor: i32) {
        self.put(sprite, x - sprite.width() / 2, floor - sprite.height());
    }

    /// A board two rows high with `words` on it. `y` is even.
    pub fn board(&mut self, x: i32, y: i32, width: i32, words: &Phrase, ink: Ink, paper: Ink) {
        self.rect(x, y, width, 2, self.ink_or(paper, Ink::Black));
        let text = self.look.span(words, self.lettering(ink, paper));
        self.write(text, self.pixel(x, y + 1), width * self.scale);
    }

    /// A board that stands out from the others, with or without colour.
    pub fn lit_board(&mut self, x: i32, y: i32, width: i32, words: &Phrase) {
        self.rect(x, y, width, 2, self.ink_or(Ink::Yellow, Ink::Black));
        let mut text = self.look.span(words, Ink::Black.on(Ink::Yellow).bold());
        if self.is_plain {
            text.style = Ink::Gold.highlighted();
        }
        self.write(text, self.pixel(x, y + 1), width * self.scale);
    }

    /// A neon sign about four columns wide that reads downward from the even row `y`.
    pub fn neon(&mut self, x: i32, y: i32, words: &Phrase, ink: Ink) {
        let words = self.look.words(words);
        let Offset { x, y } = self.pixel(x, y + 1);
        let top = round_to_even(y);
        // Hangul takes two columns and Latin one, and the tube is bent to fit.
        let width = if words.is_ascii() { 3 } else { 4 };
        let height = 2 * words.chars().count() as i32;
        self.pixels.rect(x - 1, top - 1, width + 2, height + 2, ink);
        self.pixels.rect(x, top, width, height, Ink::Black);
        for (letter, y) in words.chars().zip((top..).step_by(2)) {
            let text = Span::styled(letter.to_string(), self.lettering(ink, Ink::Black));
            self.write(text, Offset { x, y }, width);
        }
    }

    fn lettering(&self, ink: Ink, paper: Ink) -> Style {
        if self.is_plain {
            return Ink::Text.into();
        }
        ink.on(paper).bold()
    }

    /// Centres `text` in `width` cells from `pixel` on. A sign that is partly out of view, or too
    /// small for its text, stays blank.
    fn write(&mut self, text: Span<'static>, pixel: Offset, width: i32) {
        let is_in_view = (0..=self.pixels.width - width).contains(&pixel.x)
            && (0..self.pixels.height).contains(&pixel.y);
        if is_in_view && columns(&text.content) <= width as u16 {
            let cells = Rect::new(pixel.x as u16, pixel.y as u16 / 2, width as u16, 1);
            self.texts.push((text, cells));
        }
    }
}

impl Widget for Artwork<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        PixelArt::new(&self.pixels, self.look).render(area, buf);
        for (text, cells) in self.texts {
            Label::centered(text).render(cells.offset(area.as_position().into()), buf);
        }
    }
}

/// Rounds down. A row of cells begins at each even row of pixels.
pub fn round_to_even(y: i32) -> i32 {
    y - y.rem_euclid(2)
}

/// How far something has gone, of `distance` in all.
pub fn travelled(distance: i32, progress: f32) -> i32 {
    (distance as f32 * progress) as i32
}

/// [`motion::scatter`] for a picture's coordinates, and below `limit`.
pub fn scatter(x: i32, salt: i32, limit: i32) -> i32 {
    (motion::scatter(x as u32, salt as u32) % limit.max(1) as u32) as i32
}

/// One of `inks`, by [`scatter`].
pub fn scatter_ink(x: i32, salt: i32, inks: &[Ink]) -> Ink {
    inks[scatter(x, salt, inks.len() as i32) as usize]
}
