//! A card painted in pixels: its rank as large as it will go, over its suit.

use super::highlight::Highlight;
use super::numerals::{NumeralSize, rank_sprite};
use super::print::{Print, label, symbol};
use super::sizes::SLIM;
use crate::rules::cards::{Card, Suit};
use crate::ui::prelude::*;

/// The four suits in each [`SuitSize`].
static SUITS: SpriteSheet = SpriteSheet::new(include_str!("../../../../assets/art/suits.txt"));
/// Jack, queen and king, as large as a large suit.
static COURTS: SpriteSheet = SpriteSheet::new(include_str!("../../../../assets/art/courts.txt"));
/// A ten in half-width strokes, for a card with room for three pixels only.
const NARROW_TEN: [&str; 3] = ["▖▄▄", "▌▌▐", "▌▙▟"];

/// 7 or 11 pixels square.
enum SuitSize {
    Small,
    Large,
}

fn suit_sprite(suit: Suit, size: SuitSize) -> Sprite {
    SUITS.nth(size as usize * Suit::ALL.len() + suit as usize)
}

/// Clubs are blue: in one cell, their shape is too like a spade's.
pub fn suit_paint(suit: Suit) -> Ink {
    match suit {
        Suit::Spades => Ink::Black,
        Suit::Hearts | Suit::Diamonds => Ink::Red,
        Suit::Clubs => Ink::Blue,
    }
}

pub fn render(print: Print, highlight: Highlight, look: &Look, area: Rect, buf: &mut Buffer) {
    let body = highlight.body(look, area);
    let mut pixels = blank_card(highlight, look, area);
    match print {
        Print::Face(card) if area.height >= 10 => paint_large_face(&mut pixels, card),
        Print::Face(card) if area.height >= 5 => paint_rank(&mut pixels, card),
        Print::Face(_) | Print::Nothing => {}
        Print::Back => paint_back(&mut pixels),
    }
    if area.as_size() == SLIM {
        render_half_edges(&mut pixels, look, area, buf);
    }
    PixelArt::new(&pixels, look).render(area, buf);
    if let Print::Face(card) = print {
        render_letters(card, suit_paint(card.suit).on(body), area, buf);
    }
}

fn blank_card(highlight: Highlight, look: &Look, area: Rect) -> Pixels {
    let mut pixels = Pixels::covering(area);
    let Pixels { width, height, .. } = pixels;
    let corner = i32::from(area.width > SLIM.width);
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

/// Draws the first and last columns half a cell wide, and takes them out of `pixels`.
fn render_half_edges(pixels: &mut Pixels, look: &Look, area: Rect, buf: &mut Buffer) {
    let Some(edge) = pixels.get(0, 0) else { return };
    let [left, _, right] = Layout::horizontal([Length(1), Fill(1), Length(1)]).areas(area);
    repeat("▐", look.palette.paint(edge)).render(left, buf);
    repeat("▌", look.palette.paint(edge)).render(right, buf);
    // A half cell has one colour, so the bottom edge takes it too.
    pixels.rect(0, pixels.height - 1, pixels.width, 1, edge);
    let mut inside = Pixels::new(pixels.width - 2, pixels.height);
    inside.paste(pixels, -1, 0);
    *pixels = Pixels::covering(area);
    pixels.paste(&inside, 1, 0);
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

fn stamp_centered(pixels: &mut Pixels, sprite: Sprite, y: i32, ink: Ink) {
    pixels.stamp(sprite, (pixels.width - sprite.width()) / 2, y, 1, ink);
}

/// It leaves a row below it for the card's name, and leaves out a ten that would touch the edges.
fn paint_rank(pixels: &mut Pixels, card: Card) {
    let size = match pixels.height {
        ..12 => NumeralSize::Small,
        12..14 => NumeralSize::Medium,
        14.. => NumeralSize::Large,
    };
    let rank = rank_sprite(card.rank, size);
    if rank.width() < pixels.width {
        stamp_centered(pixels, rank, 1, suit_paint(card.suit));
    }
}

/// The rank over a suit, or over a court card's picture.
fn paint_large_face(pixels: &mut Pixels, card: Card) {
    let is_tall = pixels.height >= 26;
    let picture = match card.rank.number() {
        _ if !is_tall => suit_sprite(card.suit, SuitSize::Small),
        court @ 11.. => COURTS.nth(usize::from(court - 11)),
        _ => suit_sprite(card.suit, SuitSize::Large),
    };
    let rank = rank_sprite(card.rank, NumeralSize::Large);
    let margin = (pixels.height - rank.height() - picture.height()) / 3;
    let ink = suit_paint(card.suit);
    stamp_centered(pixels, rank, margin, ink);
    stamp_centered(pixels, picture, rank.height() + 2 * margin, ink);
}

/// What is printed in letters and not in pixels.
fn render_letters(card: Card, style: Style, area: Rect, buf: &mut Buffer) {
    let centered = |text: &'static str, style| Span::styled(text, style).into_centered_line();
    match area.height {
        ..5 => {
            let lines = [card.rank.label(), symbol(card.suit)];
            Lines(lines.map(|text| centered(text, style.bold())).into()).render(area, buf);
        }
        5..10 => {
            if card.rank.number() == 10 && area.width == 5 {
                Lines(NARROW_TEN.map(|row| centered(row, style)).into()).render(area, buf);
            }
            let name = Span::styled(label(card), style.bold());
            Label::centered(name).render(last_row(area.inner(Margin::new(0, 1))), buf);
        }
        10..13 => {}
        // A court card's picture does not tell its suit.
        13.. => {
            let suit = Span::styled(symbol(card.suit), style.bold());
            Label::new(suit).render(area.inner(Margin::new(1, 1)), buf);
        }
    }
}
