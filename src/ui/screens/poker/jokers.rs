//! Jokers as cards, at any size from one row up.

use ratatui::widgets::Widget;

use super::controls::JOKER;
use super::tally;
use crate::rules::tables::poker::joker::{Gain, JokerEffect, Rarity};
use crate::rules::tables::poker::{HeldJoker, Joker, SLOTS};
use crate::text::{Phrase, jokers as words};
use crate::ui::art::card::{self, Highlight};
use crate::ui::draw::{Align, Area, Canvas, Ink, Pixels, Rect, Size, Sprite, columns};
use crate::ui::keys::Key;

/// An emblem of 9×8 pixels for each joker, under a line with its name.
const EMBLEMS: Sprite = Sprite(include_str!("../../../../assets/art/jokers.txt"));

fn emblem(joker: Joker) -> Option<Sprite> {
    EMBLEMS.named(joker.id())
}

/// The size of each of `count` jokers side by side in `room`.
pub fn size(room: impl Into<Size>, count: usize) -> Size {
    let room = room.into();
    let widest = ((room.width + 1) / count.max(1) as u16).saturating_sub(1);
    let cards = [(20, 13), (18, 10), (9, 7), (9, 6)];
    match cards
        .into_iter()
        .find(|(width, height)| *width <= widest && *height <= room.height)
    {
        Some((width, height)) => Size::new(widest.min(width + 4), height),
        None => Size::new(widest.min(18), room.height.min(2)),
    }
}

/// Draws the jokers and the slots still empty, and returns where each joker is.
pub fn row(
    canvas: &mut Canvas,
    area: Rect,
    held: &[HeldJoker],
    state: impl Fn(usize) -> Highlight,
) -> Vec<Rect> {
    // Where names would be cut short, the empty slots give up their room.
    let count = if area.width < 44 {
        held.len().max(3)
    } else {
        held.len().max(SLOTS)
    };
    let mut places = card::row(area, size(area, count), count);
    for (slot, &place) in places.iter().enumerate() {
        if let Some(held) = held.get(slot) {
            draw(canvas, place, *held, state(slot));
            canvas.hot(place, Key::Item(JOKER + slot));
        } else if place.height > 2 {
            canvas.border_of(place, ['╭', '╮', '╰', '╯', '╌', '╎'], Ink::Border);
            canvas.repeat(place.middle(1, 1), '★', Ink::Border);
        } else {
            canvas.repeat(place.row(0), '╌', Ink::Border);
        }
    }
    places.truncate(held.len());
    places
}

/// What a joker has just added, on its last row if it has more than one.
pub fn pop(canvas: &mut Canvas, place: Rect, gain: Gain) {
    let row = place.row(place.height.saturating_sub(1));
    let pen = if canvas.look.is_plain() {
        Ink::Gold.highlighted()
    } else {
        tally::gain_pen(gain)
    };
    canvas.repeat(row, ' ', pen);
    canvas.aligned(row, Align::Center, &tally::gain(gain), pen);
}

pub fn rarity_ink(rarity: Rarity) -> Ink {
    match rarity {
        Rarity::Common => Ink::Accent,
        Rarity::Uncommon => Ink::Gain,
        Rarity::Rare => Ink::Gold,
    }
}

/// A reminder of what it gives: `+4`, `×2`, or a star for one that changes the rules.
fn reminder(held: HeldJoker) -> (String, Ink) {
    let gain = held.grown().or_else(|| {
        held.joker
            .effects()
            .iter()
            .rev()
            .find_map(|effect| match effect {
                JokerEffect::Play { gain, .. }
                | JokerEffect::Scored { gain, .. }
                | JokerEffect::Kept { gain, .. }
                | JokerEffect::Each { gain, .. } => Some(*gain),
                _ => None,
            })
    });
    match gain {
        Some(gain @ Gain::Chips(_)) => (tally::gain(gain), Ink::Sky),
        Some(gain) => (tally::gain(gain), Ink::Pink),
        None => ("★".to_owned(), Ink::Yellow),
    }
}

pub fn draw(canvas: &mut Canvas, place: Rect, held: HeldJoker, state: Highlight) {
    let mut name = canvas.first_fitting(
        &[
            words::name(held.joker),
            Phrase::of("poker-short", held.joker.id()),
        ],
        place.width,
    );
    while columns(&name) > place.width {
        name.pop();
    }
    let (reminder, ink) = reminder(held);
    let lit = !matches!(state, Highlight::Plain | Highlight::Dimmed);
    let paper = match held.joker.rarity() {
        Rarity::Common => Ink::Slate,
        Rarity::Uncommon => Ink::Purple,
        Rarity::Rare => Ink::Maroon,
    };
    let (title, foot) = match canvas.look.is_plain() {
        true if lit => (Ink::Gold.highlighted(), Ink::Text.into()),
        true => (rarity_ink(held.joker.rarity()).bold(), Ink::Text.into()),
        false if lit => (Ink::Black.on(state.rim()).bold(), ink.on(paper).bold()),
        false => (Ink::White.on(paper).bold(), ink.on(paper).bold()),
    };
    let (mut picture, mut top) = (place, place);
    if !canvas.look.is_plain() {
        canvas.fill(place, paper);
        canvas.repeat(picture.cut_top(1), ' ', title);
        picture.cut_bottom(1);
        if let Some(emblem) = emblem(held.joker).filter(|_| picture.height >= 4) {
            let mut pixels = Pixels::covering(picture);
            let (width, height) = (pixels.width, pixels.height);
            let scale = (width / emblem.width()).min(height / emblem.height());
            pixels.rect(0, 0, width, height, if lit { state.rim() } else { paper });
            let frame = ((width - emblem.width() * scale + 1) / 2).min(1);
            pixels.rect(
                frame,
                0,
                width - 2 * frame,
                height,
                if state == Highlight::Firing {
                    Ink::Yellow
                } else {
                    Ink::White
                },
            );
            pixels.stamp(
                emblem,
                (width - emblem.width() * scale + 1) / 2,
                (height - emblem.height() * scale) / 2,
                scale,
                paper,
            );
            canvas.pixels(picture, &pixels);
        }
    } else if place.height > 2 {
        let inside = place.pad(1, 1);
        canvas.fill(place, Ink::Felt);
        state.outline(canvas.look).render(place, canvas.buf);
        let face = ["o\\ | /o", "(o o)", "\\_/"];
        let middle = inside.middle(inside.width, face.len() as u16);
        for (row, line) in middle.rows().zip(face) {
            canvas.aligned(row, Align::Center, line, rarity_ink(held.joker.rarity()));
        }
    }
    canvas.aligned(top.cut_top(1), Align::Center, &name, title);
    if !top.is_empty() && columns(&reminder) <= top.width {
        canvas.aligned(top.cut_bottom(1), Align::Center, &reminder, foot);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Lang;

    #[test]
    fn every_joker_has_an_emblem_and_a_short_name() {
        for joker in Joker::all() {
            assert_eq!(
                emblem(joker).map(|emblem| (emblem.width(), emblem.height())),
                Some((9, 8)),
                "{}",
                joker.id()
            );
            for lang in Lang::ALL {
                assert!(
                    columns(&lang.say(&Phrase::of("poker-short", joker.id()))) <= 6,
                    "{}",
                    joker.id()
                );
            }
        }
    }
}
