//! The stock that the loan is lost on.

use super::easel::{Easel, scatter};
use super::{rooms, sprite};
use crate::text::say;
use crate::ui::art::font;
use crate::ui::draw::Ink::{self, *};

/// The columns from one candle to the next.
const PITCH: i32 = 3;

/// The trading screen, and the price's climb as far as `progress`. Returns the column and row where
/// it tops out.
fn climb(easel: &mut Easel, progress: f32) -> (i32, i32) {
    easel.ground(easel.top, Black);
    for y in (easel.top..easel.bottom).filter(|y| y % 6 == 0) {
        easel.band(y, 1, Midnight);
    }
    for x in (easel.left..easel.right).filter(|x| x % 12 == 0) {
        easel.wash(x, easel.top, 1, easel.height(), Midnight);
    }
    let (peak, floor) = (easel.top + easel.height() / 8, easel.bottom - 1);
    let candles = (easel.width() * 3 / 4 / PITCH).max(1);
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
            easel.left + 1 + candle * PITCH,
            price(candle),
            price(candle + 1),
        );
        let (y, height) = (open.min(close), (open - close).abs() + 1);
        easel.wash(x, y + height, 2, easel.bottom - y, Navy);
        easel.rect(x, y - scatter(candle, 0, 2), 1, height + 1, Grey);
        easel.rect(x, y, 2, height, if close <= open { Green } else { Red });
    }
    easel.board(
        easel.left + 1,
        (easel.top + 2) & !1,
        15,
        say!("sign-stock"),
        Silver.on(Black),
    );
    (easel.left + 1 + candles * PITCH, peak)
}

pub fn tip(easel: &mut Easel, progress: f32) {
    let (x, peak) = climb(easel, progress);
    if progress >= 1.0 {
        easel.put(sprite!("market/rocket"), x + 1, (peak - 2).max(easel.top));
    }
}

pub fn crash(easel: &mut Easel, progress: f32) {
    let (x, peak) = climb(easel, 1.0);
    let floor = easel.bottom - 1;
    let fallen = ((floor - peak) as f32 * (progress * 1.5).min(1.0)) as i32;
    easel.wash(x, peak, 5, fallen, Maroon);
    easel.rect(x + 1, peak, 3, fallen, Red);
    easel.stand(sprite!("market/arrow"), x + 2, peak + fallen + 1);
    if progress >= 0.7 {
        easel.rect(x + 2, floor, easel.right - x, 1, Red);
    }
    if progress >= 0.7 && easel.height() >= 14 {
        loss(
            easel,
            easel.left + 2,
            ((easel.top + 2) & !1) + 3,
            if easel.plain { White } else { Red },
        );
    }
}

/// The story's own figure: the stock falls 99%.
fn loss(easel: &mut Easel, x: i32, y: i32, ink: Ink) {
    easel.rect(x, y + font::SMALL_HEIGHT / 2, 2, 1, ink);
    easel.tinted(sprite!("market/loss"), x + 3, y, ink);
}

pub fn wallet(easel: &mut Easel, x: i32, progress: f32) {
    rooms::wall(easel, Navy, Midnight);
    easel.ground(15, Slate);
    easel.edge(15, Grey);
    easel.stand(sprite!("market/wallet"), x, 18);
    easel.stand(
        sprite!("market/moth"),
        x + (progress * 3.0) as i32,
        11 - (progress * 4.0) as i32,
    );
}

pub fn fees(easel: &mut Easel, progress: f32) {
    wallet(easel, -7, progress);
    let end = 8 + (progress * 9.0) as i32;
    easel.rect(7, easel.top, 11, end - easel.top, White);
    for y in (easel.top..end - 3).filter(|y| y % 2 == 0 && !(3..8).contains(y)) {
        easel.rect(8, y, 3 + scatter(y, 1, 3), 1, Grey);
        easel.rect(15, y, 2, 1, Grey);
    }
    easel.board(8, 4, 9, say!("sign-receipt"), Black.on(White));
    easel.rect(12, end - 2, 5, 1, Red);
    for x in (7..18).step_by(2) {
        easel.dot(x, end, White);
    }
    easel.stand(sprite!("market/coin"), -20, 18);
}
