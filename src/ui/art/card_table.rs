//! What lies round the cards on a card table: the deck, the chips, the empty places, and a card on
//! its way.

use super::card::{Facing, Highlight, PlayingCard};
use crate::rules::Won;
use crate::rules::cards::{Card, DECK};
use crate::ui::motion::ease_out;
use crate::ui::prelude::*;

/// Where a card is, `progress` of the way through a slide from the column `from` to `to`.
pub fn sliding(from: u16, to: Rect, progress: f32, look: &Look) -> Rect {
    if look.reduced_motion {
        return to;
    }
    let behind = (f32::from(from) - f32::from(to.x)) * (1.0 - ease_out(progress));
    let x = (f32::from(to.x) + behind).round() as u16;
    Rect { x, ..to }
}

/// A card that slides in from the right, and then turns over if it is dealt face up.
#[derive(Debug, Clone, Copy)]
pub struct CardInFlight {
    pub face: Option<Card>,
    /// From 0 to 1.
    pub progress: f32,
}

impl CardInFlight {
    /// The share of a deal that the card spends sliding. It turns over in the rest.
    const SLIDE: f32 = 0.55;

    /// Draws the card on its way from the edge of `table` to `place`.
    pub fn render_to(self, place: Rect, table: Rect, look: &Look, buf: &mut Buffer) {
        let turned = (self.progress - Self::SLIDE) / (1.0 - Self::SLIDE);
        let facing = match self.face {
            Some(card) => Facing::Turning(card, turned),
            None => Facing::Down,
        };
        let edge = table.right().saturating_sub(place.width);
        let area = sliding(edge, place, self.progress / Self::SLIDE, look);
        PlayingCard::new(facing, Highlight::Plain, look).render(area, buf);
    }
}

/// Where a card will go.
pub struct EmptyPlace;

impl Widget for EmptyPlace {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.height < 3 {
            repeat("·", Ink::Dim).render(area, buf);
        } else {
            rounded(Ink::Border).render(area, buf);
        }
    }
}

/// A deck in the middle of its area. It is seen at a slant, so that it is never taken for a dealt
/// card.
pub struct DeckPile<'a> {
    pub cards: usize,
    pub look: &'a Look,
}

impl Widget for DeckPile<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut pixels = Pixels::covering(area);
        let is_large = pixels.width >= 16 && pixels.height >= 16;
        let width = if is_large { 12 } else { 6 };
        let depth = if is_large { 7 } else { 4 };
        let thickness = (self.cards * (depth as usize - 1)).div_ceil(DECK) as i32;
        let left = (pixels.width - width - depth / 2) / 2;
        let top = (pixels.height - depth) / 2 + depth / 2 - thickness;
        // Each row of the top card, from the back to the front, with the pile that is under it.
        for row in 0..depth {
            let x = left + (depth - 1 - row) / 2;
            let y = top + row;
            pixels.rect(x, y, width, 1, Ink::White);
            pixels.rect(x, y + 1, width, thickness, Ink::Silver);
            if (1..depth - 1).contains(&row) {
                let stripe = if row % 2 == 0 { Ink::Navy } else { Ink::Blue };
                pixels.rect(x + 1, y, width - 2, 1, stripe);
            }
        }
        PixelArt::new(&pixels, self.look).render(area, buf);
    }
}

/// Chips standing on the bottom of their area, one higher for each doubling of the stake.
pub struct ChipPile<'a> {
    pub stake: Won,
    pub look: &'a Look,
}

impl Widget for ChipPile<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        const PAINTS: [Ink; 5] = [Ink::Blue, Ink::Red, Ink::Green, Ink::Purple, Ink::Orange];
        let mut pixels = Pixels::covering(area);
        let thickness = if pixels.height >= 16 { 2 } else { 1 };
        let width = 2 + 5 * thickness;
        let count = (self.stake.0 / 100).max(1).ilog2() as i32 + 1;
        for chip in 0..count.min(pixels.height / thickness) {
            let x = (pixels.width - width) / 2 + i32::from(chip % 3 == 1);
            let y = pixels.height - (chip + 1) * thickness;
            let paint = PAINTS[chip as usize / 2 % PAINTS.len()];
            pixels.rect(x, y, width, thickness, paint);
            for notch in (1 + chip % 2..width - 1).step_by(2 + thickness as usize) {
                pixels.rect(x + notch, y, 1, thickness, Ink::White);
            }
        }
        PixelArt::new(&pixels, self.look).render(area, buf);
    }
}
