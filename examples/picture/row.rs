//! One row of a screen, as SVG shapes. Blocks and borders are shapes and not text, so that they
//! need no special font.

use std::collections::BTreeMap;

use vt100::{Cell, Color};

/// The size of a cell. A half block is a square.
pub const WIDTH: u32 = 10;
pub const HEIGHT: u32 = 20;
/// The default theme's background, which is painted once behind everything.
pub const PAPER: &str = "#12121c";
pub const STYLE: &str = "\
    text{font:16px ui-monospace,Menlo,Consolas,'DejaVu Sans Mono',monospace;\
    text-anchor:middle;white-space:pre;fill:currentColor}\
    text.b{font-weight:bold}\
    path{fill:none;stroke:currentColor;stroke-width:10;shape-rendering:crispEdges}\
    path.l{stroke-width:1.4;shape-rendering:auto}\
    path.s{opacity:.3}";

/// The colours met so far. Each has a short class name.
#[derive(Default)]
pub struct Palette(Vec<String>);

impl Palette {
    fn class(&mut self, colour: &str) -> String {
        if let Some(index) = self.0.iter().position(|known| known == colour) {
            return format!("c{index}");
        }
        self.0.push(colour.to_owned());
        format!("c{}", self.0.len() - 1)
    }

    pub fn style(&self) -> String {
        self.0
            .iter()
            .enumerate()
            .map(|(index, colour)| format!(".c{index}{{color:{colour}}}"))
            .collect()
    }
}

fn hex(colour: Color) -> String {
    match colour {
        Color::Rgb(red, green, blue) => format!("#{red:02x}{green:02x}{blue:02x}"),
        Color::Default | Color::Idx(_) => PAPER.to_owned(),
    }
}

/// A piece of a border: where it starts in its cell, and its SVG path from there.
struct Stroke {
    x: u32,
    y: u32,
    path: &'static str,
}

/// One cell, or the two of a wide letter.
struct Glyph {
    symbol: String,
    x: u32,
    wide: bool,
    bold: bool,
    ink: String,
    paper: String,
}

impl Glyph {
    fn of(cell: &Cell, column: u16) -> Self {
        let mut ink = hex(cell.fgcolor());
        let mut paper = hex(cell.bgcolor());
        if cell.inverse() {
            std::mem::swap(&mut ink, &mut paper);
        }
        let symbol = if cell.has_contents() {
            cell.contents()
        } else {
            " "
        };
        Self {
            symbol: symbol.to_owned(),
            x: u32::from(column) * WIDTH,
            wide: cell.is_wide(),
            bold: cell.bold(),
            ink,
            paper,
        }
    }

    fn width(&self) -> u32 {
        if self.wide { 2 * WIDTH } else { WIDTH }
    }

    /// The colour of its top half, or of its bottom half.
    fn half(&self, block: &str) -> &str {
        if self.symbol == block || self.symbol == "█" {
            &self.ink
        } else {
            &self.paper
        }
    }

    /// `None` unless it is a piece of a border.
    fn stroke(&self) -> Option<Stroke> {
        let (x, y, path) = match &*self.symbol {
            "─" => (0, 10, "h10"),
            "│" => (5, 0, "v20"),
            "╭" => (5, 20, "v-5q0-5 5-5"),
            "╮" => (5, 20, "v-5q0-5-5-5"),
            "╰" => (5, 0, "v5q0 5 5 5"),
            "╯" => (5, 0, "v5q0 5-5 5"),
            _ => return None,
        };
        Some(Stroke { x, y, path })
    }

    fn is_text(&self) -> bool {
        !" ▀▄█░".contains(&self.symbol) && self.stroke().is_none()
    }

    /// Whether the two can be spaced evenly as one piece of text, whatever the font.
    fn runs_into(&self, next: &Self) -> bool {
        let alike = (self.symbol.is_ascii() && next.symbol.is_ascii()) || (self.wide && next.wide);
        alike && self.is_text() && next.is_text() && self.ink == next.ink && self.bold == next.bold
    }
}

fn width_of(glyphs: &[Glyph]) -> u32 {
    glyphs.iter().map(Glyph::width).sum()
}

