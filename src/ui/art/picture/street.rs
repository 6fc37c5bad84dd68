//! The town's one street: a shop front for each place, in the order of their hotkeys.

use super::artwork::{Artwork, travelled};
use super::outdoors;
use super::shop::{self, Levels, Shop};
use crate::ui::look::Ink::*;
use crate::ui::prelude::*;

/// A click on a shop is a `Key::Item`, counted from here to tell it from a click on a menu.
pub const FIRST_SHOP: usize = 100;

pub struct Street<'a> {
    lit: Place,
    shops: Vec<Shop>,
    progress: f32,
    look: &'a Look,
}

impl<'a> Street<'a> {
    /// The street with one door lit: the player's own if `lit` is the town itself.
    pub fn new(lit: Place, has_alley: bool, look: &'a Look) -> Self {
        Self {
            lit,
            shops: Shop::all(has_alley),
            progress: 1.0,
            look,
        }
    }

    /// With only the shops of these places.
    pub fn only(mut self, places: &[Place]) -> Self {
        self.shops.retain(|shop| places.contains(&shop.place));
        self
    }

    /// How far a night has gone, from 0 to 1. At 1 the player is up again.
    pub fn progress(self, progress: f32) -> Self {
        Self { progress, ..self }
    }

    fn is_awake(&self) -> bool {
        self.progress >= 1.0
    }

    fn draw_backdrop(&self, art: &mut Artwork, levels: Levels) {
        let sky = match self.progress {
            1.0.. => outdoors::EVENING,
            _ if self.look.reduced_motion => outdoors::SMALL_HOURS,
            ..0.2 => outdoors::DUSK,
            ..0.6 => outdoors::NIGHT,
            ..0.7 => outdoors::SMALL_HOURS,
            _ => outdoors::DAWN,
        };
        let roofs = levels.board;
        let above = roofs - art.top;
        outdoors::sky(art, sky, roofs);
        if above >= 13 {
            let crossed = if self.is_awake() { 0.85 } else { self.progress };
            let x = art.left + travelled(art.width(), crossed);
            outdoors::moon(art, x, art.top + 1, (above / 4).min(8));
        }
        if above >= 18 && !art.is_plain {
            upper_floors(art, roofs - 8, above - 8);
        } else if above >= 10 {
            outdoors::towers(art, roofs, above / 3, Midnight);
        }
        art.ground(roofs, Midnight);
        art.ground(levels.pavement, Black);
        art.edge(levels.pavement, Slate);
    }
}

impl StatefulWidget for Street<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let mut art = Artwork::panorama(area, self.look);
        let levels = Levels::new(art.height());
        self.draw_backdrop(&mut art, levels);

        // The street pans by whole views, so that most moves of the cursor change only two shops.
        let shops = &self.shops;
        let count = shops.len() as i32;
        let in_view = (art.width() / (shop::WIDTH + 1)).clamp(1, count);
        let pitch = (art.width() / in_view).clamp(shop::WIDTH + 1, shop::WIDTH + 3);
        let lit = shops.iter().position(|shop| shop.place == self.lit);
        let first = (lit.unwrap_or(0) as i32 / in_view * in_view).min(count - in_view);
        let beyond = (art.width() / pitch - in_view) / 2 + 1;
        for slot in -beyond..in_view + beyond {
            let x = slot * pitch - in_view * pitch / 2 + (pitch - shop::WIDTH) / 2;
            if !(0..count).contains(&(first + slot)) {
                shop::shuttered(&mut art, x, levels, slot == in_view);
                continue;
            }
            let index = (first + slot) as usize;
            let is_lit = lit == Some(index);
            shops[index].draw(&mut art, x, levels, is_lit);
            if is_lit && self.is_awake() {
                shop::player(&mut art, x, levels);
            }
            let strip = art.strip(x, shop::WIDTH, area);
            clicks.add(strip, Key::Item(FIRST_SHOP + index));
        }
        art.render(area, buf);
    }
}

/// What rises behind the signs, from row `floor` through `room` rows: flats, a string of lanterns
/// and neon.
fn upper_floors(art: &mut Artwork, floor: i32, room: i32) {
    outdoors::flats(art, floor, room * 2 / 3);
    art.ground(floor, Black);
    for swag in art.repeats(12) {
        let x = swag * 12;
        art.rect(x - 3, floor - 3, 6, 1, Slate);
        art.rect(x + 3, floor - 2, 6, 1, Slate);
        art.dot(x, floor - 2, Red);
        art.dot(x + 4, floor - 1, Orange);
        art.dot(x + 8, floor - 1, Yellow);
    }
    let mut neon = |x, words, ink| {
        if room >= 18 && x > art.left && x + 5 < art.right {
            art.neon(x, floor - 14, &words, ink);
        }
    };
    neon(-45, say!("sign-karaoke"), Yellow);
    neon(-18, say!("sign-loans"), Pink);
    neon(14, say!("sign-bar"), Aqua);
    neon(41, say!("sign-motel"), Red);
}
