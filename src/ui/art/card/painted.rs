//! A card painted in pixels.

use super::highlight::Highlight;
use super::print::{Print, label, symbol};
use crate::rules::cards::{Card, Suit};
use crate::ui::art::font;
use crate::ui::prelude::*;

/// The four suits in each [`SuitSize`].
const SUITS: Sprite = Sprite(include_str!("../../../../assets/art/suits.txt"));
/// Jack, queen and king, as wide as a large suit.
const COURTS: Sprite = Sprite(include_str!("../../../../assets/art/courts.txt"));

/// 5, 7 or 11 pixels wide.
enum SuitSize {
    Small,
    Medium,
    Large,
}

fn suit_sprite(suit: Suit, size: SuitSize) -> Sprite {
    SUITS.nth(size as usize * Suit::ALL.len() + suit as usize)
}

pub fn suit_paint(suit: Suit) -> Ink {
    if suit.is_red() { Ink::Red } else { Ink::Black }
}

pub fn render(print: Print, highlight: Highlight, look: &Look, area: Rect, buf: &mut Buffer) {
    let mut pixels = blank_card(highlight, look, area);
    match print {
        Print::Face(card) if area.height >= 10 => paint_large_face(&mut pixels, card),
        Print::Face(card) if area.height >= 6 => paint_suit(&mut pixels, card, SuitSize::Medium),
        Print::Face(card) if area.height >= 5 => paint_suit(&mut pixels, card, SuitSize::Small),
        Print::Face(_) | Print::Nothing => {}
        Print::Back => paint_back(&mut pixels),
    }
    PixelArt::new(&pixels, look).render(area, buf);

    let Print::Face(card) = print else { return };
    let body = highlight.body(look, area);
    if !highlight.needs_rim(look, area) {
        // A fine line parts the card from one beneath it.
        let corner = u16::from(area.height >= 5);
        let edge = Rect::new(area.x, area.y + corner, 1, area.height - 1 - corner);
        repeat("▏", Ink::Grey.on(body)).render(edge, buf);
    }
    let text = area.inner(Margin::new(1, 0));
    let style = suit_paint(card.suit).on(body).bold();
    if area.height < 5 {
        let lines = [card.rank.label(), symbol(card.suit)].map(|text| Span::styled(text, style));
        Lines(lines.map(Line::from).into()).render(text, buf);
    } else if area.height < 10 {
        Label::new(Span::styled(label(card), style)).render(text, buf);
    }
}

fn blank_card(highlight: Highlight, look: &Look, area: Rect) -> Pixels {
    let mut pixels = Pixels::covering(area);
    let Pixels { width, height, .. } = pixels;
    let corner = i32::from(area.height >= 5);
    let body = highlight.body(look, area);
    let has_rim = highlight.needs_rim(look, area);
    // Where the body covers all but the bottom of it, the rim looks like the card's thickness.
    if has_rim || area.height >= 5 {
        pixels.rounded(0, 0, width, height, corner, highlight.rim());
    }
    if has_rim {
        pixels.rect(1, 0, width - 2, height - 1, body);
    } else {
        pixels.rounded(0, 0, width, height - 1, corner, body);
    }
    pixels
}

fn paint_back(pixels: &mut Pixels) {
    let bottom_margin = if pixels.height < 10 { 2 } else { 1 };
    for y in 1..pixels.height - bottom_margin {
        for x in 1..pixels.width - 1 {
            let across = x - pixels.width / 2;
            let down = y - pixels.height / 2;
            let is_lattice = (across + down) % 4 == 0 || (across - down) % 4 == 0;
            pixels.rect(x, y, 1, 1, if is_lattice { Ink::Blue } else { Ink::Navy });
        }
    }
}

fn paint_suit(pixels: &mut Pixels, card: Card, size: SuitSize) {
    let suit = suit_sprite(card.suit, size);
    let x = (pixels.width - suit.width()) / 2;
    let y = (pixels.height - suit.height() + 1) / 2;
    pixels.stamp(suit, x, y, 1, suit_paint(card.suit));
}

/// The rank and a small suit in the top corners, over a court card's picture or a large suit.
fn paint_large_face(pixels: &mut Pixels, card: Card) {
    let Pixels { width, height, .. } = *pixels;
    let ink = suit_paint(card.suit);
    let suit = suit_sprite(card.suit, SuitSize::Small);
    let picture = match card.rank.number() {
        court @ 11.. => COURTS.nth(usize::from(court - 11)),
        _ => suit_sprite(card.suit, SuitSize::Large),
    };
    let spare = width - picture.width();
    let margin = spare / 4;
    font::write(pixels, card.rank.label(), margin, margin, 1, ink);
    pixels.stamp(suit, width - suit.width() - margin, margin, 1, ink);
    pixels.stamp(picture, spare / 2, (height - 6) / 2, 1, ink);
}
