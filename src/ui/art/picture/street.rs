//! The town's one street: a shop front for each place, in the order of their hotkeys.

use super::easel::Easel;
use super::{outdoors, sprite};
use crate::rules::Table;
use crate::text::Phrase;
use crate::ui::Place;
use crate::ui::draw::Ink::{self, *};
use crate::ui::draw::{Pen, Sprite};
use crate::ui::keys::Key;

/// Clicks on shops are told from clicks on a menu by this offset.
pub const FIRST_SHOP: usize = 100;

struct Shop {
    place: Place,
    name: &'static str,
    neon: Ink,
    front: Sprite,
    /// The sign on the roof, for a low street and for a tall one.
    signs: [Sprite; 2],
}

macro_rules! shop {
    ($place:expr, $name:literal, $neon:expr) => {
        Shop {
            place: $place,
            name: $name,
            neon: $neon,
            front: sprite!("fronts/", $name),
            signs: [sprite!("signs/", $name), sprite!("signs/", $name, "-tall")],
        }
    };
}

const MAIN_STREET: [Shop; 4] = [
    shop!(Place::Table(Table::Chinchiro), "dice", Orange),
    shop!(Place::Table(Table::Slots), "slots", Pink),
    shop!(Place::Lottery, "lottery", Yellow),
    shop!(Place::Bank, "bank", Sky),
];
const ALLEY: [Shop; 5] = [
    shop!(Place::Table(Table::Wolnam), "wolnam", Yellow),
    shop!(Place::Table(Table::Blackjack), "blackjack", Pink),
    shop!(Place::Table(Table::Poker), "poker", Aqua),
    shop!(Place::Table(Table::Marble), "marble", Orange),
    shop!(Place::Pawnshop, "pawnshop", Yellow),
];
const HOME: Shop = shop!(Place::Town, "home", Aqua);

/// The width of a front and of a sign.
const FRONT: i32 = 9;

/// The rows of the scene at which a shop's parts begin.
#[derive(Clone, Copy)]
struct Storey {
    tall: bool,
    board: i32,
    pavement: i32,
}

pub fn street(easel: &mut Easel, lit: Place, alley: bool, progress: f32, calm: bool) {
    let shops: Vec<&Shop> = MAIN_STREET
        .iter()
        .chain(ALLEY.iter().filter(|_| alley))
        .chain([&HOME])
        .collect();
    let storey = match easel.height() {
        20.. => Storey {
            tall: true,
            board: 8,
            pavement: 18,
        },
        12.. => Storey {
            tall: false,
            board: 12,
            pavement: 19,
        },
        8.. => Storey {
            tall: false,
            board: 18,
            pavement: 25,
        },
        _ => Storey {
            tall: false,
            board: 20,
            pavement: 27,
        },
    };
    backdrop(easel, storey, progress, calm);

    // The street pans by whole views, so that most moves of the cursor change only two shops.
    let count = shops.len() as i32;
    let seen = (easel.width() / (FRONT + 1)).clamp(1, count);
    let pitch = (easel.width() / seen).clamp(FRONT + 1, FRONT + 3);
    let at = shops.iter().position(|shop| shop.place == lit).unwrap_or(0) as i32;
    let first = (at / seen * seen).min(count - seen);
    let beyond = (easel.width() / pitch - seen) / 2 + 1;
    for slot in -beyond..seen + beyond {
        let x = slot * pitch - seen * pitch / 2 + (pitch - FRONT) / 2;
        match usize::try_from(first + slot)
            .ok()
            .filter(|index| *index < shops.len())
        {
            Some(index) => {
                shops[index].draw(easel, x, storey, shops[index].place == lit, progress >= 1.0);
                easel.hot(x, FRONT, Key::Item(FIRST_SHOP + index));
            }
            None => shuttered(easel, x, storey, slot == seen),
        }
    }
}

fn backdrop(easel: &mut Easel, storey: Storey, progress: f32, calm: bool) {
    use outdoors::{DAWN, DUSK, EVENING, NIGHT, SMALL_HOURS};
    let sky = match progress {
        1.0.. => EVENING,
        _ if calm => SMALL_HOURS,
        ..0.2 => DUSK,
        ..0.6 => NIGHT,
        ..0.7 => SMALL_HOURS,
        _ => DAWN,
    };
    let roofs = storey.board;
    let above = roofs - easel.top;
    outdoors::sky(easel, sky, roofs);
    if above >= 13 {
        let crossed = if progress < 1.0 { progress } else { 0.85 };
        outdoors::moon(
            easel,
            easel.left + (crossed * easel.width() as f32) as i32,
            easel.top + 1,
            (above / 4).min(8),
        );
    }
    if above >= 18 && !easel.plain {
        upper_floors(easel, roofs - 8, above - 8);
    } else if above >= 10 {
        outdoors::towers(easel, roofs, above / 3, Midnight);
    }
    easel.ground(roofs, Midnight);
    easel.ground(storey.pavement, Black);
    easel.edge(storey.pavement, Slate);
}

