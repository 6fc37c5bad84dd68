//! Pictures, at two square pixels to a cell.

use std::ops::Range;

use ratatui::buffer::Cell;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::canvas::cell;
use super::pen::Tone;
use super::{Canvas, Depth, Ink};

/// A picture kept as text in `assets/art`, a letter to a pixel. `.` is clear; `#` takes the stamp's
/// own ink.
#[derive(Debug, Clone, Copy)]
pub struct Sprite(pub &'static str);

impl Sprite {
    fn rows(self) -> impl Iterator<Item = &'static [u8]> {
        self.0
            .as_bytes()
            .split_inclusive(|letter| *letter == b'\n')
            .map(|row| {
                let row = row.strip_suffix(b"\n").unwrap_or(row);
                row.strip_suffix(b"\r").unwrap_or(row)
            })
    }

    pub fn width(self) -> i32 {
        self.rows().map(<[u8]>::len).max().unwrap_or(0) as i32
    }

    pub fn height(self) -> i32 {
        self.rows().count() as i32
    }

    /// The sprites of a sheet, in which an empty line ends each. Lines may end in LF or CRLF.
    fn parts(self) -> impl Iterator<Item = &'static str> {
        self.0.split("\n\n").flat_map(|part| part.split("\n\r\n"))
    }

    /// Sprite `index` of a sheet.
    pub fn nth(self, index: usize) -> Self {
        Self(self.parts().nth(index).unwrap_or_default())
    }

    /// The sprite of a sheet that is under a line with `name` on it.
    pub fn named(self, name: &str) -> Option<Self> {
        let mut entries = self.parts().filter_map(|part| part.split_once('\n'));
        entries
            .find(|(heading, _)| heading.trim_end() == name)
            .map(|(_, rows)| Self(rows))
    }

    fn paint(letter: u8, own: Ink) -> Option<Ink> {
        use Ink::*;
        Some(match letter {
            b'W' => White,
            b'w' => Silver,
            b'G' => Grey,
            b'g' => Slate,
            b'K' => Black,
            b'R' => Red,
            b'r' => Maroon,
            b'O' => Orange,
            b'Y' => Yellow,
            b'E' => Green,
            b'e' => Pine,
            b'C' => Sky,
            b'B' => Blue,
            b'b' => Navy,
            b'P' => Purple,
            b'p' => Pink,
            b'S' => Skin,
            b'N' => Brown,
            b'M' => Midnight,
            b'I' => Indigo,
            b'T' => Tan,
            b'U' => Umber,
            b'A' => Aqua,
            b'#' => own,
            _ => return None,
        })
    }
}

/// A picture being made. Drawing past its edges is harmless.
#[derive(Debug, Clone)]
pub struct Pixels {
    pub width: i32,
    pub height: i32,
    dots: Vec<Option<Ink>>,
}

impl Pixels {
    pub fn new(width: i32, height: i32) -> Self {
        let (width, height) = (width.max(0), height.max(0));
        Self {
            width,
            height,
            dots: vec![None; (width * height) as usize],
        }
    }

    /// A clear picture that covers `area`.
    pub fn covering(area: Rect) -> Self {
        Self::new(area.width.into(), 2 * i32::from(area.height))
    }

    pub fn get(&self, x: i32, y: i32) -> Option<Ink> {
        let inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        inside
            .then(|| self.dots[(y * self.width + x) as usize])
            .flatten()
    }

    /// Empty past the bottom.
    fn row(&self, y: usize) -> &[Option<Ink>] {
        self.dots
            .get(y * self.width as usize..(y + 1) * self.width as usize)
            .unwrap_or_default()
    }

    pub fn rect(&mut self, x: i32, y: i32, width: i32, height: i32, ink: Ink) {
        let (left, right) = (
            x.clamp(0, self.width),
            (x + width.max(0)).clamp(0, self.width),
        );
        for row in y.max(0)..(y + height).min(self.height) {
            self.dots[(row * self.width + left) as usize..(row * self.width + right) as usize]
                .fill(Some(ink));
        }
    }

