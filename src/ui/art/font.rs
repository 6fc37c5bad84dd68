//! Letters and digits in pixels.

use crate::ui::prelude::*;

pub const BOLD_WIDTH: i32 = 7;
pub const BOLD_HEIGHT: i32 = 8;
pub const SMALL_HEIGHT: i32 = 5;

/// The symbols of the small font, in the order of its sheet.
const SMALL_SYMBOLS: &str = "0123456789ACJKLNOPSTW!Q.+−,";
static SMALL: SpriteSheet = SpriteSheet::new(include_str!("../../../assets/art/font-small.txt"));
static BOLD: SpriteSheet = SpriteSheet::new(include_str!("../../../assets/art/font-reels.txt"));

/// A reel's face, from 1 to 7.
pub fn bold_digit(face: u8) -> Sprite {
    BOLD.nth(usize::from(face.saturating_sub(1)))
}

/// A symbol that the font lacks is one clear pixel.
fn small(symbol: char) -> Sprite {
    let index = SMALL_SYMBOLS.chars().position(|each| each == symbol);
    index.map_or(Sprite("."), |index| SMALL.nth(index))
}

/// The width of `text` in the small font, at scale 1.
pub fn width(text: &str) -> i32 {
    let advances = text.chars().map(|symbol| small(symbol).width() + 1);
    advances.sum::<i32>() - 1
}

/// Writes `text` in the small font, from its top left corner.
pub fn write(pixels: &mut Pixels, text: &str, mut x: i32, y: i32, scale: i32, ink: Ink) {
    for sprite in text.chars().map(small) {
        pixels.stamp(sprite, x, y, scale, ink);
        x += (sprite.width() + 1) * scale;
    }
}
