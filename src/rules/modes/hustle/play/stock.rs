//! Draws the items of the pawnshop's shelf, and of prizes.

use std::collections::BTreeMap;

use crate::rules::Day;
use crate::rules::chance::{Chance, Stream};
use crate::rules::modes::hustle::content::{Lot, acts_at};
use crate::rules::modes::hustle::event::HustleTurn;
use crate::rules::modes::hustle::state::{Hustle, Item, Prize, PrizeReason, Shelf, Stage};
use crate::rules::scoring::{Rarity, Setting, Ware};

/// A prize that would wait behind so many others is lost.
const MOST_WAITING: usize = 8;

impl Hustle {
    pub(super) fn open_shop(&mut self, turn: &mut HustleTurn) {
        self.stage = Stage::Shop(Shelf {
            offers: self.new_offers(turn),
            rerolls: 0,
        });
    }

    pub(super) fn new_offers(&self, turn: &mut HustleTurn) -> Vec<Option<Item>> {
        let book = self.rulebook(*turn.purse);
        let mut others = self.content.numbers.shop.others.clone();
        others.retain(|ware, _| self.has_ware(*ware));
        let mut chance = turn.chance(Stream::Shop);
        let mut items = Vec::new();
        // A first run's first night earns just enough tips for a common charm.
        let is_first_visit = self.start.is_first_run && self.day == Day::FIRST;
        for place in 0..book.get(Setting::ShelfCharms) {
            let lot = if is_first_visit && place == 0 {
                Lot::Charm(Rarity::Common)
            } else {
                Lot::Any(Ware::Charm)
            };
            items.extend(self.draw_item(lot, &items, &mut chance));
        }
        for _ in 0..book.get(Setting::ShelfOthers) {
            if let Some(ware) = weighted(&others, &mut chance) {
                items.extend(self.draw_item(Lot::Any(ware), &items, &mut chance));
            }
        }
        items.extend(self.stretch.favour.map(Item::Favour));
        items.into_iter().map(Some).collect()
    }

    /// A showdown's prize, or a raise's.
    pub(super) fn award(&mut self, turn: &mut HustleTurn, reason: PrizeReason) {
        let prizes = &self.content.numbers.prizes;
        let lots = if reason == PrizeReason::BossMissed {
            &prizes.common
        } else {
            &prizes.rare
        };
        let mut lots = lots.clone();
        lots.retain(|lot| self.has_ware(lot.ware()));
        if lots.is_empty() {
            lots.extend(self.wares().iter().copied().map(Lot::Any));
        }
        self.add_prize(turn, reason, &lots);
    }

    /// A pick of items of one kind.
    pub(super) fn give(&mut self, turn: &mut HustleTurn, reason: PrizeReason, ware: Ware) {
        self.add_prize(turn, reason, &[Lot::Any(ware)]);
    }

    /// On the last night there is no time left to use one.
    fn add_prize(&mut self, turn: &mut HustleTurn, reason: PrizeReason, lots: &[Lot]) {
        let count = self.rulebook(*turn.purse).get(Setting::Prizes) as usize;
        let mut chance = turn.chance(Stream::Prizes);
        let mut items = Vec::new();
        for lot in lots.iter().cycle().take(count) {
            items.extend(self.draw_item(*lot, &items, &mut chance));
        }
        if !items.is_empty() && !self.is_last_night() && self.prizes.len() < MOST_WAITING {
            self.prizes.push(Prize { reason, items });
        }
    }

    /// One that the player has not got, and that is not on offer `beside` it or in another prize.
    /// If no charm of the rarity is left, another takes its place.
    fn draw_item(&self, lot: Lot, beside: &[Item], chance: &mut Chance) -> Option<Item> {
        let ware = Some(lot.ware()).filter(|ware| self.has_ware(*ware))?;
        let rarity = match lot {
            Lot::Charm(rarity) => Some(rarity),
            Lot::Any(Ware::Charm) => weighted(&self.content.numbers.shop.rarities, chance),
            Lot::Any(_) => None,
        };
        let is_in_prize = |item: &Item| self.prizes.iter().any(|prize| prize.items.contains(item));
        let mut items = Item::all(ware, &self.content);
        items.retain(|item| {
            let is_suitable = if let Item::Charm(id) = *item {
                let charm = &self.content.charms[id];
                let acts = |venue: &_| acts_at(&charm.abilities, *venue);
                self.venues().iter().any(acts)
                    && !self.start.undone.locks_charm(id, &self.content)
                    && (charm.is_plain || self.chapter().is_none_or(|it| !it.plain_charms))
            } else {
                self.stretch.favour.map(Item::Favour) != Some(*item)
            };
            is_suitable && !self.build.has(*item) && !beside.contains(item) && !is_in_prize(item)
        });
        let is_of_rarity = |item: &Item| {
            let Item::Charm(id) = *item else { return false };
            Some(self.content.charms[id].rarity) == rarity
        };
        if items.iter().any(is_of_rarity) {
            items.retain(is_of_rarity);
        }
        chance.choose(&items)
    }
}

fn weighted<T: Copy>(weights: &BTreeMap<T, u32>, chance: &mut Chance) -> Option<T> {
    let at = chance.weighted(&weights.values().copied().collect::<Vec<_>>());
    weights.keys().nth(at).copied()
}