    /// A rectangle with `corner` pixels cut off each corner.
    pub fn rounded(&mut self, x: i32, y: i32, width: i32, height: i32, corner: i32, ink: Ink) {
        for cut in 0..=corner {
            self.rect(
                x + cut,
                y + corner - cut,
                width - 2 * cut,
                height - 2 * (corner - cut),
                ink,
            );
        }
    }

    /// A disc that fills the square of side `size` at `x`, `y`.
    pub fn disc(&mut self, x: i32, y: i32, size: i32, ink: Ink) {
        for row in 0..size {
            let half_chord = f64::from(size * size - (2 * row + 1 - size).pow(2)).sqrt() / 2.0;
            let gap = (f64::from(size) / 2.0 - half_chord).round() as i32;
            self.rect(x + gap, y + row, size - 2 * gap, 1, ink);
        }
    }

    pub fn stamp(&mut self, sprite: Sprite, x: i32, y: i32, scale: i32, own: Ink) {
        for (row, letters) in (0..).zip(sprite.rows()) {
            let mut left = x;
            for run in letters.chunk_by(u8::eq) {
                let width = run.len() as i32 * scale;
                if let Some(ink) = Sprite::paint(run[0], own) {
                    self.rect(left, y + row * scale, width, scale, ink);
                }
                left += width;
            }
        }
    }

    /// Copies what is painted in `other`, so that `other`'s edges clip it.
    pub fn paste(&mut self, other: &Self, x: i32, y: i32) {
        for (row, column) in
            (0..other.height).flat_map(|row| (0..other.width).map(move |column| (row, column)))
        {
            if let Some(ink) = other.get(column, row) {
                self.rect(x + column, y + row, 1, 1, ink);
            }
        }
    }
}

/// A cell's top and bottom pixel.
type Halves = [Option<Ink>; 2];

impl Canvas<'_> {
    /// Draws `pixels` from the top left of `area`. Clear cells are left as they are.
    pub fn pixels(&mut self, area: Rect, pixels: &Pixels) {
        let (area, plain) = (area.intersection(self.buffer.area), self.look.is_plain());
        for (row, y) in (0..).zip(area.top()..area.bottom()) {
            let (top, bottom) = (pixels.row(2 * row), pixels.row(2 * row + 1));
            let dot =
                |row: &[Option<Ink>], x: u16| row.get(usize::from(x - area.x)).copied().flatten();
            let halves = |x: u16| [dot(top, x), dot(bottom, x)];
            let is_clear = |x: &u16| halves(*x) == [None, None];
            let mut x = area.left();
            while let Some(start) = (x..area.right()).find(|x| !is_clear(x)) {
                x = (start..area.right()).find(is_clear).unwrap_or(area.right());
                if plain {
                    (start..x).for_each(|x| self.shade(x, y, halves(x)));
                } else {
                    self.stretch(start..x, y, halves);
                }
            }
        }
    }

    /// Draws neighbouring cells, none of which is clear.
    fn stretch(&mut self, columns: Range<u16>, y: u16, halves: impl Fn(u16) -> Halves) {
        let (row, palette) = (
            Rect::new(columns.start, y, columns.len() as u16, 1),
            &self.look.palette,
        );
        // The cell before. Each change of colours costs the terminal far more than a cell does.
        let mut last: Option<(Halves, Block, (Color, Color))> = None;
        for (halves, place) in columns.map(halves).zip(self.claim(row)) {
            let (symbol, pair) = match last {
                Some((before @ [Some(_), Some(_)], symbol, pair)) if before == halves => {
                    (symbol, pair)
                }
                _ => half_blocks(
                    [0, 1].map(|half| {
                        halves[half].map_or_else(|| shown(place)[half], |ink| palette.paint(ink))
                    }),
                    last.map(|(.., pair)| pair),
                ),
            };
            *place = cell(symbol.cell(), pair.0, pair.1);
            last = Some((halves, symbol, pair));
        }
    }

    fn shade(&mut self, x: u16, y: u16, halves: Halves) {
        let [top, bottom] = halves.map(|half| half.unwrap_or(Ink::Paper));
        let symbol = match (top.tone(), bottom.tone()) {
            (Tone::Dark, Tone::Dark) => ' ',
            (Tone::Light, Tone::Light) => '█',
            (Tone::Light, _) => '▀',
            (_, Tone::Light) => '▄',
            (Tone::Middle, Tone::Middle) => '▒',
            _ => '░',
        };
        // In colour, a painted cell is its background: far clearer than any letter.
        if let ([Some(top), Some(bottom)], true) = (
            halves,
            self.look.palette.depth != Depth::None && symbol != ' ',
        ) {
            self.put(
                x,
                y,
                if top == bottom { symbol } else { '_' },
                bottom.on(top),
            );
            return;
        }
        // The brightest paints are all but invisible as letters on a light theme.
        let ink = match if top.tone() >= bottom.tone() {
            top
        } else {
            bottom
        } {
            Ink::White | Ink::Silver => Ink::Text,
            Ink::Yellow => Ink::Gold,
            ink => ink,
        };
        self.put(x, y, symbol, ink);
    }
}

