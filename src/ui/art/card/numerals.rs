//! Ranks and totals in pixels.

use crate::rules::cards::Rank;
use crate::ui::prelude::*;

/// Every rank in each size, and the digits that are not ranks in the largest.
static SHEET: SpriteSheet = SpriteSheet::new(include_str!("../../../../assets/art/numerals.txt"));

/// 5, 7 or 9 pixels high.
#[derive(Debug, Clone, Copy, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum NumeralSize {
    Small,
    Medium,
    Large,
}

fn numeral(symbol: &str, size: NumeralSize) -> Sprite {
    let sprite = SHEET.named(&format!("{size} {symbol}"));
    sprite.unwrap_or(Sprite("."))
}

pub fn rank_sprite(rank: Rank, size: NumeralSize) -> Sprite {
    numeral(rank.label(), size)
}

/// A number in large digits, in the middle of its area and as many times their size as fits.
pub struct LargeNumber<'a> {
    pub number: u8,
    pub ink: Ink,
    pub look: &'a Look,
}

impl LargeNumber<'_> {
    /// The least room for two digits.
    pub const SIZE: Size = Size::new(15, 5);
}

impl Widget for LargeNumber<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let scale = (area.width / Self::SIZE.width).min(area.height / Self::SIZE.height);
        let scale = i32::from(scale);
        let sprite = |digit: char| numeral(&digit.to_string(), NumeralSize::Large);
        let digits: Vec<Sprite> = self.number.to_string().chars().map(sprite).collect();
        let width = digits.iter().map(|digit| digit.width() + 1).sum::<i32>() - 1;
        let mut pixels = Pixels::covering(area);
        let mut x = (pixels.width - width * scale) / 2;
        for digit in digits {
            let y = (pixels.height - digit.height() * scale) / 2;
            pixels.stamp(digit, x, y, scale, self.ink);
            x += (digit.width() + 1) * scale;
        }
        PixelArt::new(&pixels, self.look).render(area, buf);
    }
}