/// An SVG path of horizontal bars, and where its pen is.
#[derive(Default)]
struct Bars {
    path: String,
    x: i64,
    y: i64,
}

impl Bars {
    fn add(&mut self, run: &[Glyph], y: u32) {
        let x = i64::from(run[0].x);
        let y = i64::from(y);
        let width = i64::from(width_of(run));
        self.path += &format!("m{} {}h{width}", x - self.x, y - self.y);
        self.x = x + width;
        self.y = y;
    }
}

pub struct ScreenRow(Vec<Glyph>);

impl ScreenRow {
    pub fn read(screen: &vt100::Screen, y: u16) -> Self {
        let (_, columns) = screen.size();
        let mut glyphs = Vec::new();
        for x in 0..columns {
            if let Some(cell) = screen.cell(y, x)
                && !cell.is_wide_continuation()
            {
                glyphs.push(Glyph::of(cell, x));
            }
        }
        Self(glyphs)
    }

    /// The shapes of each layer, bottom first.
    pub fn layers(&self, palette: &mut Palette) -> [Vec<String>; 3] {
        [
            self.blocks(palette),
            self.borders(palette),
            self.words(palette),
        ]
    }

    fn blocks(&self, palette: &mut Palette) -> Vec<String> {
        let glyphs = &self.0;
        let mut by_class = BTreeMap::<String, Bars>::new();
        for (block, y) in [("▀", HEIGHT / 4), ("▄", 3 * HEIGHT / 4)] {
            for run in glyphs.chunk_by(|one, next| one.half(block) == next.half(block)) {
                let colour = run[0].half(block);
                if colour != PAPER {
                    by_class
                        .entry(palette.class(colour))
                        .or_default()
                        .add(run, y);
                }
            }
            for run in glyphs.chunk_by(|one, next| one.symbol == next.symbol) {
                if run[0].symbol == "░" {
                    let class = format!("s {}", palette.class(&run[0].ink));
                    by_class.entry(class).or_default().add(run, y);
                }
            }
        }
        by_class
            .iter()
            .map(|(class, bars)| path_element(class, &bars.path))
            .collect()
    }

    fn borders(&self, palette: &mut Palette) -> Vec<String> {
        let is_one_line = |one: &Glyph, next: &Glyph| {
            one.symbol == "─" && next.symbol == "─" && one.ink == next.ink
        };
        let mut by_class = BTreeMap::<String, String>::new();
        for run in self.0.chunk_by(is_one_line) {
            let Some(stroke) = run[0].stroke() else {
                continue;
            };
            let class = format!("l {}", palette.class(&run[0].ink));
            let path = by_class.entry(class).or_default();
            *path += &format!("M{} {}", run[0].x + stroke.x, stroke.y);
            if run.len() > 1 {
                *path += &format!("h{}", run.len() as u32 * WIDTH);
            } else {
                *path += stroke.path;
            }
        }
        by_class
            .iter()
            .map(|(class, path)| path_element(class, path))
            .collect()
    }

    /// Each word is centred on its own cells, so that no font can drift far from them.
    fn words(&self, palette: &mut Palette) -> Vec<String> {
        self.0
            .chunk_by(Glyph::runs_into)
            .filter(|run| run[0].is_text())
            .map(|run| text_element(run, palette))
            .collect()
    }
}

fn text_element(run: &[Glyph], palette: &mut Palette) -> String {
    let first = &run[0];
    let width = width_of(run);
    let text: String = run.iter().map(|glyph| &*glyph.symbol).collect();
    let text = text.replace('&', "&amp;").replace('<', "&lt;");
    let class = palette.class(&first.ink);
    let bold = if first.bold { " b" } else { "" };
    let middle = first.x + width / 2;
    let spread = if first.wide && run.len() > 1 {
        format!(" textLength=\"{}\"", width - 4)
    } else {
        String::new()
    };
    format!(r#"<text x="{middle}" y="15" class="{class}{bold}"{spread}>{text}</text>"#)
}

fn path_element(class: &str, path: &str) -> String {
    format!(r#"<path class="{class}" d="{path}"/>"#)
}
