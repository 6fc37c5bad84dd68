//! The endings that take place under a roof.

use crate::ui::art::picture::artwork::{Artwork, scatter, scatter_ink};
use crate::ui::art::picture::faces::*;
use crate::ui::art::picture::{outdoors, rooms, sprite};
use crate::ui::look::Ink::{self, *};
use crate::ui::prelude::*;

pub fn noodles(art: &mut Artwork) {
    rooms::wall(art, Purple, Indigo);
    rooms::window(art, -25, 11);
    art.ground(16, Brown);
    art.edge(16, Umber);
    art.stand(PLAYER, -5, 14);
    art.stand(SMILE, -5, 11);
    art.rect(-12, 14, 14, 2, Green);
    art.stand(sprite!("endings/noodles"), -4, 18);
    art.stand(sprite!("endings/television"), 12, 16);
    art.stand(sprite!("city/cat"), -17, 19);
}

/// The player as one of Mr. Baek's people, from the top of the head at row `y`.
pub fn player_in_suit(art: &mut Artwork, x: i32, y: i32, suit: Ink) {
    art.put(PLAYER, x - 6, y);
    art.put(sprite!("faces/shades"), x - 6, y);
    art.tinted(sprite!("people/collar"), x - 6, y + 10, suit);
    art.tinted(sprite!("office/suit"), x - 9, y + 12, suit);
}

pub fn partners(art: &mut Artwork) {
    rooms::study(art, 26);
    rooms::armchair(art, -10);
    rooms::armchair(art, 10);
    rooms::lender(art, -10);
    player_in_suit(art, 10, 0, Silver);
    for x in [-18, 0, 18] {
        art.stand(sprite!("office/money"), x, 20);
    }
}

pub fn feast(art: &mut Artwork) {
    outdoors::sky(art, outdoors::EVENING, 4);
    art.ground(-2, Maroon);
    for stripe in art.repeats(4) {
        let ink = if stripe % 2 == 0 { Orange } else { Red };
        art.backdrop(stripe * 4, -3, 4, 4, ink);
        art.backdrop(stripe * 4 + 1, 1, 2, 1, ink);
    }
    art.ground(15, Umber);
    art.band(15, 3, Blue);
    art.edge(15, Sky);
    for (seat, guest) in (-3..).zip([SERGEANT, TELLER, LADY, PLAYER, DEALER, REGULAR, BROKER]) {
        let x = seat * 15;
        // Half a guest at the edge of the picture looks like a mistake.
        if x - 5 >= art.left && x + 5 <= art.right {
            art.stand(guest, x, 15);
        }
        art.stand(sprite!("endings/lantern"), x + 7, 5);
        art.stand(sprite!("endings/soju"), x + 7, 17);
        art.stand(sprite!("endings/grill"), x, 18);
    }
    art.stand(SMILE, 0, 12);
    art.board(-8, 18, 16, &say!("sign-feast"), Black, Yellow);
}

/// The player's likeness, hung where every dealer has to look at it.
pub fn shrine(art: &mut Artwork) {
    rooms::wall(art, Maroon, Red);
    art.ground(17, Pine);
    art.edge(17, Green);
    art.rect(-8, 0, 16, 16, Orange);
    art.rect(-8, 0, 15, 15, Yellow);
    art.rect(-7, 1, 14, 14, Indigo);
    art.stand(PLAYER, 0, 15);
    art.stand(SMILE, 0, 12);
    art.stand(sprite!("endings/crown"), 0, 4);
    art.board(-8, 16, 16, &say!("sign-barred"), White, Red);
    for x in [-13, 12] {
        art.rect(x, 12, 2, 5, White);
        art.rect(x, 10, 1, 2, Yellow);
        art.dot(x + 1, 11, Orange);
    }
    art.stand(sprite!("signs/dice"), 21, 19);
    art.stand(sprite!("signs/wolnam"), -21, 19);
}

/// Light falling from row `y` to row `floor`, where it reaches `reach` columns to each side.
pub fn beam(art: &mut Artwork, x: i32, y: i32, floor: i32, reach: i32, ink: Ink) {
    for row in y..floor {
        let half = 2 + reach * (row - y) / (floor - y);
        art.backdrop(x - half, row, 2 * half + 1, 1, ink);
    }
}

/// One thing under the lamp of an empty card table.
pub fn on_the_table(art: &mut Artwork, prop: Sprite, light: Ink) {
    art.ground(art.top, Midnight);
    beam(art, 0, art.top.min(0) - 4, 15, 14, light);
    art.ground(15, Pine);
    art.edge(14, Brown);
    art.backdrop(-16, 15, 33, 3, Green);
    art.backdrop(-12, 18, 25, 1, Green);
    art.stand(prop, 0, 17);
}

pub fn confetti(art: &mut Artwork) {
    for x in (art.left..art.right).filter(|x| x.abs() > 8 && x % 2 == 0) {
        let ink = scatter_ink(x, 1, &[Yellow, Pink, Aqua, Orange]);
        art.dot(x, art.top + scatter(x, 2, 14 - art.top), ink);
    }
}
