//! The scenes indoors, each with someone facing the player.

use super::easel::{Easel, scatter};
use super::{faces, sprite};
use crate::text::say;
use crate::ui::draw::Ink::{self, *};
use crate::ui::motion::ease_out;

/// The row of every counter's top.
const COUNTER: i32 = 14;

/// Wallpaper with a stripe in it, over the whole view.
pub fn wall(easel: &mut Easel, paper: Ink, stripe: Ink) {
    easel.ground(easel.top, paper);
    for x in easel.left / 8 - 1..=easel.right / 8 {
        easel.wash(x * 8 + 4, easel.top, 1, easel.height(), stripe);
    }
}

fn counter(easel: &mut Easel, y: i32, top: Ink, front: Ink) {
    easel.ground(y, front);
    easel.band(y, 2, top);
    easel.edge(y, top);
    for x in easel.left / 12 - 1..=easel.right / 12 {
        easel.wash(x * 12 + 6, y + 3, 1, easel.bottom - y, Black);
    }
    easel.band(y + 2, 1, Black);
}

/// A window on the city, ten columns wide.
pub fn window(easel: &mut Easel, x: i32, sill: i32) {
    let top = (sill - 9).min(easel.top + 2).max(sill - 16);
    easel.wash(x - 1, top - 1, 12, sill - top + 2, Black);
    easel.wash(x, top, 10, sill - top, Navy);
    easel.wash(x, sill - 5, 10, 5, Indigo);
    easel.wash(x + 6, top + 1, 2, 2, White);
    for (across, tall) in [(0, 4), (3, 2), (7, 5)] {
        easel.wash(x + across, sill - tall, 3, tall, Midnight);
        easel.wash(x + across + 1, sill - tall + 1, 1, 1, Yellow);
    }
    if !easel.plain {
        easel.stand(sprite!("city/cross"), x + 4, sill - 2);
    }
}

/// Mr. Baek's room, with the wall left bare for `clear` columns to each side of the middle.
pub fn study(easel: &mut Easel, clear: i32) {
    wall(easel, Maroon, Umber);
    window(easel, -clear - 11, 11);
    easel.rect(clear, 3, 12, 4, Orange);
    easel.board(clear + 1, 4, 10, say!("sign-motto"), Black.on(White));
    easel.stand(sprite!("office/safe"), clear + 21, COUNTER + 1);
    easel.ground(COUNTER + 1, Umber);
    easel.band(COUNTER + 1, 6, Brown);
    easel.band(COUNTER + 7, 1, Black);
    easel.stand(sprite!("office/orchid"), -clear - 18, COUNTER + 2);
}

pub fn armchair(easel: &mut Easel, x: i32) {
    easel.wash(x - 8, 1, 16, COUNTER, Pine);
    easel.wash(x - 7, -1, 14, 2, Pine);
}

pub fn lender(easel: &mut Easel, x: i32) {
    easel.stand(faces::LENDER, x, 12);
    easel.stand(sprite!("office/suit"), x, 16);
}

pub fn office(easel: &mut Easel) {
    study(easel, 12);
    armchair(easel, 0);
    lender(easel, 0);
    easel.stand(sprite!("office/contract"), -11, 20);
    easel.stand(sprite!("office/ink-pad"), 1, 20);
    easel.stand(sprite!("office/lamp"), 18, 16);
    easel.stand(sprite!("office/money"), 12, 20);
}

pub fn lottery_shop(easel: &mut Easel) {
    wall(easel, Navy, Indigo);
    easel.wash(-8, easel.top, 16, easel.height(), Sky);
    for stripe in easel.left / 3 - 1..=easel.right / 3 {
        let ink = if stripe % 2 == 0 { Red } else { White };
        easel.wash(stripe * 3, -4, 3, 5, ink);
        easel.wash(stripe * 3 + 1, 1, 1, 1, ink);
    }
    easel.band(easel.top, -4 - easel.top, Midnight);
    easel.stand(faces::LADY, 0, COUNTER);
    easel.board(-22, 4, 12, say!("sign-winner"), Yellow.on(Red));
    easel.stand(sprite!("shops/pig"), -16, COUNTER);
    easel.stand(sprite!("shops/drum"), 16, COUNTER);
    for rack in (26..easel.right).step_by(4) {
        for (x, y) in [(rack, 4), (rack, 9), (-rack - 3, 4), (-rack - 3, 9)] {
            easel.rect(x, y, 3, 4, White);
            easel.rect(
                x,
                y,
                3,
                1,
                [Red, Green, Orange, Blue][scatter(x, y, 4) as usize],
            );
            easel.dot(x + 1, y + 2, Grey);
        }
    }
    counter(easel, COUNTER, Yellow, Blue);
    easel.board(-8, 18, 16, say!("sign-sold-here"), White.on(Red));
}

