//! One shop on the street: its roof sign, its name board and its front.

use super::artwork::Artwork;
use super::{outdoors, sprite};
use crate::rules::Table;
use crate::ui::look::Ink::{self, *};
use crate::ui::prelude::*;

/// Of a front and of a sign.
pub const WIDTH: i32 = 9;

pub struct Shop {
    pub place: Place,
    name: &'static str,
    neon: Ink,
    front: Sprite,
    sign: Sprite,
    tall_sign: Sprite,
}

macro_rules! shop {
    ($place:expr, $name:literal, $neon:expr) => {
        Shop {
            place: $place,
            name: $name,
            neon: $neon,
            front: sprite!("fronts/", $name),
            sign: sprite!("signs/", $name),
            tall_sign: sprite!("signs/", $name, "-tall"),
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

/// The rows at which the parts of every shop begin.
#[derive(Clone, Copy)]
pub struct Levels {
    is_tall: bool,
    pub board: i32,
    pub pavement: i32,
}

impl Levels {
    /// The lower the view, the more of a shop sinks below it.
    pub fn new(height: i32) -> Self {
        let is_tall = height >= 20;
        let board = match height {
            20.. => 8,
            12.. => 12,
            8.. => 18,
            _ => 20,
        };
        Self {
            is_tall,
            board,
            pavement: board + if is_tall { 10 } else { 7 },
        }
    }
}

impl Shop {
    pub fn all(has_alley: bool) -> Vec<Self> {
        let mut shops = Vec::from(MAIN_STREET);
        if has_alley {
            shops.extend(ALLEY);
        }
        shops.push(HOME);
        shops
    }

    pub fn draw(&self, art: &mut Artwork, x: i32, levels: Levels, is_lit: bool) {
        let board = levels.board;
        let pavement = levels.pavement;
        let middle = x + WIDTH / 2;
        if board >= art.bottom {
            // There is room for the signs alone, so the lit one is underlined.
            art.stand(self.sign, middle, board - 1);
            art.rect(x, board - 1, WIDTH, 1, if is_lit { Yellow } else { Black });
            return;
        }
        if levels.is_tall {
            art.stand(self.tall_sign, middle, board);
        } else {
            art.stand(self.sign, middle, board);
        }
        let name = Phrase::of("sign", self.name);
        if is_lit {
            front(art, self.front, x, levels, art.ink_or(Yellow, Indigo));
            art.lit_board(x, board, WIDTH, &name);
            art.rect(x, pavement, WIDTH, 1, Orange);
            outdoors::reflection(art, middle, pavement + 1, 5, Orange);
        } else {
            let lintel = board + 3 + i32::from(levels.is_tall);
            front(art, self.front, x, levels, Indigo);
            art.rect(middle - 1, lintel, 3, pavement - lintel, Black);
            art.backdrop(x + 1, pavement - 2, WIDTH - 2, 2, Black);
            art.board(x, board, WIDTH, &name, self.neon, Black);
            outdoors::reflection(art, middle, pavement + 1, 5, Indigo);
        }
    }
}

/// A front, which is made tall by repeating its last row.
fn front(art: &mut Artwork, sprite: Sprite, x: i32, levels: Levels, glass: Ink) {
    let top = levels.board + 2;
    for y in (top..=levels.pavement - sprite.height()).rev() {
        art.tinted(sprite, x, y, glass);
    }
    if art.is_plain {
        art.rect(x, top, 1, levels.pavement - top, Grey);
        art.rect(x + WIDTH - 1, top, 1, levels.pavement - top, Grey);
    }
}

/// A shop that has gone under, to fill a street wider than the town.
pub fn shuttered(art: &mut Artwork, x: i32, levels: Levels, has_cat: bool) {
    front(art, sprite!("fronts/shutter"), x, levels, Black);
    for y in (levels.board + 3..levels.pavement).step_by(2) {
        art.backdrop(x + 1, y, WIDTH - 2, 1, Indigo);
    }
    art.backdrop(x, levels.board, WIDTH, 2, Navy);
    if has_cat && !art.is_plain {
        art.stand(sprite!("city/cat"), x + WIDTH / 2, levels.pavement);
    }
}

/// The player, in the door of the shop at `x`.
pub fn player(art: &mut Artwork, x: i32, levels: Levels) {
    let door = x + WIDTH / 2;
    if art.is_plain {
        art.stand(sprite!("people/player-plain"), door, levels.pavement);
    } else if levels.is_tall {
        art.stand(sprite!("people/player"), door, levels.pavement + 1);
    } else {
        art.stand(sprite!("people/player-small"), door, levels.pavement + 1);
    }
}
