//! One row of a screen, as SVG shapes. Blocks and borders are shapes and not text, so that they
//! need no special font.

use std::collections::BTreeMap;

use vt100::{Cell, Color};

/// The size of a cell. A half block is a square.
pub const WIDTH: u32 = 10;
pub const HEIGHT: u32 = 20;
/// The default theme's background, which is painted once behind everything.
pub const PAPER: &str = "#12121c";
pub const STYLE: &str = "text{font:16px ui-monospace,Menlo,Consolas,'DejaVu Sans Mono',monospace;text-anchor:middle;\
    white-space:pre;fill:currentColor}text.b{font-weight:bold}path{fill:none;stroke:currentColor;stroke-width:10;\
    shape-rendering:crispEdges}path.l{stroke-width:1.4;shape-rendering:auto}path.s{opacity:.3}";

/// The colours met so far. Each has a short class name.
#[derive(Default)]
pub struct Inks(Vec<String>);

impl Inks {
    fn class(&mut self, colour: &str) -> String {
        let known = self.0.iter().position(|known| known == colour);
        let index = known.unwrap_or_else(|| {
            self.0.push(colour.to_owned());
            self.0.len() - 1
        });
        format!("c{index}")
    }

    pub fn style(&self) -> String {
        self.0
            .iter()
            .enumerate()
            .map(|(index, colour)| format!(".c{index}{{color:{colour}}}"))
            .collect()
    }
}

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
        let [ink, paper] = [cell.fgcolor(), cell.bgcolor()].map(|colour| match colour {
            Color::Rgb(red, green, blue) => format!("#{red:02x}{green:02x}{blue:02x}"),
            _ => PAPER.to_owned(),
        });
        let (ink, paper) = if cell.inverse() {
            (paper, ink)
        } else {
            (ink, paper)
        };
        let symbol = if cell.has_contents() {
            cell.contents()
        } else {
            " "
        }
        .to_owned();
        Self {
            symbol,
            x: u32::from(column) * WIDTH,
            wide: cell.is_wide(),
            bold: cell.bold(),
            ink,
            paper,
        }
    }

    fn width(&self) -> u32 {
        WIDTH << u8::from(self.wide)
    }

    /// The colour of its top half, or of its bottom half.
    fn half(&self, block: &str) -> &str {
        if self.symbol == block || self.symbol == "█" {
            &self.ink
        } else {
            &self.paper
        }
    }

    /// Where a border's stroke starts in the cell, and its path from there.
    fn stroke(&self) -> Option<(u32, u32, &'static str)> {
        Some(match &*self.symbol {
            "─" => (0, 10, "h10"),
            "│" => (5, 0, "v20"),
            "╭" => (5, 20, "v-5q0-5 5-5"),
            "╮" => (5, 20, "v-5q0-5-5-5"),
            "╰" => (5, 0, "v5q0 5 5 5"),
            "╯" => (5, 0, "v5q0 5-5 5"),
            _ => return None,
        })
    }

    fn is_text(&self) -> bool {
        !" ▀▄█░".contains(&self.symbol) && self.stroke().is_none()
    }

    /// Whether the two can be spaced evenly as one piece of text, whatever the font.
    fn runs_into(&self, next: &Self) -> bool {
        let alike = (self.symbol.is_ascii() && next.symbol.is_ascii()) || (self.wide && next.wide);
        alike
            && self.is_text()
            && next.is_text()
            && (&self.ink, self.bold) == (&next.ink, next.bold)
    }
}

pub struct Row(Vec<Glyph>);

impl Row {
    pub fn read(screen: &vt100::Screen, y: u16) -> Self {
        let cells = (0..screen.size().1).filter_map(|x| Some((screen.cell(y, x)?, x)));
        Self(
            cells
                .filter(|(cell, _)| !cell.is_wide_continuation())
                .map(|(cell, x)| Glyph::of(cell, x))
                .collect(),
        )
    }

    /// The shapes of each layer, bottom first.
    pub fn layers(&self, inks: &mut Inks) -> [Vec<String>; 3] {
        [self.blocks(inks), self.borders(inks), self.words(inks)]
    }

    fn blocks(&self, inks: &mut Inks) -> Vec<String> {
        // Each path, with where its pen is.
        let mut paths = BTreeMap::<String, (String, (i64, i64))>::new();
        for (block, y) in [
            ("▀", i64::from(HEIGHT / 4)),
            ("▄", i64::from(3 * HEIGHT / 4)),
        ] {
            let mut stretch = |class: String, run: &[Glyph]| {
                let (x, width) = (
                    i64::from(run[0].x),
                    i64::from(run.iter().map(Glyph::width).sum::<u32>()),
                );
                let (path, pen) = paths.entry(class).or_default();
                *path += &format!("m{} {}h{width}", x - pen.0, y - pen.1);
                *pen = (x + width, y);
            };
            let runs = self
                .0
                .chunk_by(|one, next| one.half(block) == next.half(block));
            for run in runs.filter(|run| run[0].half(block) != PAPER) {
                stretch(inks.class(run[0].half(block)), run);
            }
            for run in self
                .0
                .chunk_by(|one, next| one.symbol == next.symbol)
                .filter(|run| run[0].symbol == "░")
            {
                stretch(format!("s {}", inks.class(&run[0].ink)), run);
            }
        }
        elements(
            paths
                .into_iter()
                .map(|(class, (path, _))| (class, path))
                .collect(),
        )
    }

    fn borders(&self, inks: &mut Inks) -> Vec<String> {
        let mut paths = BTreeMap::<String, String>::new();
        for run in self
            .0
            .chunk_by(|one, next| one.symbol == "─" && next.symbol == "─" && one.ink == next.ink)
        {
            let Some((x, y, stroke)) = run[0].stroke() else {
                continue;
            };
            let stroke = if run.len() > 1 {
                format!("h{}", run.len() as u32 * WIDTH)
            } else {
                stroke.to_owned()
            };
            *paths
                .entry(format!("l {}", inks.class(&run[0].ink)))
                .or_default() += &format!("M{} {y}{stroke}", run[0].x + x);
        }
        elements(paths)
    }

    /// Each word is centred on its own cells, so that no font can drift far from them.
    fn words(&self, inks: &mut Inks) -> Vec<String> {
        let word = |run: &[Glyph]| {
            let (first, width) = (&run[0], run.iter().map(Glyph::width).sum::<u32>());
            let text: String = run.iter().map(|glyph| &*glyph.symbol).collect();
            let (class, text) = (
                inks.class(&first.ink),
                text.replace('&', "&amp;").replace('<', "&lt;"),
            );
            let (bold, middle) = (if first.bold { " b" } else { "" }, first.x + width / 2);
            let spread = if first.wide && run.len() > 1 {
                format!(" textLength=\"{}\"", width - 4)
            } else {
                String::new()
            };
            format!(r#"<text x="{middle}" y="15" class="{class}{bold}"{spread}>{text}</text>"#)
        };
        self.0
            .chunk_by(Glyph::runs_into)
            .filter(|run| run[0].is_text())
            .map(word)
            .collect()
    }
}

fn elements(paths: BTreeMap<String, String>) -> Vec<String> {
    paths
        .into_iter()
        .map(|(class, path)| format!(r#"<path class="{class}" d="{path}"/>"#))
        .collect()
}