pub fn bank(easel: &mut Easel) {
    wall(easel, Slate, Slate);
    easel.band(0, 1, Grey);
    easel.wash(-8, 1, 16, COUNTER, Sky);
    for x in [-9, 8] {
        easel.rect(x, 0, 1, COUNTER, Yellow);
    }
    easel.rect(-9, 0, 18, 1, Yellow);
    for column in (27..easel.right).step_by(12) {
        for x in [column, -column - 4] {
            easel.wash(x, easel.top, 4, easel.height(), Silver);
            easel.wash(x + 3, easel.top, 1, easel.height(), Grey);
        }
    }
    easel.stand(faces::TELLER, 0, COUNTER);
    easel.stand(sprite!("shops/vault"), 17, COUNTER);
    easel.board(-21, 4, 9, say!("sign-queue"), Red.on(Black));
    easel.stand(sprite!("office/money"), -15, COUNTER);
    counter(easel, COUNTER, Silver, Pine);
    easel.board(-7, 18, 14, say!("sign-easy-loans"), Black.on(Yellow));
}

pub fn pawnshop(easel: &mut Easel) {
    wall(easel, Umber, Black);
    easel.wash(-8, easel.top, 16, easel.height(), Pine);
    let goods = [
        sprite!("shops/television"),
        sprite!("shops/watch"),
        sprite!("shops/vase"),
        sprite!("shops/ring"),
    ];
    for shelf in (easel.top + 4..=COUNTER).filter(|y| (COUNTER - y) % 7 == 0) {
        for slot in (0..=easel.right / 8).flat_map(|slot| [slot, -1 - slot]) {
            let x = slot * 8 + if slot < 0 { -5 } else { 13 };
            easel.wash(x - 4, shelf, 8, 1, Brown);
            easel.stand(
                goods[(slot + shelf / 7 * 2).rem_euclid(4) as usize],
                x,
                shelf,
            );
        }
    }
    easel.stand(faces::BROKER, 0, COUNTER);
    for x in [-9, 8] {
        easel.rect(x, easel.top, 1, easel.height(), Grey);
    }
    counter(easel, COUNTER, Tan, Brown);
    easel.board(-7, 18, 14, say!("sign-buying"), Yellow.on(Black));
}

/// The player's room by night. The door slides off to one side, with the collector behind it.
pub fn doorway(easel: &mut Easel, progress: f32) {
    const FLOOR: i32 = 20;
    wall(easel, Midnight, Navy);
    window(easel, -24, 11);
    easel.ground(FLOOR, Umber);
    for row in FLOOR..easel.bottom {
        let half = 10 + 2 * (row - FLOOR);
        easel.wash(-half, row, 2 * half, 1, Orange);
        easel.wash(2 - half, row, 2 * half - 4, 1, Black);
    }
    easel.rect(-11, -1, 22, FLOOR + 1, Brown);
    easel.rect(-10, 0, 20, FLOOR, if easel.plain { Black } else { Orange });
    easel.wash(-8, 1, 16, FLOOR - 1, Yellow);
    easel.rect(-9, 13, 18, FLOOR - 13, Black);
    easel.stand(faces::COLLECTOR, 0, 14);
    easel.stand(sprite!("office/money"), 0, FLOOR);
    let door = (ease_out(progress * 2.0) * 22.0) as i32 - 10;
    easel.rect(door, 0, 20, FLOOR, Umber);
    for (x, y) in [(2, 2), (11, 2), (2, 12), (11, 12)] {
        easel.rect(door + x, y, 7, 7, Brown);
    }
    easel.rect(door + 1, 9, 2, 2, Yellow);
}
