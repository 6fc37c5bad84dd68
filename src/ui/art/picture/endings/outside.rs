//! The endings that take place on the street or at sea.

use super::inside;
use crate::text::say;
use crate::ui::art::picture::artwork::{Artwork, scatter, travelled};
use crate::ui::art::picture::{outdoors, sprite};
use crate::ui::look::Ink::{self, *};

/// A wall that stands on row `floor`, under an evening sky.
fn bricks(art: &mut Artwork, floor: i32, brick: Ink, mortar: Ink) {
    let top = -3;
    outdoors::sky(art, outdoors::EVENING, 0);
    art.band(top, floor - top, brick);
    for (course, y) in (0..).zip((top..floor).step_by(4)) {
        art.band(y, 1, mortar);
        for x in art.repeats(10) {
            art.backdrop(x * 10 + course % 2 * 5, y, 1, (floor - y).min(4), mortar);
        }
    }
}

pub fn sunrise(art: &mut Artwork, progress: f32) {
    outdoors::sky(art, outdoors::SUNRISE, 15);
    let risen = travelled(5, progress);
    art.disc(-10, 7 - risen, 21, Yellow);
    art.disc(-8, 9 - risen, 17, art.ink_or(White, Black));
    for tower in 0..art.right / 4 {
        for side in [-1, 1] {
            let tall = (2 + tower).min(7) + scatter(tower, side, 4);
            art.backdrop(side * (14 + tower * 4) - 2, 15 - tall, 5, tall, Purple);
        }
    }
    art.rect(art.left, 15, art.width(), art.bottom - 15, Indigo);
    art.edge(15, Indigo);
    for row in 15..art.bottom {
        let half = 7 + (row - 15) * 2;
        art.backdrop(-half, row, 2 * half + 1, 1, Orange);
        art.backdrop(-2, row.max(17), 5, 1, Maroon);
    }
    art.stand(sprite!("people/cheering"), 0, 17);
    let x = 8 + travelled(7, progress);
    let y = 9 - travelled(2, progress);
    art.stand(sprite!("endings/scrap"), -x, y - 1);
    art.stand(sprite!("endings/scrap"), x, y + 1);
}

pub fn trawler(art: &mut Artwork, progress: f32) {
    outdoors::sky(art, outdoors::AFTERGLOW, 14);
    art.put(sprite!("city/crescent"), -20, art.top.max(-6) + 2);
    outdoors::water(art, 14, Navy, &[Indigo, Blue, Midnight]);
    let x = travelled(6, progress) - 5;
    art.stand(sprite!("endings/trawler"), x, 17);
    for wave in art.repeats(7) {
        art.rect(wave * 7, 17, 5, 1, Blue);
        art.rect(wave * 7 + 1, 16, 2, 1, Sky);
    }
    outdoors::reflection(art, x + 6, 18, 5, Yellow);
}

pub fn ferry(art: &mut Artwork, progress: f32) {
    outdoors::sky(art, outdoors::EVENING, 13);
    outdoors::moon(art, 15, art.top.max(-6) + 1, 7);
    outdoors::water(art, 13, Navy, &[Indigo, Midnight, Blue]);
    outdoors::reflection(art, 18, 17, 6, Silver);
    art.stand(sprite!("endings/ferry"), 3 + travelled(5, progress), 16);
    art.rect(art.left, 15, -7 - art.left, 1, Brown);
    let posts = (art.left..=-10).rev().step_by(5);
    for (x, coat) in posts.zip([Pink, Orange, Sky, Silver, Pink, Orange]) {
        art.rect(x, 16, 1, 4, Umber);
        art.tinted(sprite!("people/waving"), x - 3, 9, coat);
    }
}

pub fn streetlamp(art: &mut Artwork) {
    outdoors::sky(art, outdoors::SMALL_HOURS, 14);
    outdoors::towers(art, 17, (17 - art.top) * 2 / 3, Black);
    art.ground(17, Midnight);
    let lamp = art.top.clamp(-4, 8) + 1;
    inside::beam(art, 0, lamp + 2, 17, 9, Slate);
    art.backdrop(-12, 17, 25, 2, Grey);
    art.backdrop(-9, 19, 19, 1, Grey);
    art.rect(-9, lamp + 1, 1, 17 - lamp, Silver);
    art.rect(-8, lamp, 10, 1, Silver);
    art.rect(-2, lamp + 1, 5, 1, Yellow);
    art.stand(sprite!("people/sitting"), -3, 18);
    art.stand(sprite!("endings/last-coin"), 7, 18);
    art.stand(sprite!("city/cat"), 17, 19);
}

/// A wanted poster with no face on it, and footprints that give out.
pub fn poster(art: &mut Artwork, progress: f32) {
    bricks(art, 17, Navy, Midnight);
    art.ground(17, Slate);
    art.edge(17, Grey);
    art.backdrop(-17, 0, 16, 17, White);
    art.board(-16, 2, 14, &say!("sign-wanted"), Red, White);
    art.stand(sprite!("endings/nobody"), -9, 16);
    for step in 0..travelled(6, progress) {
        art.rect(step * 3 - 4, 18 + step % 2, 2, 1, Silver);
    }
    art.stand(sprite!("people/fading"), 6 + travelled(9, progress), 18);
}

pub fn van(art: &mut Artwork) {
    outdoors::sky(art, outdoors::DUSK, 13);
    outdoors::towers(art, 16, (16 - art.top) / 2, Purple);
    art.ground(15, Slate);
    art.band(15, 3, Grey);
    for dash in art.repeats(8) {
        art.backdrop(dash * 8, 19, 4, 1, Silver);
    }
    // The beam of the headlights.
    art.backdrop(art.left, 11, -22 - art.left, 4, Yellow);
    art.backdrop(art.left, 12, -18 - art.left, 2, Yellow);
    art.stand(sprite!("endings/van"), -6, 17);
    art.stand(sprite!("people/heavy"), 14, 17);
}

/// The player calls with a box of dried persimmons, and somebody looks out through the chain.
pub fn doorstep(art: &mut Artwork) {
    bricks(art, 20, Maroon, Umber);
    art.ground(20, Slate);
    art.rect(4, 0, 16, 20, Black);
    art.rect(10, 1, 9, 19, Blue);
    art.rect(12, 3, 5, 5, Navy);
    art.rect(12, 13, 5, 5, Navy);
    art.backdrop(9, 1, 1, 19, Yellow);
    art.rect(7, 10, 5, 1, Silver);
    art.rect(5, 6, 1, 2, White);
    art.rect(7, 6, 1, 2, White);
    art.rect(-15, 15, 14, 5, Grey);
    inside::player_in_suit(art, -8, 1, Grey);
    art.stand(sprite!("endings/persimmons"), -8, 20);
}

pub fn whale(art: &mut Artwork, progress: f32) {
    outdoors::sky(art, outdoors::EVENING, 2);
    outdoors::water(art, 2, Navy, &[Indigo, Midnight]);
    art.stand(sprite!("endings/maw"), 4 - travelled(6, progress), 17);
}

pub fn tower(art: &mut Artwork) {
    outdoors::sky(art, outdoors::EVENING, 18);
    outdoors::moon(art, 15, art.top.max(-6) + 1, 7);
    outdoors::towers(art, 18, 8, Midnight);
    art.ground(18, Black);
    art.stand(sprite!("endings/tower"), 0, 18);
}
