//! The city behind the title menu, and the game's name.

use super::artwork::{Artwork, round_to_even};
use super::{outdoors, sprite};
use crate::ui::look::Ink::{self, *};
use crate::ui::prelude::*;

/// The menu covers the lower middle and the logo the sky, so the sights are low down and to the
/// sides.
pub struct Skyline<'a> {
    pub look: &'a Look,
}

impl Widget for Skyline<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut art = Artwork::panorama(area, self.look);
        city(&mut art);
        art.render(area, buf);
    }
}

fn city(art: &mut Artwork) {
    let height = art.height();
    let shore = art.bottom - height / 9;
    let summit = shore - height * 3 / 10;
    let moon = art.right * 3 / 4;
    let moon_size = (height / 4).clamp(4, 16);
    let moon_top = summit - moon_size * 2 / 3;
    outdoors::sky(art, outdoors::EVENING, shore - height / 6);
    outdoors::moon(art, moon - moon_size / 2, moon_top, moon_size);

    let hill = -moon;
    for row in 0..shore - summit {
        art.backdrop(hill - 3 - row * 2, summit + row, 7 + row * 4, 1, Navy);
    }
    if height >= 30 && !art.is_plain {
        art.stand(sprite!("city/tower"), hill, summit);
    }
    outdoors::towers(art, shore, shore - summit, Midnight);
    outdoors::flats(art, shore, height / 4);
    outdoors::water(art, shore, Midnight, &[Navy, Indigo, Navy, Purple]);
    art.edge(shore, Slate);
    outdoors::reflection(art, moon, shore + 1, moon_size / 2 + 1, Silver);

    let mut neon = |x: i32, words, ink| {
        if height >= 30 && x.abs() + 6 < art.right {
            outdoors::reflection(art, x + 1, shore + 1, 4, ink);
            art.neon(x, round_to_even(shore - 12), &words, ink);
        }
    };
    neon(-55, say!("sign-karaoke"), Yellow);
    neon(-23, say!("sign-loans"), Pink);
    neon(19, say!("sign-bar"), Aqua);
    neon(52, say!("sign-motel"), Red);
}

/// The largest first.
const LOGOS: [Sprite; 3] = [
    sprite!("logo/large"),
    sprite!("logo/medium"),
    sprite!("logo/small"),
];
/// Letters this many pixels high have room for a gleam and a shadow.
const TALL_LETTERS: i32 = 7;

/// The game's name, as large as fits, in the middle of its area.
pub struct Logo<'a> {
    pub look: &'a Look,
}

impl Widget for Logo<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut pixels = Pixels::covering(area);
        let scale_of = |logo: Sprite| {
            (pixels.width / (logo.width() + 1)).min(pixels.height / (logo.height() + 1))
        };
        let Some(logo) = LOGOS.into_iter().find(|logo| scale_of(*logo) > 0) else {
            return;
        };
        let scale = scale_of(logo);
        let mut letters = Pixels::new(logo.width(), logo.height());
        letters.stamp(logo, 0, 0, 1, Gold);

        let is_coloured = !self.look.is_plain();
        if is_coloured && area.height < 9 {
            // A window this low may have no skyline, and gold needs a night to shine in.
            pixels.rect(0, 0, pixels.width, pixels.height, Navy);
        }
        let left = (pixels.width - letters.width * scale) / 2;
        let top = round_to_even((pixels.height - (letters.height + 1) * scale) / 2);
        for row in 0..letters.height {
            for column in 0..letters.width {
                let ink = match letters.get(column, row) {
                    None => continue,
                    Some(Gold) if is_coloured => shade_of_gold(row, letters.height),
                    Some(ink) => ink,
                };
                let x = left + column * scale;
                let y = top + row * scale;
                if is_coloured && letters.height >= TALL_LETTERS {
                    pixels.rect(x, y + scale, scale + scale / 2, scale, Maroon);
                }
                pixels.rect(x, y, scale, scale, ink);
            }
        }
        PixelArt::new(&pixels, self.look).render(area, buf);
    }
}

fn shade_of_gold(row: i32, height: i32) -> Ink {
    if row == 1 && height >= TALL_LETTERS {
        White
    } else if row * 5 >= height * 3 {
        Orange
    } else {
        Yellow
    }
}
