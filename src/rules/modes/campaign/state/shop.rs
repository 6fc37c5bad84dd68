//! What the pawnshop has on offer today.

use serde::{Deserialize, Serialize};

use super::CharmRow;
use crate::rules::Refusal;
use crate::rules::chance::Chance;
use crate::rules::modes::campaign::charm::{Charm, Trinket};
use crate::rules::modes::campaign::numbers::numbers;
use crate::rules::tables::poker::Joker;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct ShopStock {
    /// An offer that has been bought keeps its place.
    pub shelf: Vec<ShelfOffer>,
    /// How many there have been today.
    pub rerolls: u8,
}

/// A place on the shelf.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShelfOffer {
    pub charm: Charm,
    /// A morning's gift that found no free slot. It costs nothing, and a reroll leaves it.
    pub gift: bool,
    pub sold: bool,
}

impl ShopStock {
    /// The offer at a place on the shelf, if it is still for sale.
    pub fn unsold(&self, at: usize) -> Result<ShelfOffer, Refusal> {
        let offers = self.shelf.len();
        let offer = *self.shelf.get(at).ok_or(Refusal::NotOnShelf { offers })?;
        if offer.sold {
            return Err(Refusal::AlreadySold);
        }
        Ok(offer)
    }

    /// Replaces the shelf with `count` charms that are neither `held` nor on it now.
    pub fn restock(&mut self, chance: &mut Chance, count: u8, held: &CharmRow) {
        let old = self.shelf.len();
        for _ in 0..count {
            let drawn = if numbers().shop.jokers.roll(chance) {
                self.draw_new(chance, Joker::all().map(Charm::Joker), held)
            } else {
                self.draw_new(chance, Trinket::all().map(Charm::Trinket), held)
            };
            if let Some(charm) = drawn {
                self.shelf.push(ShelfOffer {
                    charm,
                    gift: false,
                    sold: false,
                });
            }
        }
        self.shelf.drain(..old);
    }

    /// Restocks, but keeps any gift.
    pub fn reroll(&mut self, chance: &mut Chance, count: u8, held: &CharmRow) {
        let mut gifts = self.shelf.clone();
        gifts.retain(|offer| offer.gift && !offer.sold);
        self.restock(chance, count, held);
        self.shelf.extend(gifts);
        self.rerolls = self.rerolls.saturating_add(1);
    }

    pub fn shelve_gift(&mut self, charm: Charm) {
        self.shelf.push(ShelfOffer {
            charm,
            gift: true,
            sold: false,
        });
    }

    /// One of `charms` that is neither `held` nor on the shelf, by the weights of their rarities.
    pub fn draw_new(
        &self,
        chance: &mut Chance,
        charms: impl Iterator<Item = Charm>,
        held: &CharmRow,
    ) -> Option<Charm> {
        let new: Vec<Charm> = charms
            .filter(|charm| !held.holds(*charm) && !self.is_on_shelf(*charm))
            .collect();
        let weights: Vec<u32> = new
            .iter()
            .map(|charm| numbers().shop.stock(charm.rarity()).weight)
            .collect();
        new.get(chance.weighted(&weights)).copied()
    }

    fn is_on_shelf(&self, charm: Charm) -> bool {
        self.shelf.iter().any(|offer| offer.charm == charm)
    }
}
