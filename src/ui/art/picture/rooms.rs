//! The pictures indoors, each with someone facing the player.

use super::artwork::{Artwork, scatter_ink, travelled};
use super::{faces, sprite};
use crate::text::say;
use crate::ui::look::Ink::{self, *};
use crate::ui::motion::ease_out;

/// The row of every counter's top.
const COUNTER: i32 = 14;

/// Wallpaper with a stripe in it, over the whole view.
pub fn wall(art: &mut Artwork, paper: Ink, stripe: Ink) {
    art.ground(art.top, paper);
    for x in art.repeats(8) {
        art.stripe(x * 8 + 4, 1, stripe);
    }
}

fn counter(art: &mut Artwork, top: Ink, front: Ink) {
    art.ground(COUNTER, front);
    art.band(COUNTER, 2, top);
    art.edge(COUNTER, top);
    art.band(COUNTER + 2, 1, Black);
    for panel in art.repeats(12) {
        art.backdrop(panel * 12 + 6, COUNTER + 3, 1, art.height(), Black);
    }
}

/// A window on the city, ten columns wide.
pub fn window(art: &mut Artwork, x: i32, sill: i32) {
    let top = (sill - 9).min(art.top + 2).max(sill - 16);
    art.backdrop(x - 1, top - 1, 12, sill - top + 2, Black);
    art.backdrop(x, top, 10, sill - top, Navy);
    art.backdrop(x, sill - 5, 10, 5, Indigo);
    art.backdrop(x + 6, top + 1, 2, 2, White);
    for (across, tall) in [(0, 4), (3, 2), (7, 5)] {
        art.backdrop(x + across, sill - tall, 3, tall, Midnight);
        art.backdrop(x + across + 1, sill - tall + 1, 1, 1, Yellow);
    }
    if !art.is_plain {
        art.stand(sprite!("city/cross"), x + 4, sill - 2);
    }
}

/// Mr. Baek's room, with the wall left bare for `clear` columns to each side of the middle.
pub fn study(art: &mut Artwork, clear: i32) {
    wall(art, Maroon, Umber);
    window(art, -clear - 11, 11);
    art.rect(clear, 3, 12, 4, Orange);
    art.board(clear + 1, 4, 10, &say!("sign-motto"), Black, White);
    art.stand(sprite!("office/safe"), clear + 21, COUNTER + 1);
    art.ground(COUNTER + 1, Umber);
    art.band(COUNTER + 1, 6, Brown);
    art.band(COUNTER + 7, 1, Black);
    art.stand(sprite!("office/orchid"), -clear - 18, COUNTER + 2);
}

pub fn armchair(art: &mut Artwork, x: i32) {
    art.backdrop(x - 8, 1, 16, COUNTER, Pine);
    art.backdrop(x - 7, -1, 14, 2, Pine);
}

pub fn lender(art: &mut Artwork, x: i32) {
    art.stand(faces::LENDER, x, 12);
    art.stand(sprite!("office/suit"), x, 16);
}

pub fn office(art: &mut Artwork) {
    study(art, 12);
    armchair(art, 0);
    lender(art, 0);
    art.stand(sprite!("office/contract"), -11, 20);
    art.stand(sprite!("office/ink-pad"), 1, 20);
    art.stand(sprite!("office/lamp"), 18, 16);
    art.stand(sprite!("office/money"), 12, 20);
}

pub fn lottery_shop(art: &mut Artwork) {
    wall(art, Navy, Indigo);
    art.stripe(-8, 16, Sky);
    for stripe in art.repeats(3) {
        let ink = if stripe % 2 == 0 { Red } else { White };
        art.backdrop(stripe * 3, -4, 3, 5, ink);
        art.backdrop(stripe * 3 + 1, 1, 1, 1, ink);
    }
    art.band(art.top, -4 - art.top, Midnight);
    art.stand(faces::LADY, 0, COUNTER);
    art.board(-22, 4, 12, &say!("sign-winner"), Yellow, Red);
    art.stand(sprite!("shops/pig"), -16, COUNTER);
    art.stand(sprite!("shops/drum"), 16, COUNTER);
    for rack in (26..art.right).step_by(4) {
        for x in [rack, -rack - 3] {
            ticket(art, x, 4);
            ticket(art, x, 9);
        }
    }
    counter(art, Yellow, Blue);
    art.board(-8, 18, 16, &say!("sign-sold-here"), White, Red);
}