/// The colours of a cell's top and bottom halves, which a picture drawn over it lets through where
/// it is clear.
fn shown(cell: &Cell) -> [Color; 2] {
    match cell.symbol() {
        "█" => [cell.fg, cell.fg],
        "▀" => [cell.fg, cell.bg],
        "▄" => [cell.bg, cell.fg],
        _ => [cell.bg, cell.bg],
    }
}

/// Which halves of a cell are inked.
#[derive(Clone, Copy)]
struct Block {
    top: bool,
    bottom: bool,
}

impl Block {
    fn cell(self) -> Cell {
        match (self.top, self.bottom) {
            (false, false) => const { Cell::new(" ") },
            (false, true) => const { Cell::new("▄") },
            (true, false) => const { Cell::new("▀") },
            (true, true) => const { Cell::new("█") },
        }
    }
}

/// The symbol, ink and paper that show these two halves, keeping the `last` pair if it will do.
/// The terminal's default colour can only be the paper.
fn half_blocks([top, bottom]: [Color; 2], last: Option<(Color, Color)>) -> (Block, (Color, Color)) {
    let serves = |(ink, paper): &(Color, Color)| {
        [top, bottom]
            .iter()
            .all(|half| half == paper || (half == ink && *ink != Color::Reset))
    };
    let fresh = if top == Color::Reset {
        (bottom, top)
    } else {
        (top, bottom)
    };
    let (ink, paper) = last.filter(serves).unwrap_or(fresh);
    (
        Block {
            top: top != paper,
            bottom: bottom != paper,
        },
        (ink, paper),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sheet_reads_the_same_with_any_line_endings() {
        let rows = |sprite: Sprite| sprite.rows().collect::<Vec<_>>();
        for sheet in [
            "one\nWW\n.K\n\ntwo\nR.\n\nthree\n#\n",
            "one\r\nWW\r\n.K\r\n\r\ntwo\r\nR.\r\n\r\nthree\r\n#\r\n",
            "one\r\nWW\n.K\r\n\ntwo\nR.\n\r\nthree\r\n#",
        ] {
            let sheet = Sprite(sheet);
            assert_eq!(rows(sheet.nth(1)), [&b"two"[..], b"R."]);
            assert_eq!(rows(sheet.named("one").unwrap()), [b"WW", b".K"]);
            assert_eq!(rows(sheet.named("three").unwrap()), [b"#"]);
            assert!(sheet.named("thr").is_none());
        }
    }
}
