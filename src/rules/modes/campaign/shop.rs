//! The pawnshop. It takes no hours, and buys back for less than was paid, so nothing can be traded
//! at a profit.

use serde::{Deserialize, Serialize};

use super::terms::{add, rounded, scale, values};
use super::{
    CampaignEvent, Charm, HeldCharm, Illegal, Rarity, Standing, Trinket, Units, numbers, tell,
};
use crate::rules::chance::{Chance, Stream};
use crate::rules::tables::poker::Joker;
use crate::rules::turn::Turn;
use crate::rules::{Refusal, Won};

/// A place on the shelf. [`Standing::price`] says what it costs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShelfOffer {
    pub charm: Charm,
    /// A morning's gift that found no free slot. It costs nothing, and a reroll leaves it.
    pub gift: bool,
    pub sold: bool,
}

impl Standing {
    pub fn price(&self, offer: ShelfOffer) -> Won {
        if offer.gift {
            Won::ZERO
        } else {
            self.list_price(offer.charm)
        }
    }

    /// What `charm` would cost today.
    pub fn list_price(&self, charm: Charm) -> Won {
        self.priced(numbers().shop.stock(charm.rarity()).price)
    }

    pub fn reroll_price(&self) -> Won {
        self.priced(Units(
            numbers().shop.reroll.0 * (1 + i32::from(self.rerolls)),
        ))
    }

    /// How many charms the shelf is filled with.
    pub fn shelf_size(&self) -> u8 {
        add(numbers().shop.shelf, values!(self.in_town(), Shelf))
    }

    pub fn has_free_slot(&self) -> bool {
        self.charms.len() < self.slots()
    }

    /// What the pawnshop would give for all the charms.
    pub fn resale(&self) -> Won {
        self.charms.iter().map(|held| held.resale).sum()
    }

    fn priced(&self, units: Units) -> Won {
        rounded(scale(self.won(units), values!(self.in_town(), Prices)))
    }

    pub(super) fn may_buy(&self, at: usize, cash: Won) -> Result<ShelfOffer, Refusal> {
        let offer = *self.shelf.get(at).ok_or(Illegal::NotOnShelf {
            offers: self.shelf.len(),
        })?;
        match self.price(offer) {
            _ if offer.sold => Err(Illegal::AlreadySold.into()),
            _ if !self.has_free_slot() => Err(Illegal::SlotsFull {
                slots: self.slots(),
            }
            .into()),
            needed if cash < needed => Err(Refusal::NoCash { needed }),
            _ => Ok(offer),
        }
    }

    pub(super) fn held(&self, slot: usize) -> Result<HeldCharm, Illegal> {
        self.charms.get(slot).copied().ok_or(Illegal::NoSuchCharm {
            held: self.charms.len(),
        })
    }

    pub(super) fn buy(&mut self, turn: &mut Turn, at: usize) -> Result<(), Refusal> {
        let offer = self.may_buy(at, turn.purse.cash)?;
        let price = self.price(offer);
        turn.purse.cash -= price;
        self.shelf[at].sold = true;
        self.tallies.charms_bought = self
            .tallies
            .charms_bought
            .saturating_add((!offer.gift).into());
        self.hold(offer.charm);
        tell(
            turn,
            CampaignEvent::Bought {
                charm: offer.charm,
                price,
            },
        );
        Ok(())
    }

    pub(super) fn sell(&mut self, turn: &mut Turn, slot: usize) -> Result<(), Refusal> {
        let HeldCharm { charm, resale, .. } = self.held(slot)?;
        self.charms.remove(slot);
        turn.purse.cash += resale;
        tell(
            turn,
            CampaignEvent::Sold {
                charm,
                price: resale,
            },
        );
        Ok(())
    }

    pub(super) fn reorder(
        &mut self,
        turn: &mut Turn,
        from: usize,
        to: usize,
    ) -> Result<(), Refusal> {
        let held = self.held(to).and(self.held(from))?;
        self.charms.remove(from);
        self.charms.insert(to, held);
        tell(turn, CampaignEvent::Reordered { from, to });
        Ok(())
    }

    pub(super) fn reroll(&mut self, turn: &mut Turn) {
        let price = self.reroll_price();
        turn.purse.cash -= price;
        self.rerolls = self.rerolls.saturating_add(1);
        let gifts: Vec<ShelfOffer> = self
            .shelf
            .iter()
            .copied()
            .filter(|offer| offer.gift && !offer.sold)
            .collect();
        self.restock(turn);
        self.shelf.extend(gifts);
        tell(turn, CampaignEvent::Rerolled { price });
    }

    /// Fills the shelf with charms that are neither held nor on it now.
    pub(super) fn restock(&mut self, turn: &mut Turn) {
        let (shop, old) = (&numbers().shop, self.shelf.len());
        let mut chance = turn.chance(Stream::Shop);
        for _ in 0..self.shelf_size() {
            let charm = if shop.jokers.roll(&mut chance) {
                self.draw_charm(&mut chance, Joker::all().map(Charm::Joker))
            } else {
                self.draw_charm(&mut chance, Trinket::all().map(Charm::Trinket))
            };
            self.shelf.extend(charm.map(|charm| ShelfOffer {
                charm,
                gift: false,
                sold: false,
            }));
        }
        self.shelf.drain(..old);
    }

    /// A morning's gift.
    pub(super) fn receive(&mut self, turn: &mut Turn, rarity: Rarity) {
        let fitting = Trinket::all()
            .filter(|trinket| trinket.rarity == rarity)
            .map(Charm::Trinket);
        let Some(charm) = self.draw_charm(&mut turn.chance(Stream::Story), fitting) else {
            return;
        };
        let shelved = !self.has_free_slot();
        if shelved {
            self.shelf.push(ShelfOffer {
                charm,
                gift: true,
                sold: false,
            });
        } else {
            self.hold(charm);
        }
        tell(turn, CampaignEvent::Given { charm, shelved });
    }

    fn hold(&mut self, charm: Charm) {
        let resale = self.list_price(charm).times(numbers().shop.buy_back.into());
        self.charms.push(HeldCharm {
            charm,
            resale,
            growth: 0,
        });
    }

    fn draw_charm(&self, chance: &mut Chance, from: impl Iterator<Item = Charm>) -> Option<Charm> {
        let is_new = |charm: &Charm| {
            !self.holds(*charm) && self.shelf.iter().all(|offer| offer.charm != *charm)
        };
        let charms: Vec<Charm> = from.filter(is_new).collect();
        let weights: Vec<u32> = charms
            .iter()
            .map(|charm| numbers().shop.stock(charm.rarity()).weight)
            .collect();
        charms.get(chance.weighted(&weights)).copied()
    }
}
