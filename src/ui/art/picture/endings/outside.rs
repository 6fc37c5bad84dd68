//! The endings that take place on the street or at sea.

use super::inside;
use crate::text::say;
use crate::ui::art::picture::easel::{Easel, scatter};
use crate::ui::art::picture::{outdoors, sprite};
use crate::ui::draw::Ink::{self, *};

/// How far something has gone, of `distance` in all.
fn gone(distance: i32, progress: f32) -> i32 {
    (distance as f32 * progress) as i32
}

fn bricks(easel: &mut Easel, top: i32, floor: i32, brick: Ink, mortar: Ink) {
    easel.band(top, floor - top, brick);
    for (course, y) in (0..).zip((top..floor).step_by(4)) {
        easel.band(y, 1, mortar);
        for x in easel.left / 10 - 1..=easel.right / 10 {
            easel.wash(x * 10 + course % 2 * 5, y, 1, (floor - y).min(4), mortar);
        }
    }
}

pub fn sunrise(easel: &mut Easel, progress: f32) {
    outdoors::sky(easel, outdoors::SUNRISE, 15);
    easel.disc(-10, 7 - gone(5, progress), 21, Yellow);
    easel.disc(
        -8,
        9 - gone(5, progress),
        17,
        if easel.plain { Black } else { White },
    );
    for tower in 0..easel.right / 4 {
        for side in [-1, 1] {
            let (x, tall) = (
                side * (14 + tower * 4) - 1,
                (2 + tower).min(7) + scatter(tower, side, 4),
            );
            easel.wash(x - 1, 15 - tall, 5, tall, Purple);
        }
    }
    easel.rect(easel.left, 15, easel.width(), easel.bottom - 15, Indigo);
    easel.edge(15, Indigo);
    for row in 15..easel.bottom {
        let half = 7 + (row - 15) * 2;
        easel.wash(-half, row, 2 * half + 1, 1, Orange);
        easel.wash(-2, row.max(17), 5, 1, Maroon);
    }
    easel.stand(sprite!("people/cheering"), 0, 17);
    for side in [-1, 1] {
        easel.stand(
            sprite!("endings/scrap"),
            side * (8 + gone(7, progress)),
            9 - gone(2, progress) + side,
        );
    }
}

pub fn trawler(easel: &mut Easel, progress: f32) {
    outdoors::sky(easel, [Midnight, Navy, Purple, Maroon], 14);
    easel.put(sprite!("city/crescent"), -20, easel.top.max(-6) + 2);
    outdoors::water(easel, 14, Navy, &[Indigo, Blue, Midnight]);
    let x = gone(6, progress) - 5;
    easel.stand(sprite!("endings/trawler"), x, 17);
    swell(easel, 16);
    outdoors::reflection(easel, x + 6, 18, 5, Yellow);
}

/// A row of white horses.
fn swell(easel: &mut Easel, y: i32) {
    for wave in easel.left / 7 - 1..=easel.right / 7 {
        easel.rect(wave * 7, y + 1, 5, 1, Blue);
        easel.rect(wave * 7 + 1, y, 2, 1, Sky);
    }
}

pub fn ferry(easel: &mut Easel, progress: f32) {
    outdoors::sky(easel, outdoors::EVENING, 13);
    outdoors::moon(easel, 15, easel.top.max(-6) + 1, 7);
    outdoors::water(easel, 13, Navy, &[Indigo, Midnight, Blue]);
    outdoors::reflection(easel, 18, 17, 6, Silver);
    easel.stand(sprite!("endings/ferry"), 3 + gone(5, progress), 16);
    easel.rect(easel.left, 15, -7 - easel.left, 1, Brown);
    for (friend, x) in (easel.left..=-10).rev().step_by(5).take(6).enumerate() {
        easel.rect(x, 16, 1, 4, Umber);
        easel.tinted(
            sprite!("people/waving"),
            x - 3,
            9,
            [Pink, Orange, Sky, Silver][friend % 4],
        );
    }
}

pub fn streetlamp(easel: &mut Easel) {
    outdoors::sky(easel, outdoors::SMALL_HOURS, 14);
    outdoors::towers(easel, 17, (17 - easel.top) * 2 / 3, Black);
    easel.ground(17, Midnight);
    let lamp = easel.top.clamp(-4, 8) + 1;
    inside::beam(easel, 0, lamp + 2, 17, 9, Slate);
    easel.wash(-12, 17, 25, 2, Grey);
    easel.wash(-9, 19, 19, 1, Grey);
    easel.rect(-9, lamp + 1, 1, 17 - lamp, Silver);
    easel.rect(-8, lamp, 10, 1, Silver);
    easel.rect(-2, lamp + 1, 5, 1, Yellow);
    easel.stand(sprite!("people/sitting"), -3, 18);
    easel.stand(sprite!("endings/last-coin"), 7, 18);
    easel.stand(sprite!("city/cat"), 17, 19);
}

/// A wanted poster with no face on it, and footprints that give out.
pub fn poster(easel: &mut Easel, progress: f32) {
    outdoors::sky(easel, outdoors::EVENING, 0);
    bricks(easel, -3, 17, Navy, Midnight);
    easel.ground(17, Slate);
    easel.edge(17, Grey);
    easel.wash(-17, 0, 16, 17, White);
    easel.board(-16, 2, 14, say!("sign-wanted"), Red.on(White));
    easel.stand(sprite!("endings/nobody"), -9, 16);
    for step in 0..gone(6, progress) {
        easel.rect(step * 3 - 4, 18 + step % 2, 2, 1, Silver);
    }
    easel.stand(sprite!("people/fading"), 6 + gone(9, progress), 18);
}

pub fn van(easel: &mut Easel) {
    outdoors::sky(easel, outdoors::DUSK, 13);
    outdoors::towers(easel, 16, (16 - easel.top) / 2, Purple);
    easel.ground(15, Slate);
    easel.band(15, 3, Grey);
    for dash in easel.left / 8 - 1..=easel.right / 8 {
        easel.wash(dash * 8, 19, 4, 1, Silver);
    }
    for row in 0..4 {
        easel.wash(
            easel.left,
            11 + row,
            -18 - easel.left - (3 - 2 * row).abs() / 2 * 4,
            1,
            Yellow,
        );
    }
    easel.stand(sprite!("endings/van"), -6, 17);
    easel.stand(sprite!("people/heavy"), 14, 17);
}

/// The player calls with a box of pears, and somebody looks out through the chain.
pub fn doorstep(easel: &mut Easel) {
    outdoors::sky(easel, outdoors::EVENING, 0);
    bricks(easel, -3, 20, Maroon, Umber);
    easel.ground(20, Slate);
    easel.rect(4, 0, 16, 20, Black);
    easel.rect(10, 1, 9, 19, Blue);
    easel.rect(12, 3, 5, 5, Navy);
    easel.rect(12, 13, 5, 5, Navy);
    easel.wash(9, 1, 1, 19, Yellow);
    easel.rect(7, 10, 5, 1, Silver);
    for x in [5, 7] {
        easel.rect(x, 6, 1, 2, White);
    }
    easel.rect(-15, 15, 14, 5, Grey);
    inside::in_the_trade(easel, -8, 1, Grey);
    easel.stand(sprite!("endings/pears"), -8, 20);
}
