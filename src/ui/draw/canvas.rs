//! The frame being drawn, cell by cell. Text is in `text.rs` and pictures are in `pixels.rs`.

use std::sync::LazyLock;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};
use ratatui::widgets::Widget;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{Area, Depth, Drawn, Ink, Palette, Pen, ascii};
use crate::text::{Lang, Phrase};
use crate::ui::keys::Key;

/// The settings that decide how things are drawn.
#[derive(Debug, Clone)]
pub struct Look {
    pub lang: Lang,
    pub palette: Palette,
    pub ascii: bool,
    /// No flashing and no shaking.
    pub calm: bool,
}

impl Look {
    /// Whether pictures have to do without colour or without block characters.
    pub fn is_plain(&self) -> bool {
        self.ascii || self.palette.depth == Depth::None
    }
}

pub struct Canvas<'a> {
    pub(super) buffer: &'a mut Buffer,
    pub look: &'a Look,
    pub(super) drawn: Drawn,
}

impl<'a> Canvas<'a> {
    /// `buffer` starts at 0, 0.
    pub fn new(buffer: &'a mut Buffer, look: &'a Look) -> Self {
        Self {
            drawn: Drawn {
                area: buffer.area,
                ..Drawn::default()
            },
            buffer,
            look,
        }
    }

    /// For drawing all of `area` again, in a buffer that holds the frame which left `last`.
    pub fn over(buffer: &'a mut Buffer, look: &'a Look, last: Drawn, area: Rect) -> Self {
        let mut hotspots = last.hotspots;
        hotspots.retain(|(spot, _)| !area.intersects(*spot));
        Self {
            buffer,
            look,
            drawn: Drawn {
                area,
                hotspots,
                ..Drawn::default()
            },
        }
    }

    pub fn finish(self) -> Drawn {
        self.drawn
    }

    pub fn window(&self) -> Rect {
        self.buffer.area
    }

    pub fn color(&self, ink: Ink) -> Color {
        self.look.palette.color(ink)
    }

    /// Makes a click in `area` press `key`.
    pub fn hot(&mut self, area: Rect, key: Key) {
        self.drawn.hotspots.push((area, key));
    }

    pub fn place_cursor(&mut self, position: Position) {
        self.drawn.cursor = Some(position);
    }

    /// Takes the cursor and the clicks away from all that has been drawn so far.
    pub fn deactivate(&mut self) {
        self.drawn.hotspots.clear();
        self.drawn.cursor = None;
    }

    pub fn widget(&mut self, area: Rect, widget: impl Widget) {
        let area = area.intersection(self.buffer.area);
        widget.render(area, self.buffer);
        if self.look.ascii {
            area.positions()
                .for_each(|position| ascii::replace_narrow(&mut self.buffer[position]));
        }
    }

    /// Empties `area` and gives it a background.
    pub fn fill(&mut self, area: Rect, paper: Ink) {
        let (ink, paper) = (self.color(Ink::Text), self.color(paper));
        area.rows()
            .for_each(|row| self.claim(row).fill_with(|| cell(Cell::EMPTY, ink, paper)));
    }

    /// Makes all that has been drawn so far step back, for a popup to stand out against.
    pub fn recede(&mut self) {
        let palette = &self.look.palette;
        for cell in &mut self.buffer.content {
            (cell.fg, cell.bg) = (palette.faded(cell.fg), palette.faded(cell.bg));
            cell.modifier.remove(Modifier::BOLD);
        }
    }

    /// Whether there are words or figures anywhere in `area`.
    pub fn has_words(&self, area: Rect) -> bool {
        let is_letter = |cell: &Cell| cell.symbol().starts_with(char::is_alphanumeric);
        area.positions()
            .any(|position| self.buffer.cell(position).is_some_and(is_letter))
    }

    /// Empties `area`, and with it the rest of any word or figure that it would cut in two.
    pub fn make_room(&mut self, area: Rect) {
        for row in area.intersection(self.buffer.area).rows() {
            // Borders and blocks are in this range of Unicode; the right half of a wide letter has
            // no symbol.
            let is_word = |x: &u16| {
                !self.buffer[(*x, row.y)]
                    .symbol()
                    .starts_with(|symbol| matches!(symbol, ' ' | '|' | '+' | '-' | '─'..='▟'))
            };
            let left = (0..=row.x)
                .rev()
                .take_while(is_word)
                .last()
                .unwrap_or(row.x);
            let right = (row.right().saturating_sub(1)..self.buffer.area.right())
                .take_while(is_word)
                .last()
                .map_or(row.right(), |x| x + 1);
            for x in (left..row.x).chain(row.right()..right) {
                self.put(x, row.y, ' ', Ink::Text);
            }
        }
        self.fill(area, Ink::Paper);
    }

    /// Draws one symbol, and returns how many columns it took.
    pub fn put(&mut self, x: u16, y: u16, symbol: char, pen: impl Into<Pen>) -> u16 {
        let symbol = self.printable(symbol);
        let width = symbol.width().unwrap_or(0) as u16;
        self.write(
            Rect::new(x, y, width, 1),
            symbol.encode_utf8(&mut [0; 4]),
            pen.into(),
        );
        width
    }

