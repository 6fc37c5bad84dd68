//! The endings that take place under a roof.

use crate::text::say;
use crate::ui::art::picture::easel::{Easel, scatter};
use crate::ui::art::picture::{faces, outdoors, rooms, sprite};
use crate::ui::draw::Ink::{self, *};
use crate::ui::draw::Sprite;

pub fn noodles(easel: &mut Easel) {
    rooms::wall(easel, Purple, Indigo);
    rooms::window(easel, -25, 11);
    easel.ground(16, Brown);
    easel.edge(16, Umber);
    easel.stand(faces::PLAYER, -5, 14);
    easel.stand(faces::SMILE, -5, 11);
    easel.rect(-12, 14, 14, 2, Green);
    easel.stand(sprite!("endings/noodles"), -4, 18);
    easel.stand(sprite!("endings/television"), 12, 16);
    easel.stand(sprite!("city/cat"), -17, 19);
}

/// The player as one of Mr. Baek's people, from the top of the head at row `y`.
pub fn in_the_trade(easel: &mut Easel, x: i32, y: i32, suit: Ink) {
    easel.put(faces::PLAYER, x - 6, y);
    easel.put(sprite!("faces/shades"), x - 6, y);
    easel.tinted(sprite!("people/collar"), x - 6, y + 10, suit);
    easel.tinted(sprite!("office/suit"), x - 9, y + 12, suit);
}

pub fn partners(easel: &mut Easel) {
    rooms::study(easel, 26);
    rooms::armchair(easel, -10);
    rooms::armchair(easel, 10);
    rooms::lender(easel, -10);
    in_the_trade(easel, 10, 0, Silver);
    for x in [-18, 0, 18] {
        easel.stand(sprite!("office/money"), x, 20);
    }
}

pub fn feast(easel: &mut Easel) {
    outdoors::sky(easel, outdoors::EVENING, 4);
    easel.ground(-2, Maroon);
    for stripe in easel.left / 4 - 1..=easel.right / 4 {
        let ink = if stripe % 2 == 0 { Orange } else { Red };
        easel.wash(stripe * 4, -3, 4, 4, ink);
        easel.wash(stripe * 4 + 1, 1, 2, 1, ink);
    }
    let guests = [
        faces::SERGEANT,
        faces::TELLER,
        faces::LADY,
        faces::PLAYER,
        faces::DEALER,
        faces::REGULAR,
        faces::BROKER,
    ];
    easel.ground(15, Umber);
    easel.band(15, 3, Blue);
    easel.edge(15, Sky);
    for (seat, guest) in (-3..).zip(guests) {
        let x = seat * 15;
        // Half a guest at the edge of the picture looks like a mistake.
        if x - 5 >= easel.left && x + 5 <= easel.right {
            easel.stand(guest, x, 15);
        }
        easel.stand(sprite!("endings/lantern"), x + 7, 5);
        easel.stand(sprite!("endings/soju"), x + 7, 17);
        easel.stand(sprite!("endings/grill"), x, 18);
    }
    easel.stand(faces::SMILE, 0, 12);
    easel.board(-8, 18, 16, say!("sign-feast"), Black.on(Yellow));
}

/// The player's likeness, hung where every dealer has to look at it.
pub fn shrine(easel: &mut Easel) {
    rooms::wall(easel, Maroon, Red);
    easel.ground(17, Pine);
    easel.edge(17, Green);
    easel.rect(-8, 0, 16, 16, Orange);
    easel.rect(-8, 0, 15, 15, Yellow);
    easel.rect(-7, 1, 14, 14, Indigo);
    easel.stand(faces::PLAYER, 0, 15);
    easel.stand(faces::SMILE, 0, 12);
    easel.stand(sprite!("endings/crown"), 0, 4);
    easel.board(-8, 16, 16, say!("sign-barred"), White.on(Red));
    for x in [-13, 12] {
        easel.rect(x, 12, 2, 5, White);
        easel.rect(x, 10, 1, 2, Yellow);
        easel.dot(x + 1, 11, Orange);
    }
    easel.stand(sprite!("signs/dice"), 21, 19);
    easel.stand(sprite!("signs/wolnam"), -21, 19);
}

/// Light falling from row `y` to row `floor`, where it reaches `reach` columns to each side.
pub fn beam(easel: &mut Easel, x: i32, y: i32, floor: i32, reach: i32, ink: Ink) {
    for row in y..floor {
        let half = 2 + reach * (row - y) / (floor - y);
        easel.wash(x - half, row, 2 * half + 1, 1, ink);
    }
}

/// One thing under the lamp of an empty card table.
pub fn on_the_table(easel: &mut Easel, prop: Sprite, light: Ink) {
    easel.ground(easel.top, Midnight);
    beam(easel, 0, easel.top.min(0) - 4, 15, 14, light);
    easel.ground(15, Pine);
    easel.edge(14, Brown);
    easel.wash(-16, 15, 33, 3, Green);
    easel.wash(-12, 18, 25, 1, Green);
    easel.stand(prop, 0, 17);
}

pub fn confetti(easel: &mut Easel) {
    for x in (easel.left..easel.right).filter(|x| x.abs() > 8 && x % 2 == 0) {
        let ink = [Yellow, Pink, Aqua, Orange][scatter(x, 1, 4) as usize];
        easel.dot(x, easel.top + scatter(x, 2, 14 - easel.top), ink);
    }
}
