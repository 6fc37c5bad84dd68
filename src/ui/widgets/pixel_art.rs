//! Puts pixels on the screen: as half blocks in colour, or else as shades.

use ratatui::buffer::Cell;
use ratatui::prelude::*;

use super::Pixels;
use crate::store::Depth;
use crate::ui::look::{Brightness, Ink, Look};

/// Draws from the top left of its area. What is under a clear pixel shows through.
pub struct PixelArt<'a> {
    pixels: &'a Pixels,
    look: &'a Look,
}

impl<'a> PixelArt<'a> {
    pub fn new(pixels: &'a Pixels, look: &'a Look) -> Self {
        Self { pixels, look }
    }

    /// Each change of colours costs the terminal far more than a cell does, so a cell keeps the
    /// colours of the one before it, `last`, if they will do.
    fn half_blocks(&self, cell: &mut Cell, top: Ink, bottom: Ink, last: &mut Pair) {
        // The terminal's default colour can only be the paper.
        let can_be_ink = |ink| self.look.palette.color(ink) != Color::Reset;
        let is_served = |half| half == last.paper || (half == last.ink && can_be_ink(half));
        if !is_served(top) || !is_served(bottom) {
            last.ink = if can_be_ink(top) { top } else { bottom };
            last.paper = if can_be_ink(top) { bottom } else { top };
        }
        let symbol = match (top != last.paper, bottom != last.paper) {
            (false, false) => " ",
            (false, true) => "▄",
            (true, false) => "▀",
            (true, true) => "█",
        };
        cell.set_symbol(symbol).set_style(last.ink.on(last.paper));
    }

    fn shade(&self, cell: &mut Cell, top: Option<Ink>, bottom: Option<Ink>) {
        let is_painted = top.is_some() && bottom.is_some();
        let top = top.unwrap_or(Ink::Paper);
        let bottom = bottom.unwrap_or(Ink::Paper);
        let symbol = match (top.brightness(), bottom.brightness()) {
            (Brightness::Dark, Brightness::Dark) => " ",
            (Brightness::Light, Brightness::Light) => "█",
            (Brightness::Light, _) => "▀",
            (_, Brightness::Light) => "▄",
            (Brightness::Middle, Brightness::Middle) => "▒",
            _ => "░",
        };
        // In colour, a painted cell is its background: far clearer than any letter.
        if is_painted && self.look.palette.depth != Depth::None && symbol != " " {
            let symbol = if top == bottom { symbol } else { "_" };
            cell.set_symbol(symbol).set_style(bottom.on(top));
            return;
        }
        // The brightest paints are all but invisible as letters on a light theme.
        let ink = match std::cmp::max_by_key(bottom, top, |ink| ink.brightness()) {
            Ink::White | Ink::Silver => Ink::Text,
            Ink::Yellow => Ink::Gold,
            ink => ink,
        };
        cell.set_symbol(symbol).set_style(ink);
    }
}

/// A cell's two colours.
struct Pair {
    ink: Ink,
    paper: Ink,
}

/// The ink in one half of a cell. `half` is the block that fills it.
fn shown(cell: &Cell, half: &str) -> Ink {
    let is_inked = [half, "█"].contains(&cell.symbol());
    Ink::from_color(if is_inked { cell.fg } else { cell.bg }).unwrap_or(Ink::Paper)
}

impl Widget for PixelArt<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let paint = |ink| self.look.palette.paint(ink);
        let mut last = Pair {
            ink: Ink::Paper,
            paper: Ink::Paper,
        };
        for position in area.intersection(buf.area).positions() {
            let x = i32::from(position.x - area.x);
            let y = 2 * i32::from(position.y - area.y);
            let top = self.pixels.get(x, y);
            let bottom = self.pixels.get(x, y + 1);
            if top.is_none() && bottom.is_none() {
                continue;
            }
            let cell = &mut buf[position];
            if self.look.is_plain() {
                self.shade(cell, top, bottom);
            } else {
                let top = top.map_or_else(|| shown(cell, "▀"), paint);
                let bottom = bottom.map_or_else(|| shown(cell, "▄"), paint);
                self.half_blocks(cell, top, bottom, &mut last);
            }
        }
    }
}