/// What rises behind the signs, from row `floor` through `room` rows: flats, neon and a string of
/// lanterns.
fn upper_floors(easel: &mut Easel, floor: i32, room: i32) {
    outdoors::blocks(easel, floor, room * 2 / 3, Black);
    easel.ground(floor, Black);
    let neon = [
        (-45, "karaoke", Yellow),
        (-18, "loans", Pink),
        (14, "bar", Aqua),
        (41, "motel", Red),
    ];
    for (x, name, ink) in neon {
        if room >= 18 && x > easel.left && x + 5 < easel.right {
            easel.neon(x, floor - 14, Phrase::of("sign", name), ink);
        }
    }
    for swag in easel.left / 12 - 1..=easel.right / 12 {
        let x = swag * 12;
        easel.rect(x - 3, floor - 3, 6, 1, Slate);
        easel.rect(x + 3, floor - 2, 6, 1, Slate);
        easel.dot(x, floor - 2, Red);
        easel.dot(x + 4, floor - 1, Orange);
        easel.dot(x + 8, floor - 1, Yellow);
    }
}

/// A front, which is made tall by repeating its last row.
fn front(easel: &mut Easel, sprite: Sprite, x: i32, storey: Storey, glass: Ink) {
    for y in (storey.board + 2..=storey.pavement - sprite.height()).rev() {
        easel.tinted(sprite, x, y, glass);
    }
    for post in [x, x + FRONT - 1] {
        if easel.plain {
            easel.rect(
                post,
                storey.board + 2,
                1,
                storey.pavement - storey.board - 2,
                Grey,
            );
        }
    }
}

/// A shop that has gone under, to fill a street wider than the town.
fn shuttered(easel: &mut Easel, x: i32, storey: Storey, cat: bool) {
    front(easel, sprite!("fronts/shutter"), x, storey, Black);
    for y in (storey.board + 3..storey.pavement).step_by(2) {
        easel.wash(x + 1, y, FRONT - 2, 1, Indigo);
    }
    easel.wash(x, storey.board, FRONT, 2, Navy);
    if cat && !easel.plain {
        easel.stand(sprite!("city/cat"), x + FRONT / 2, storey.pavement);
    }
}

impl Shop {
    fn draw(&self, easel: &mut Easel, x: i32, storey: Storey, lit: bool, awake: bool) {
        let Storey {
            tall,
            board,
            pavement,
        } = storey;
        let middle = x + FRONT / 2;
        let sign = self.signs[usize::from(tall)];
        if board >= easel.bottom {
            // There is room for the signs alone, so the lit one is underlined.
            easel.stand(sign, middle, board - 1);
            easel.rect(x, board - 1, FRONT, 1, if lit { Yellow } else { Black });
            return;
        }
        easel.stand(sign, middle, board);
        front(
            easel,
            self.front,
            x,
            storey,
            if lit && !easel.plain { Yellow } else { Indigo },
        );
        if !lit {
            let lintel = board + 3 + i32::from(tall);
            easel.rect(middle - 1, lintel, 3, pavement - lintel, Black);
            easel.wash(x + 1, pavement - 2, FRONT - 2, 2, Black);
        }
        let pen = if lit {
            Black.on(Yellow).reversed()
        } else {
            self.neon.on(Black)
        };
        easel.board(x, board, FRONT, Phrase::of("sign", self.name), pen);
        outdoors::reflection(
            easel,
            middle,
            pavement + 1,
            5,
            if lit { Orange } else { Indigo },
        );
        if lit {
            easel.rect(x, pavement, FRONT, 1, Orange);
        }
        if lit && awake {
            let player = if tall {
                sprite!("people/player")
            } else {
                sprite!("people/player-small")
            };
            let player = if easel.plain {
                sprite!("people/player-plain")
            } else {
                player
            };
            easel.stand(player, middle, pavement + i32::from(!easel.plain));
        }
    }
}
