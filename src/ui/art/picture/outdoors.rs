//! Sky, city and water: the backdrops that stretch to any area.

use super::artwork::{Artwork, scatter, scatter_ink};
use super::sprite;
use crate::ui::look::Ink::{self, *};

/// The colours of a sky, from overhead down to the horizon.
pub type Gradient = [Ink; 4];

pub const EVENING: Gradient = [Midnight, Navy, Indigo, Purple];
pub const DUSK: Gradient = [Indigo, Purple, Maroon, Orange];
pub const NIGHT: Gradient = [Black, Midnight, Midnight, Navy];
pub const SMALL_HOURS: Gradient = [Midnight, Midnight, Navy, Indigo];
pub const DAWN: Gradient = [Indigo, Purple, Pink, Orange];
pub const AFTERGLOW: Gradient = [Midnight, Navy, Purple, Maroon];
pub const SUNRISE: Gradient = [Purple, Pink, Orange, Yellow];

/// Fills the view with `gradient`, which ends at row `horizon`.
pub fn sky(art: &mut Artwork, gradient: Gradient, horizon: i32) {
    let depth = horizon - art.top;
    for (ink, tenths) in gradient.into_iter().zip([0, 3, 6, 8]) {
        let y = art.top + depth * tenths / 10;
        art.ground(y, ink);
        // Streaks of cloud soften each step, for far fewer changes of colour than a dither.
        if depth > 9 {
            for cloud in art.repeats(16) {
                let x = cloud * 16 + scatter(cloud, tenths, 7);
                art.backdrop(x, y - 1, 5 + scatter(cloud, tenths + 1, 7), 1, ink);
            }
        }
    }
    if matches!(gradient, [Black | Midnight, ..]) && depth > 8 {
        for star in art.repeats(7) {
            let x = star * 7 + scatter(star, 20, 6);
            let y = art.top + scatter(star, 21, depth * 6 / 10);
            let ink = scatter_ink(star, 22, &[Grey, Slate, Silver, Slate]);
            art.backdrop(x, y, 1, 1, ink);
        }
    }
}

/// A full moon with three craters, or a crescent if `size` is too small for them.
pub fn moon(art: &mut Artwork, x: i32, y: i32, size: i32) {
    if size < 6 {
        return art.put(sprite!("city/crescent"), x, y);
    }
    art.disc(x, y, size, White);
    art.disc(x + size * 2 / 10, y + size * 3 / 10, size / 4, Silver);
    art.disc(x + size * 6 / 10, y + size * 5 / 10, size / 5, Silver);
    art.disc(x + size * 3 / 10, y + size * 7 / 10, size / 7, Silver);
}

/// Far towers, up to `height` tall, standing on row `floor`.
pub fn towers(art: &mut Artwork, floor: i32, height: i32, ink: Ink) {
    for tower in art.repeats(5) {
        let x = tower * 5;
        let tall = height / 3 + scatter(tower, 30, height * 2 / 3 + 1);
        art.backdrop(x, floor - tall, 4 + scatter(tower, 31, 3), tall, ink);
        let has_aerial = scatter(tower, 32, 3) == 0;
        if has_aerial {
            art.backdrop(x + 1, floor - tall - 2, 1, 2, ink);
        }
    }
}

/// Near buildings with their lights on, and the crosses and water tanks on their roofs.
pub fn flats(art: &mut Artwork, floor: i32, height: i32) {
    for building in art.repeats(9) {
        let x = building * 9;
        let roof = floor - height / 2 - scatter(building, 40, height / 2 + 1);
        let width = 7 + 2 * scatter(building, 41, 2);
        art.rect(x, roof, width, floor - roof, Black);
        if art.is_plain {
            art.rect(x, roof, width, 1, Grey);
        }
        let light = scatter_ink(building, 42, &[Yellow, Orange, Yellow, Sky]);
        for y in (roof + 2..floor - 1).step_by(2) {
            for x in (x + 1..x + width - 1).step_by(2) {
                match scatter(x, y + 43, 8) {
                    0 | 1 => art.dot(x, y, light),
                    2..5 => art.backdrop(x, y, 1, 1, Navy),
                    _ => {}
                }
            }
        }
        if height >= 8 {
            match building.rem_euclid(7) {
                2 | 4 => art.stand(sprite!("city/cross"), x + 3, roof),
                6 => art.backdrop(x + 1, roof - 1, width - 2, 1, Pink),
                0 => art.backdrop(x + 1, roof - 1, width - 2, 1, Aqua),
                _ => art.backdrop(x + 1, roof - 1, 3, 1, Black),
            }
        }
    }
}

/// Water from row `y` down, with ripples of `glints`.
pub fn water(art: &mut Artwork, y: i32, ink: Ink, glints: &[Ink]) {
    art.ground(y, ink);
    for row in y..art.bottom {
        for ripple in art.repeats(9).filter(|ripple| (ripple + row) % 2 == 0) {
            let x = ripple * 9 + scatter(ripple, row + 50, 6);
            let width = 2 + scatter(ripple, row + 51, 4);
            art.backdrop(x, row, width, 1, scatter_ink(ripple, row, glints));
        }
    }
}

/// The broken path that a light at `x` lays on water or a wet road.
pub fn reflection(art: &mut Artwork, x: i32, y: i32, width: i32, ink: Ink) {
    for row in (y..art.bottom).step_by(2) {
        let width = (width - (row - y) / 2 - scatter(x, row, 2)).max(1);
        art.backdrop(x - width / 2 + scatter(row, x, 2), row, width, 1, ink);
    }
}
