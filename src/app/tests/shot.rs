//! A frame that a test has drawn, and ways of writing it out.

use ratatui::prelude::*;
use unicode_width::UnicodeWidthStr;

use crate::ui::testing;
use crate::ui::widgets::Clicks;

pub struct Shot {
    pub buffer: Buffer,
    pub clicks: Clicks,
    /// Text that had to be cut short, and symbols with no ASCII stand-in.
    pub faults: Vec<String>,
}

impl Shot {
    pub fn text(&self) -> String {
        testing::rows(&self.buffer).join("\n") + "\n"
    }

    /// The frame as text, with the style before each stretch that looks different from the last.
    /// A cell of a picture shows as its two colours.
    pub fn colours(&self) -> String {
        let mut text = String::new();
        for y in 0..self.buffer.area.height {
            let mut last = String::new();
            let mut x = 0;
            while let Some(cell) = self.buffer.cell((x, y)) {
                let is_reversed = cell.modifier.contains(Modifier::REVERSED);
                let (style, symbol) = match cell.symbol() {
                    " " if !is_reversed => (format!("{}", cell.bg), " "),
                    "█" => (format!("{}", cell.fg), " "),
                    "▀" | "▄" if cell.fg == cell.bg => (format!("{}", cell.bg), " "),
                    "▀" => (format!("{}/{}", cell.fg, cell.bg), "▀"),
                    "▄" => (format!("{}/{}", cell.bg, cell.fg), "▀"),
                    symbol => (
                        format!("{}/{} {:?}", cell.fg, cell.bg, cell.modifier),
                        symbol,
                    ),
                };
                if style != last {
                    text += &format!("<{}>", style.trim_end_matches(" NONE"));
                }
                text += symbol;
                last = style;
                x += cell.symbol().width().max(1) as u16;
            }
            text.push('\n');
        }
        text
    }

    /// Where the cursor is, and the key that a click presses in each stretch of each row.
    pub fn clicks(&self) -> String {
        let mut text = format!("cursor {:?}\n", self.clicks.cursor);
        for row in self.buffer.area.rows() {
            let places: Vec<_> = row
                .positions()
                .map(|at| (at, self.clicks.key_at(at)))
                .collect();
            for stretch in places.chunk_by(|left, right| left.1 == right.1) {
                if let (at, Some(key)) = stretch[0] {
                    text += &format!("{at} {} wide: {key:?}\n", stretch.len());
                }
            }
        }
        text
    }
}
