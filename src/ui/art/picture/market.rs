//! The stock that the loan is lost on.

use super::artwork::{Artwork, round_to_even, scatter, travelled};
use super::{rooms, sprite};
use crate::text::{Lang, say};
use crate::ui::look::Ink::{self, *};

/// The columns from one candle to the next.
const PITCH: i32 = 3;

/// The colours of a chart's candles, and of the glow behind the climb and behind the crash.
struct ChartInks {
    rise: Ink,
    fall: Ink,
    climb: Ink,
    crash: Ink,
}

impl ChartInks {
    /// In Korea a rise is red and a fall is blue.
    fn of(lang: Lang) -> Self {
        match lang {
            Lang::En => Self {
                rise: Green,
                fall: Red,
                climb: Navy,
                crash: Maroon,
            },
            Lang::Ko => Self {
                rise: Red,
                fall: Blue,
                climb: Umber,
                crash: Navy,
            },
        }
    }
}

/// Where the price tops out, and how many candles it takes to get there.
struct Peak {
    x: i32,
    y: i32,
    candles: i32,
}

impl Peak {
    fn new(art: &Artwork) -> Self {
        let candles = (art.width() * 3 / 4 / PITCH).max(1);
        let x = art.left + 1 + candles * PITCH;
        let y = art.top + art.height() / 8;
        Self { x, y, candles }
    }

    /// The row at which `candle` opens: a curve up from row `floor`, with a dip at every fourth.
    fn price(&self, candle: i32, floor: i32) -> i32 {
        let Self { y, candles, .. } = *self;
        let rise = (floor - 1 - y) * candle * (candle + candles) / (2 * candles * candles);
        let is_dip = candle % 4 == 2 && candle < candles;
        let dip = if is_dip { 1 + (floor - y) / 8 } else { 0 };
        (floor - 1 - rise + dip).min(floor)
    }
}

/// The trading screen, and the price's climb as far as `progress`.
fn climb(art: &mut Artwork, peak: &Peak, progress: f32) {
    let inks = ChartInks::of(art.lang());
    art.ground(art.top, Black);
    for y in (art.top..art.bottom).filter(|y| y % 6 == 0) {
        art.band(y, 1, Midnight);
    }
    for line in art.repeats(12) {
        art.stripe(line * 12, 1, Midnight);
    }
    for candle in 0..(progress * peak.candles as f32).ceil() as i32 {
        let open = peak.price(candle, art.bottom - 1);
        let close = peak.price(candle + 1, art.bottom - 1);
        let x = art.left + 1 + candle * PITCH;
        let y = open.min(close);
        let height = (open - close).abs() + 1;
        art.backdrop(x, y + height, 2, art.bottom - y, inks.climb);
        art.rect(x, y - scatter(candle, 0, 2), 1, height + 1, Grey);
        let ink = if close <= open { inks.rise } else { inks.fall };
        art.rect(x, y, 2, height, ink);
    }
    let y = round_to_even(art.top + 2);
    art.board(art.left + 1, y, 15, &say!("sign-stock"), Silver, Black);
}

pub fn tip(art: &mut Artwork, progress: f32) {
    let peak = Peak::new(art);
    climb(art, &peak, progress);
    if progress >= 1.0 {
        let y = (peak.y - 2).max(art.top);
        art.put(sprite!("market/rocket"), peak.x + 1, y);
    }
}

pub fn crash(art: &mut Artwork, progress: f32) {
    let peak = Peak::new(art);
    climb(art, &peak, 1.0);
    let inks = ChartInks::of(art.lang());
    let floor = art.bottom - 1;
    let fallen = travelled(floor - peak.y, (progress * 1.5).min(1.0));
    art.backdrop(peak.x, peak.y, 5, fallen, inks.crash);
    art.rect(peak.x + 1, peak.y, 3, fallen, inks.fall);
    let arrow = sprite!("market/arrow");
    let top = peak.y + fallen + 1 - arrow.height();
    art.tinted(arrow, peak.x + 2 - arrow.width() / 2, top, inks.fall);
    if progress >= 0.7 {
        art.rect(peak.x + 2, floor, art.right - peak.x, 1, inks.fall);
    }
    if progress >= 0.7 && art.height() >= 14 {
        // A minus sign, and the story's own figure: the stock falls 99%.
        let y = round_to_even(art.top + 2) + 3;
        let ink = art.ink_or(inks.fall, White);
        art.rect(art.left + 2, y + 2, 2, 1, ink);
        art.tinted(sprite!("market/loss"), art.left + 5, y, ink);
    }
}

/// An empty wallet, with a moth flying out.
pub fn wallet(art: &mut Artwork, x: i32, progress: f32) {
    rooms::wall(art, Navy, Midnight);
    art.ground(15, Slate);
    art.edge(15, Grey);
    art.stand(sprite!("market/wallet"), x, 18);
    let y = 11 - travelled(4, progress);
    art.stand(sprite!("market/moth"), x + travelled(3, progress), y);
}

/// The wallet, and a receipt that unrolls beside it.
pub fn fees(art: &mut Artwork, progress: f32) {
    wallet(art, -7, progress);
    let end = 8 + travelled(9, progress);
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
