//! Reading jokers: those on offer between rounds, and those held.

use super::controls::OFFER;
use super::jokers;
use crate::rules::tables::poker::{HeldJoker, Joker, SLOTS};
use crate::text::{jokers as words, names, say};
use crate::ui::art::card::{self, Highlight};
use crate::ui::draw::{Align, Area, Canvas, Ink, Rect, columns};
use crate::ui::keys::Key;
use crate::ui::widgets::{Line, lines};

/// The rows that the longest description takes, with its name, at the least width.
const TEXT: u16 = 4;

/// Its name, what it does, and its flavour if there is room.
fn describe(canvas: &mut Canvas, area: Rect, held: HeldJoker) {
    let (look, width, rarity) = (
        canvas.look,
        (area.width - if area.width > 40 { 2 } else { 0 }).min(60),
        held.joker.rarity(),
    );
    let name = Line::of(look.words(&words::name(held.joker)), Ink::Text.bold());
    let mut all = vec![name.and(
        format!("  {}", look.words(&names::rarity(rarity))),
        jokers::rarity_ink(rarity),
    )];
    all.extend(lines::wrapped(look, &words::held(held), width, Ink::Text));
    let flavour = lines::wrapped(look, &words::flavour(held.joker), width, Ink::Dim);
    if all.len() + flavour.len() <= area.height.into() {
        all.extend(flavour);
    }
    for (row, line) in area.rows().zip(all) {
        line.draw(canvas, row, Align::Center);
    }
}

/// Splits `area` into a row of `count` jokers and the text below it, in the middle.
fn shelf(area: Rect, count: usize) -> (Rect, Rect) {
    let height = jokers::size(
        area.part(0, 0, area.width, area.height.saturating_sub(TEXT)),
        count,
    )
    .height;
    let gap = u16::from(area.height > height + TEXT + 1);
    let mut text = area.middle(area.width, height + gap + TEXT + 2);
    let row = text.cut_top(height);
    text.cut_top(gap);
    (row, text)
}

/// The jokers held, with the one `lifted` shown where it would be put down.
pub fn inspect(
    canvas: &mut Canvas,
    area: Rect,
    held: &[HeldJoker],
    at: usize,
    lifted: Option<usize>,
) {
    let mut held = held.to_vec();
    if let Some(from) = lifted.filter(|from| at.max(*from) < held.len()) {
        let moved = held.remove(from);
        held.insert(at, moved);
    }
    let (row, text) = shelf(area, held.len().max(SLOTS));
    let pointed = if lifted.is_some() {
        Highlight::Selected
    } else {
        Highlight::Cursor
    };
    let places = jokers::row(canvas, row, &held, |slot| {
        if slot == at {
            pointed
        } else {
            Highlight::Plain
        }
    });
    if let Some(place) = places.get(at).filter(|_| text.y > row.bottom()) {
        let mark = if lifted.is_some() {
            "◂ ▲ ▸"
        } else {
            "▲"
        };
        canvas.aligned(
            Rect {
                y: row.bottom(),
                height: 1,
                ..*place
            },
            Align::Center,
            mark,
            Ink::Accent.bold(),
        );
    }
    if let Some(held) = held.get(at) {
        describe(canvas, text, *held);
    }
}

/// `at` is one past the offers for taking none.
pub fn draw(canvas: &mut Canvas, mut area: Rect, held: &[HeldJoker], offers: &[Joker], at: usize) {
    let skipping = at >= offers.len();
    let label = format!(
        "{}{} ",
        if skipping { '▸' } else { ' ' },
        canvas.look.words(&say!("poker-skip"))
    );
    let roomy = area.height >= 8;
    area.cut_bottom(u16::from(area.height >= 16));
    let mut skip = area.cut_bottom(roomy.into());
    if !held.is_empty() && area.height >= 13 {
        let height = match area.height {
            ..16 => 1,
            16..30 => 2,
            30.. => area.height / 4,
        };
        jokers::row(canvas, area.cut_top(height), held, |_| Highlight::Plain);
    }
    let (mut row, text) = shelf(area, offers.len());
    if !roomy {
        skip = row.cut_right(columns(&label));
    }
    let button = canvas.aligned(
        skip,
        Align::Center,
        &label,
        if skipping {
            Ink::Gold.highlighted()
        } else {
            Ink::Dim.into()
        },
    );
    canvas.hot(button, Key::Item(OFFER + offers.len()));

    let (size, column) = (
        jokers::size(row, offers.len()),
        row.width / offers.len().max(1) as u16,
    );
    let side_by_side = column >= 36;
    for (index, (joker, mut place)) in offers
        .iter()
        .zip(card::row(row, size, offers.len()))
        .enumerate()
    {
        let part = |area: Rect| area.part(index as u16 * column, 0, column, area.height);
        if side_by_side {
            place = part(row).middle(size.width, size.height);
            describe(canvas, part(text).pad(1, 0), HeldJoker::new(*joker));
        } else if index == at {
            describe(canvas, text, HeldJoker::new(*joker));
        }
        jokers::draw(
            canvas,
            place,
            HeldJoker::new(*joker),
            if index == at {
                Highlight::Cursor
            } else {
                Highlight::Plain
            },
        );
        canvas.hot(place, Key::Item(OFFER + index));
        if index == at && text.y > row.bottom() {
            canvas.aligned(
                Rect {
                    y: row.bottom(),
                    height: 1,
                    ..place
                },
                Align::Center,
                "▲",
                Ink::Accent.bold(),
            );
        }
    }
    if skipping && !side_by_side {
        canvas.paragraph(text, Align::Center, &say!("poker-skip-about"), Ink::Dim);
    }
}
