//! What lies round the cards on a card table: the deck, the chips, the empty places, and a card on
//! its way.

use super::card::{self, Side, State};
use crate::rules::Won;
use crate::rules::cards::{Card, DECK};
use crate::ui::draw::{Canvas, Ink, Pixels, Rect};
use crate::ui::motion::ease_out;

/// The share of a deal that the card spends sliding. It turns over in the rest.
const SLIDE: f32 = 0.55;

/// `to`, shifted back toward the column `from` by what is left of a slide.
pub fn slid(canvas: &Canvas, from: u16, to: Rect, progress: f32) -> Rect {
    let left = if canvas.look.reduced_motion {
        0.0
    } else {
        1.0 - ease_out(progress)
    };
    Rect {
        x: (f32::from(to.x) + (f32::from(from) - f32::from(to.x)) * left).round() as u16,
        ..to
    }
}

/// A card sliding to `place` from the right edge of `area`, and then turning if it has a face.
pub fn deal(canvas: &mut Canvas, area: Rect, place: Rect, face: Option<Card>, progress: f32) {
    let side = face.map_or(Side::Back, |card| {
        Side::Turning(card, ((progress - SLIDE) / (1.0 - SLIDE)).max(0.0))
    });
    let place = slid(
        canvas,
        area.right().saturating_sub(place.width),
        place,
        progress / SLIDE,
    );
    card::draw(canvas, place, side, State::Plain);
}

/// A shadow down the left of a card that lies on another, without which the two would run together.
pub fn shadow(canvas: &mut Canvas, place: Rect, state: State) {
    if place.height >= 5 && !canvas.look.is_plain() {
        canvas.repeat(
            Rect {
                width: 1,
                height: place.height - 1,
                ..place
            },
            '▏',
            Ink::Slate.on(state.paints().0),
        );
    }
}

/// Where a card will go.
pub fn spot(canvas: &mut Canvas, place: Rect) {
    if place.height < 3 {
        canvas.repeat(place, '·', Ink::Dim);
    } else {
        canvas.border(place, Ink::Border);
    }
}

/// A deck of `cards` lying in the middle of `area`. It is seen at a slant, so that it is never
/// taken for a dealt card.
pub fn deck(canvas: &mut Canvas, area: Rect, cards: usize) {
    let mut pixels = Pixels::covering(area);
    let (width, depth) = if pixels.width >= 16 && pixels.height >= 16 {
        (12, 7)
    } else {
        (6, 4)
    };
    let thickness = (cards * (depth as usize - 1)).div_ceil(DECK) as i32;
    let (x, y) = (
        (pixels.width - width - depth / 2) / 2,
        (pixels.height - depth) / 2 + depth / 2,
    );
    for layer in 0..=thickness {
        for row in 0..depth {
            let (left, level) = (x + (depth - 1 - row) / 2, y + row - layer);
            pixels.rect(
                left,
                level,
                width,
                1,
                if layer == thickness {
                    Ink::White
                } else {
                    Ink::Silver
                },
            );
            if layer == thickness && (1..depth - 1).contains(&row) {
                pixels.rect(
                    left + 1,
                    level,
                    width - 2,
                    1,
                    if row % 2 == 0 { Ink::Navy } else { Ink::Blue },
                );
            }
        }
    }
    canvas.pixels(area, &pixels);
}

/// A pile of chips standing on the bottom of `area`, a chip higher for each doubling of the stake.
pub fn chips(canvas: &mut Canvas, area: Rect, stake: Won) {
    const PAINTS: [Ink; 5] = [Ink::Blue, Ink::Red, Ink::Green, Ink::Purple, Ink::Orange];
    let mut pixels = Pixels::covering(area);
    let thick = if pixels.height >= 16 { 2 } else { 1 };
    let (width, count) = (2 + 5 * thick, (stake.0 / 100).max(1).ilog2() as i32 + 1);
    for chip in 0..count.min(pixels.height / thick) {
        let (x, y) = (
            (pixels.width - width) / 2 + i32::from(chip % 3 == 1),
            pixels.height - (chip + 1) * thick,
        );
        pixels.rect(x, y, width, thick, PAINTS[chip as usize / 2 % PAINTS.len()]);
        for notch in (1 + chip % 2..width - 1).step_by(2 + thick as usize) {
            pixels.rect(x + notch, y, 1, thick, Ink::White);
        }
    }
    canvas.pixels(area, &pixels);
}
