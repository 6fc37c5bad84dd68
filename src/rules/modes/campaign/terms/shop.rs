//! The pawnshop's prices and limits. It buys back for less than was paid, so nothing can be traded
//! at a profit.

use super::rulebook::{Rulebook, add_all, round_down, scale_by_all};
use crate::rules::action::ShopVerb;
use crate::rules::modes::campaign::charm::Charm;
use crate::rules::modes::campaign::effect::RuleEffect;
use crate::rules::modes::campaign::numbers::{Units, numbers};
use crate::rules::modes::campaign::state::{ShelfOffer, ShopStock};
use crate::rules::{Refusal, Won};

pub struct ShopTerms<'a> {
    pub rules: Rulebook<'a>,
    pub shop: &'a ShopStock,
}

impl ShopTerms<'_> {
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

    /// What the pawnshop will give for `charm`, if the player gets it today.
    pub fn resale_price(&self, charm: Charm) -> Won {
        self.list_price(charm).times(numbers().shop.buy_back.into())
    }

    pub fn reroll_price(&self) -> Won {
        let nth = 1 + i32::from(self.shop.rerolls);
        self.priced(Units(numbers().shop.reroll.0 * nth))
    }

    fn priced(&self, units: Units) -> Won {
        let shares = self.rules.figures(RuleEffect::try_as_prices);
        round_down(scale_by_all(self.rules.today.won(units), shares))
    }

    /// How many charms the shelf is filled with.
    pub fn shelf_size(&self) -> u8 {
        let more = self.rules.figures(RuleEffect::try_as_shelf);
        add_all(numbers().shop.shelf, more)
    }

    /// How many charms can be held.
    pub fn slots(&self) -> usize {
        let more = self.rules.figures(RuleEffect::try_as_slots);
        add_all(numbers().shop.slots, more).into()
    }

    pub fn has_free_slot(&self) -> bool {
        self.rules.charms.len() < self.slots()
    }

    /// Whether a player with `cash` may do this.
    pub(in crate::rules) fn offer(&self, verb: ShopVerb, cash: Won) -> Result<(), Refusal> {
        match verb {
            ShopVerb::Buy(at) => {
                let offer = self.shop.unsold(at)?;
                if !self.has_free_slot() {
                    let slots = self.slots();
                    return Err(Refusal::SlotsFull { slots });
                }
                Refusal::check_cash(cash, self.price(offer))
            }
            ShopVerb::Sell(slot) => self.rules.charms.in_slot(slot).map(drop),
            ShopVerb::Reroll => Refusal::check_cash(cash, self.reroll_price()),
            ShopVerb::Reorder if self.rules.charms.len() < 2 => Err(Refusal::TooFewCharms),
            ShopVerb::Reorder => Ok(()),
        }
    }
}
