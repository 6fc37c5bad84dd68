//! What the player has, and what is on offer.

use std::collections::BTreeMap;

use super::{described, hundredths, pieces};
use crate::cli::plain::json::{Object, object};
use crate::rules::action::PieceSet;
use crate::rules::modes::hustle::content::acts_at;
use crate::rules::modes::hustle::odds::shape_odds;
use crate::rules::modes::hustle::state::{HeldCharm, Item, Kit, UsedTrick};
use crate::rules::modes::hustle::{HustleView, Venue};
use crate::rules::scoring::{Ability, Piece, Setting, Shape};
use crate::text::Lang;
use crate::text::hustle::content;

/// Its `kind` and `id`.
pub fn named(item: Item, view: &HustleView) -> Object {
    object!(kind = item.ware(), id = item.name(&view.content))
}

/// The background's own has the background's id.
pub fn trick_id(trick: UsedTrick, view: &HustleView) -> &str {
    match trick {
        UsedTrick::Trick(id) => &view.content.tricks[id].id,
        UsedTrick::Cheat => &view.background().id,
    }
}

pub fn item(item: Item, view: &HustleView, lang: Lang) -> Object {
    let content = &view.content;
    let more = match item {
        Item::Charm(id) => object!(
            rarity = content.charms[id].rarity,
            tables = tables(&content.charms[id].abilities)
        ),
        Item::Trick(id) => object!(tables = tables(&content.tricks[id].abilities)),
        Item::Lesson(_) | Item::Doctoring(_) | Item::Favour(_) => Object::default(),
    };
    let words = described(item.name(content), &content::item(item, content), lang);
    object!(kind = item.ware()).and(words).and(more)
}

/// Those at which any of `abilities` can act.
fn tables(abilities: &[Ability]) -> Vec<Venue> {
    let acts = |venue: &Venue| acts_at(abilities, *venue);
    Venue::ALL.into_iter().filter(acts).collect()
}

pub fn build(view: &HustleView, lang: Lang) -> Object {
    let book = view.book();
    let build = &view.build;
    let charm = |(slot, held): (usize, &HeldCharm)| {
        let entry = &view.content.charms[held.id];
        described(&entry.id, &content::held(*held, &view.content), lang).and(object!(
            rarity = entry.rarity,
            tables = tables(&entry.abilities),
            resale = held.resale(&view.content),
            growth = held.growth,
            charges = (entry.charges > 0).then_some(held.charges),
            confiscated = book.confiscated == Some(slot)
        ))
    };
    let tricks = build.tricks.iter().copied().map(Item::Trick);
    let favours = build.favours.iter().copied().map(Item::Favour);
    let cheat = content::cheat(view.background(), &view.content);
    object!(
        slots = book.get(Setting::Slots),
        charms = Vec::from_iter(build.charms.iter().enumerate().map(charm)),
        pockets = book.get(Setting::Pockets),
        tricks = Vec::from_iter(tricks.map(|it| item(it, view, lang))),
        cheat = described(&view.background().id, &cheat, lang)
            .and(object!(left = view.cheats_left(view.purse))),
        sleeve = view.has_sleeve().then_some(view.sleeve),
        favours = Vec::from_iter(favours.map(|it| item(it, view, lang))),
        shapes = shapes(view),
        kit = kit(&build.kit, view)
    )
}

fn shapes(view: &HustleView) -> BTreeMap<Shape, Object> {
    let worth = |&shape: &Shape| {
        let level = view.build.level(shape, &view.content);
        let base = view.content.numbers.base(shape, level);
        let mult = hundredths(base.mult.hundredths);
        (
            shape,
            object!(chips = base.chips, mult = mult, level = level),
        )
    };
    Shape::ALL.iter().map(worth).collect()
}

pub fn kit(kit: &Kit, view: &HustleView) -> Object {
    let book = view.rulebook_at(view.purse, Venue::Chinchiro);
    let dice = kit.dice.iter().take(book.get_u8(Setting::Dice).into());
    let row = |row: &Vec<Piece>| pieces(row, view);
    let odds = |set| {
        let odds = shape_odds(kit, set, view.book().rules).into_iter();
        let odds = odds.map(|(shape, chance)| (shape, chance.to_f64()));
        (set, BTreeMap::from_iter(odds))
    };
    object!(
        dice = Vec::from_iter(dice.map(row)),
        reels = kit.strips.each_ref().map(row),
        deck = row(&kit.deck),
        odds = BTreeMap::from(PieceSet::ALL.map(odds))
    )
}

pub fn on_offer(view: &HustleView, lang: Lang) -> Object {
    let book = view.book();
    let offer = |offer: &Option<Item>| {
        let ware = (*offer)?;
        let price = object!(price = book.price(ware, &view.content));
        Some(item(ware, view, lang).and(price))
    };
    let prize = view.prize().map(|prize| {
        let items = prize.items.iter().map(|it| item(*it, view, lang));
        object!(reason = prize.reason, items = Vec::from_iter(items))
    });
    let shelf = view.shelf();
    object!(
        shelf = shelf.map(|shelf| Vec::from_iter(shelf.offers.iter().map(offer))),
        reroll_price = shelf.map(|_| view.reroll_price(view.purse)),
        prize = prize
    )
}
