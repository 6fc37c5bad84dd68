//! Playing cards, for every card table. A card is as large as the area it is given.

mod highlight;
mod numerals;
mod outlined;
mod painted;
mod print;
mod sizes;

pub use highlight::{DASHED, Highlight};
pub use numerals::LargeNumber;
use print::Print;
pub use print::{label, symbol, text_ink};
pub use sizes::{row, size};

use crate::rules::cards::Card;
use crate::ui::prelude::*;

/// Which way up a card lies. One that is face down is not passed in, so it cannot be given away.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Facing {
    Up(Card),
    Down,
    /// Turning face up, from 0 to 1.
    Turning(Card, f32),
}

/// A card: painted in pixels, or as an outline where there is no colour, or on one row as text.
pub struct PlayingCard<'a> {
    facing: Facing,
    highlight: Highlight,
    look: &'a Look,
}

impl<'a> PlayingCard<'a> {
    pub fn new(facing: Facing, highlight: Highlight, look: &'a Look) -> Self {
        Self {
            facing,
            highlight,
            look,
        }
    }

    /// The part of `area` that the card covers. It narrows until it is half way through a turn.
    fn covered(&self, area: Rect) -> Rect {
        match self.facing {
            Facing::Turning(_, progress) if !self.look.reduced_motion && area.height >= 3 => {
                let edge_on = 1.0 - (2.0 * progress.clamp(0.0, 1.0) - 1.0).abs();
                let hidden = edge_on * f32::from(area.width.saturating_sub(2));
                area.inner(Margin::new(hidden as u16 / 2, 0))
            }
            Facing::Up(_) | Facing::Down | Facing::Turning(..) => area,
        }
    }

    fn render_as_text(&self, card: Card, area: Rect, buf: &mut Buffer) {
        // One row has no room for a rim.
        let is_painted = !self.look.is_plain() && !self.highlight.needs_rim(self.look, area);
        let body = self.highlight.body(self.look, area);
        let style = match self.highlight {
            _ if is_painted => painted::suit_paint(card.suit).on(body).bold(),
            Highlight::Plain => text_ink(card.suit).bold(),
            Highlight::Dimmed => Ink::Dim.into(),
            Highlight::Cursor => Ink::Accent.highlighted(),
            Highlight::Selected | Highlight::Firing => Ink::Gold.highlighted(),
        };
        repeat(" ", style).render(area, buf);
        Label::right(Span::styled(label(card), style)).render(area, buf);
    }
}

impl Widget for PlayingCard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let covered = self.covered(area);
        let print = match self.facing {
            Facing::Down | Facing::Turning(_, ..0.5) => Print::Back,
            Facing::Turning(..) if covered != area => Print::Nothing,
            Facing::Up(card) | Facing::Turning(card, _) => Print::Face(card),
        };
        let highlight = self.highlight;
        let look = self.look;
        if area.height < 3 {
            match print {
                Print::Face(card) => self.render_as_text(card, area, buf),
                Print::Back | Print::Nothing => repeat("▒", Ink::Blue).render(area, buf),
            }
        } else if look.is_plain() {
            outlined::render(print, highlight, look, covered, buf);
        } else {
            painted::render(print, highlight, look, covered, buf);
        }
    }
}

#[cfg(test)]
mod tests;
