//! A card drawn with a border and letters, for a terminal without colour or block characters.

use super::highlight::Highlight;
use super::numerals::{NumeralSize, rank_sprite};
use super::print::{Print, label, symbol, text_ink};
use crate::rules::cards::Card;
use crate::ui::prelude::*;

/// Where the pips of 2 to 10 go: five rows of three columns.
pub(super) const PIPS: [[&str; 5]; 9] = [
    [".o.", "...", "...", "...", ".o."],
    [".o.", "...", ".o.", "...", ".o."],
    ["o.o", "...", "...", "...", "o.o"],
    ["o.o", "...", ".o.", "...", "o.o"],
    ["o.o", "...", "o.o", "...", "o.o"],
    ["o.o", ".o.", "o.o", "...", "o.o"],
    ["o.o", ".o.", "o.o", ".o.", "o.o"],
    ["o.o", "o.o", ".o.", "o.o", "o.o"],
    ["o.o", "ooo", "...", "ooo", "o.o"],
];

pub fn render(print: Print, highlight: Highlight, look: &Look, area: Rect, buf: &mut Buffer) {
    let outline = highlight.outline(look);
    let inside = outline.inner(area);
    blank(Ink::Felt).render(area, buf);
    outline.render(area, buf);
    let card = match print {
        Print::Face(card) => card,
        Print::Back => return repeat("▒", Ink::Accent).render(inside, buf),
        Print::Nothing => return,
    };
    let style = if highlight == Highlight::Dimmed {
        Ink::Dim.into()
    } else {
        text_ink(card.suit).bold()
    };
    if inside.height < 3 {
        // The rank is set into the border, over the suit.
        let rank = Span::styled(card.rank.label(), style);
        let margin = u16::from(rank.width() <= inside.width.into());
        Label::new(rank).render(area.inner(Margin::new(margin, 0)), buf);
        return Span::styled(symbol(card.suit), style).render(inside, buf);
    }
    let corner = Span::styled(label(card), style);
    if inside.height >= 5 && !look.ascii {
        Label::new(corner).render(area.inner(Margin::new(1, 0)), buf);
        return render_large_rank(card, look, inside, buf);
    }
    Label::new(corner.clone()).render(inside, buf);
    Label::right(corner).render(last_row(inside), buf);
    render_pips(card, style, inside, buf);
}

fn render_large_rank(card: Card, look: &Look, area: Rect, buf: &mut Buffer) {
    let rank = rank_sprite(card.rank, NumeralSize::Large);
    let mut pixels = Pixels::covering(area);
    let x = (pixels.width - rank.width()) / 2;
    let y = (pixels.height - rank.height() + 1) / 2;
    pixels.stamp(rank, x, y, 1, text_ink(card.suit));
    PixelArt::new(&pixels, look).render(area, buf);
}

/// As many pips as the card's number. An ace, a court card and a small card have one.
fn render_pips(card: Card, style: Style, area: Rect, buf: &mut Buffer) {
    let pip = repeat(symbol(card.suit), style);
    let number = usize::from(card.rank.number());
    if area.height < 7 || !(2..=10).contains(&number) {
        return pip.render(middle(area, 1, 1), buf);
    }
    let across = area.width / 4;
    let down = if area.height >= 11 { 2 } else { 1 };
    let field = middle(area, 2 * across + 1, 4 * down + 1);
    for (row, marks) in (0..).zip(PIPS[number - 2]) {
        for (column, _) in marks.match_indices('o') {
            let x = field.x + column as u16 * across;
            let y = field.y + row * down;
            pip.clone().render(Rect::new(x, y, 1, 1), buf);
        }
    }
}