    /// Draws `text` on `row`, which is as wide as it is.
    pub(super) fn write(&mut self, row: Rect, text: &str, pen: Pen) {
        let plain: Option<String> = (self.look.ascii && !text.is_ascii())
            .then(|| text.chars().map(|symbol| self.printable(symbol)).collect());
        let (dye, text) = (self.dye(pen), plain.as_deref().unwrap_or(text));
        let mut cells = self.claim(row).iter_mut();
        for symbol in text.chars() {
            let width = symbol.width().unwrap_or(0);
            if width == 0 || width > cells.len() {
                continue;
            }
            if let Some(cell) = cells.next() {
                dye(cell, glyph(symbol));
            }
            // The right half of a wide character holds no symbol.
            if let Some(half) = (width == 2).then(|| cells.next()).flatten() {
                dye(half, const { Cell::new("") });
            }
        }
    }

    /// Fills `area` with one narrow symbol.
    pub fn repeat(&mut self, area: Rect, symbol: char, pen: impl Into<Pen>) {
        if !area.is_empty() {
            let (dye, symbol) = (self.dye(pen.into()), glyph(self.printable(symbol)));
            area.rows().for_each(|row| {
                self.claim(row)
                    .iter_mut()
                    .for_each(|cell| dye(cell, symbol.clone()))
            });
        }
    }

    /// What replaces a cell with a symbol in this pen.
    fn dye(&self, pen: Pen) -> impl Fn(&mut Cell, Cell) + use<> {
        let (ink, paper) = (
            self.color(pen.ink),
            pen.paper.map(|paper| self.color(paper)),
        );
        let mut style = Modifier::empty();
        style.set(Modifier::BOLD, pen.bold);
        style.set(Modifier::REVERSED, pen.reversed);
        move |place, symbol| {
            let paper = paper.unwrap_or(place.bg);
            *place = symbol;
            (place.fg, place.bg, place.modifier) = (ink, paper, style);
        }
    }

    /// The cells of `row` that are in the window, with no wide character straddling either end.
    pub(super) fn claim(&mut self, row: Rect) -> &mut [Cell] {
        let window = self.buffer.area;
        let (left, right) = (
            usize::from(row.x),
            usize::from(row.right().min(window.width)),
        );
        if left >= right || row.height == 0 || row.y >= window.height {
            return &mut [];
        }
        let width = usize::from(window.width);
        let cells = &mut self.buffer.content[usize::from(row.y) * width..][..width];
        unpair(cells, left);
        unpair(cells, right);
        &mut cells[left..right]
    }

    /// Draws a rounded border and returns the inside.
    pub fn border(&mut self, area: Rect, pen: impl Into<Pen>) -> Rect {
        self.border_of(area, ['╭', '╮', '╰', '╯', '─', '│'], pen)
    }

    /// A border from its four corners, top ones first, then its level and its upright stroke.
    pub fn border_of(&mut self, area: Rect, strokes: [char; 6], pen: impl Into<Pen>) -> Rect {
        let (pen, mut inside) = (pen.into(), area);
        if area.width < 2 || area.height < 2 {
            return area.pad(1, 1);
        }
        for (mut edge, corners) in [
            (inside.cut_top(1), &strokes[..2]),
            (inside.cut_bottom(1), &strokes[2..4]),
        ] {
            self.repeat(edge.cut_left(1), corners[0], pen);
            self.repeat(edge.cut_right(1), corners[1], pen);
            self.repeat(edge, strokes[4], pen);
        }
        self.repeat(inside.cut_left(1), strokes[5], pen);
        self.repeat(inside.cut_right(1), strokes[5], pen);
        inside
    }

    /// A border with a title in it. Returns the inside.
    pub fn panel(&mut self, area: Rect, title: &Phrase, border: Ink) -> Rect {
        let inside = self.border(area, border);
        self.caption(area.row(0), super::Align::Left, title, Ink::Accent.bold());
        inside
    }

    /// Sets words into `edge`, the top or bottom row of a border.
    pub fn caption(
        &mut self,
        edge: Rect,
        align: super::Align,
        words: &Phrase,
        pen: impl Into<Pen>,
    ) -> Rect {
        let room = edge.pad(2, 0);
        let words = self.fitted(words, room.width.saturating_sub(2));
        self.aligned(room, align, &format!(" {words} "), pen)
    }

    fn printable(&mut self, symbol: char) -> char {
        if !self.look.ascii
            || symbol.is_ascii()
            || (self.look.lang == Lang::Ko && symbol.width() == Some(2))
        {
            return symbol;
        }
        ascii::stand_in(symbol).unwrap_or_else(|| {
            self.drawn.faults.push(format!("no ASCII for {symbol}"));
            '?'
        })
    }
}

/// Blanks a wide character that straddles the left edge of cell `x`, so that no half is left.
fn unpair(row: &mut [Cell], x: usize) {
    if x > 0 && is_wide(&row[x - 1]) {
        let blank = row[x - 1].set_char(' ').clone();
        if let Some(right) = row.get_mut(x) {
            *right = blank;
        }
    }
}

/// A cell with `symbol` in it. For ASCII, copying a ready one is quicker than making one.
fn glyph(symbol: char) -> Cell {
    static ASCII: LazyLock<Vec<Cell>> = LazyLock::new(|| ('\0'..='~').map(Cell::from).collect());
    ASCII
        .get(symbol as usize)
        .cloned()
        .unwrap_or_else(|| symbol.into())
}

pub(super) fn cell(mut cell: Cell, ink: Color, paper: Color) -> Cell {
    (cell.fg, cell.bg) = (ink, paper);
    cell
}

/// Whether the cell's symbol covers the next cell too.
#[inline]
pub fn is_wide(cell: &Cell) -> bool {
    let symbol = cell.symbol();
    // Most cells are ASCII, boxes or blocks, which need no looking up.
    !matches!(symbol.as_bytes(), [] | [_] | [0xe2, 0x94..=0x96, _]) && symbol.width() > 1
}
