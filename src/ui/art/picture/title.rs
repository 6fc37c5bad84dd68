//! The city behind the title menu, and the game's name.

use super::easel::Easel;
use super::{outdoors, sprite};
use crate::text::say;
use crate::ui::draw::Ink::*;
use crate::ui::draw::{Canvas, Pixels, Rect};

/// The menu covers the lower middle and the logo the sky, so the sights are low down and to the
/// sides.
pub fn skyline(canvas: &mut Canvas, area: Rect) {
    let mut easel = Easel::panorama(canvas, area);
    let (height, side) = (easel.height(), easel.right);
    let shore = easel.bottom - height / 9;
    outdoors::sky(&mut easel, outdoors::EVENING, shore - height / 6);
    let moon = (height / 4).clamp(4, 16);
    outdoors::moon(
        &mut easel,
        side * 3 / 4 - moon / 2,
        shore - height * 3 / 10 - moon * 2 / 3,
        moon,
    );

    let (hill, summit) = (-side * 3 / 4, shore - height * 3 / 10);
    for row in 0..shore - summit {
        easel.wash(hill - 3 - row * 2, summit + row, 7 + row * 4, 1, Navy);
    }
    if height >= 30 && !easel.plain {
        easel.stand(sprite!("city/tower"), hill, summit);
    }
    outdoors::towers(&mut easel, shore, height * 3 / 10, Midnight);
    outdoors::blocks(&mut easel, shore, height / 4, Black);
    outdoors::water(&mut easel, shore, Midnight, &[Navy, Indigo, Navy, Purple]);
    easel.edge(shore, Slate);
    outdoors::reflection(&mut easel, side * 3 / 4, shore + 1, moon / 2 + 1, Silver);

    let signs = [
        (-23, say!("sign-loans"), Pink),
        (19, say!("sign-bar"), Aqua),
    ];
    let further = [
        (-55, say!("sign-karaoke"), Yellow),
        (52, say!("sign-motel"), Red),
    ];
    for (x, words, ink) in signs
        .into_iter()
        .chain(further)
        .filter(|(x, ..)| i32::abs(*x) + 6 < side && height >= 30)
    {
        easel.neon(x, (shore - 12) & !1, words, ink);
        outdoors::reflection(&mut easel, x + 1, shore + 1, 4, ink);
    }
    easel.show(canvas, area);
}

/// The game's name, as large as fits, in the middle of `area`.
pub fn logo(canvas: &mut Canvas, area: Rect) {
    let mut pixels = Pixels::covering(area);
    let sizes = [
        sprite!("logo/large"),
        sprite!("logo/medium"),
        sprite!("logo/small"),
    ];
    let fitted = sizes.map(|sprite| {
        (
            sprite,
            (pixels.width / (sprite.width() + 1)).min(pixels.height / (sprite.height() + 1)),
        )
    });
    let Some((sprite, scale)) = fitted.into_iter().find(|(_, scale)| *scale > 0) else {
        return;
    };
    let (width, height) = (sprite.width(), sprite.height());
    let mut letters = Pixels::new(width, height);
    letters.stamp(sprite, 0, 0, 1, Gold);

    let (left, top) = (
        (pixels.width - width * scale) / 2,
        ((pixels.height - (height + 1) * scale) / 2) & !1,
    );
    let plain = canvas.look.is_plain();
    if !plain && area.height < 9 {
        // A window this low may have no skyline, and gold needs a night to shine in.
        pixels.rect(0, 0, pixels.width, pixels.height, Navy);
    }
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let ink = match letters.get(x, y) {
            None => continue,
            Some(Gold) if plain => Gold,
            Some(Gold) if y == 1 && height >= 7 => White,
            Some(Gold) if y * 5 >= height * 3 => Orange,
            Some(Gold) => Yellow,
            Some(coin) => coin,
        };
        let (x, y) = (left + x * scale, top + y * scale);
        if !plain && height >= 7 {
            pixels.rect(x, y + scale, scale + scale / 2, scale, Maroon);
        }
        pixels.rect(x, y, scale, scale, ink);
    }

    canvas.pixels(area, &pixels);
}