fn ticket(art: &mut Artwork, x: i32, y: i32) {
    art.rect(x, y, 3, 4, White);
    art.rect(x, y, 3, 1, scatter_ink(x, y, &[Red, Green, Orange, Blue]));
    art.dot(x + 1, y + 2, Grey);
}

pub fn bank(art: &mut Artwork) {
    art.ground(art.top, Slate);
    art.band(0, 1, Grey);
    art.backdrop(-8, 1, 16, COUNTER, Sky);
    art.rect(-9, 0, 1, COUNTER, Yellow);
    art.rect(8, 0, 1, COUNTER, Yellow);
    art.rect(-9, 0, 18, 1, Yellow);
    for pillar in (27..art.right).step_by(12) {
        for x in [pillar, -pillar - 4] {
            art.stripe(x, 4, Silver);
            art.stripe(x + 3, 1, Grey);
        }
    }
    art.stand(faces::TELLER, 0, COUNTER);
    art.stand(sprite!("shops/vault"), 17, COUNTER);
    art.board(-21, 4, 9, &say!("sign-queue"), Red, Black);
    art.stand(sprite!("office/money"), -15, COUNTER);
    counter(art, Silver, Pine);
    art.board(-7, 18, 14, &say!("sign-easy-loans"), Black, Yellow);
}

pub fn pawnshop(art: &mut Artwork) {
    wall(art, Umber, Black);
    art.stripe(-8, 16, Pine);
    let goods = [
        sprite!("shops/television"),
        sprite!("shops/watch"),
        sprite!("shops/vase"),
        sprite!("shops/ring"),
    ];
    for shelf in (art.top + 4..=COUNTER).filter(|y| (COUNTER - y) % 7 == 0) {
        for slot in art.repeats(8) {
            let x = slot * 8 + if slot < 0 { -5 } else { 13 };
            let item = goods[(slot + shelf / 7 * 2).rem_euclid(4) as usize];
            art.backdrop(x - 4, shelf, 8, 1, Brown);
            art.stand(item, x, shelf);
        }
    }
    art.stand(faces::BROKER, 0, COUNTER);
    art.rect(-9, art.top, 1, art.height(), Grey);
    art.rect(8, art.top, 1, art.height(), Grey);
    counter(art, Tan, Brown);
    art.board(-7, 18, 14, &say!("sign-buying"), Yellow, Black);
}

/// The player's room by night. The door slides off to one side, with the collector behind it.
pub fn doorway(art: &mut Artwork, progress: f32) {
    const FLOOR: i32 = 20;
    wall(art, Midnight, Navy);
    window(art, -24, 11);
    art.ground(FLOOR, Umber);
    for row in FLOOR..art.bottom {
        let half = 10 + 2 * (row - FLOOR);
        art.backdrop(-half, row, 2 * half, 1, Orange);
        art.backdrop(2 - half, row, 2 * half - 4, 1, Black);
    }
    art.rect(-11, -1, 22, FLOOR + 1, Brown);
    art.rect(-10, 0, 20, FLOOR, art.ink_or(Orange, Black));
    art.backdrop(-8, 1, 16, FLOOR - 1, Yellow);
    art.rect(-9, 13, 18, FLOOR - 13, Black);
    art.stand(faces::COLLECTOR, 0, 14);
    art.stand(sprite!("office/money"), 0, FLOOR);
    let door = travelled(22, ease_out(progress * 2.0)) - 10;
    art.rect(door, 0, 20, FLOOR, Umber);
    for y in [2, 12] {
        art.rect(door + 2, y, 7, 7, Brown);
        art.rect(door + 11, y, 7, 7, Brown);
    }
    art.rect(door + 1, 9, 2, 2, Yellow);
}
