//! The stock that the loan is lost on.

use super::artwork::{Artwork, round_to_even, scatter};
use super::{rooms, sprite};
use crate::text::say;
use crate::ui::art::font;
use crate::ui::look::Ink::{self, *};

/// The columns from one candle to the next.
const PITCH: i32 = 3;

/// The trading screen, and the price's climb as far as `progress`. Returns the column and row where
/// it tops out.
fn climb(art: &mut Artwork, progress: f32) -> (i32, i32) {
    art.ground(art.top, Black);
    for y in (art.top..art.bottom).filter(|y| y % 6 == 0) {
        art.band(y, 1, Midnight);
    }
    for x in (art.left..art.right).filter(|x| x % 12 == 0) {
        art.stripe(x, 1, Midnight);
    }
    let (peak, floor) = (art.top + art.height() / 8, art.bottom - 1);
    let candles = (art.width() * 3 / 4 / PITCH).max(1);
    let price = |candle: i32| {
        let wobble = if candle % 4 == 2 && candle < candles {
            -1 - (floor - peak) / 8
        } else {
            0
        };
        (floor
            - 1
            - (floor - 1 - peak) * candle * (candle + candles) / (2 * candles * candles)
            - wobble)
            .min(floor)
    };
    for candle in 0..(progress * candles as f32).ceil() as i32 {
        let (x, open, close) = (
            art.left + 1 + candle * PITCH,
            price(candle),
            price(candle + 1),
        );
        let (y, height) = (open.min(close), (open - close).abs() + 1);
        art.backdrop(x, y + height, 2, art.bottom - y, Navy);
        art.rect(x, y - scatter(candle, 0, 2), 1, height + 1, Grey);
        art.rect(x, y, 2, height, if close <= open { Green } else { Red });
    }
    art.board(
        art.left + 1,
        round_to_even(art.top + 2),
        15,
        &say!("sign-stock"),
        Silver,
        Black,
    );
    (art.left + 1 + candles * PITCH, peak)
}

pub fn tip(art: &mut Artwork, progress: f32) {
    let (x, peak) = climb(art, progress);
    if progress >= 1.0 {
        art.put(sprite!("market/rocket"), x + 1, (peak - 2).max(art.top));
    }
}

pub fn crash(art: &mut Artwork, progress: f32) {
    let (x, peak) = climb(art, 1.0);
    let floor = art.bottom - 1;
    let fallen = ((floor - peak) as f32 * (progress * 1.5).min(1.0)) as i32;
    art.backdrop(x, peak, 5, fallen, Maroon);
    art.rect(x + 1, peak, 3, fallen, Red);
    art.stand(sprite!("market/arrow"), x + 2, peak + fallen + 1);
    if progress >= 0.7 {
        art.rect(x + 2, floor, art.right - x, 1, Red);
    }
    if progress >= 0.7 && art.height() >= 14 {
        loss(
            art,
            art.left + 2,
            round_to_even(art.top + 2) + 3,
            art.ink_or(Red, White),
        );
    }
}

/// The story's own figure: the stock falls 99%.
fn loss(art: &mut Artwork, x: i32, y: i32, ink: Ink) {
    art.rect(x, y + font::SMALL_HEIGHT / 2, 2, 1, ink);
    art.tinted(sprite!("market/loss"), x + 3, y, ink);
}

pub fn wallet(art: &mut Artwork, x: i32, progress: f32) {
    rooms::wall(art, Navy, Midnight);
    art.ground(15, Slate);
    art.edge(15, Grey);
    art.stand(sprite!("market/wallet"), x, 18);
    art.stand(
        sprite!("market/moth"),
        x + (progress * 3.0) as i32,
        11 - (progress * 4.0) as i32,
    );
}

pub fn fees(art: &mut Artwork, progress: f32) {
    wallet(art, -7, progress);
    let end = 8 + (progress * 9.0) as i32;
    art.rect(7, art.top, 11, end - art.top, White);
    for y in (art.top..end - 3).filter(|y| y % 2 == 0 && !(3..8).contains(y)) {
        art.rect(8, y, 3 + scatter(y, 1, 3), 1, Grey);
        art.rect(15, y, 2, 1, Grey);
    }
    art.board(8, 4, 9, &say!("sign-receipt"), Black, White);
    art.rect(12, end - 2, 5, 1, Red);
    for x in (7..18).step_by(2) {
        art.dot(x, end, White);
    }
    art.stand(sprite!("market/coin"), -20, 18);
}
