//! Buying at the pawnshop, and picking prizes.

use super::bids::{Bid, Look, weakest_charm};
use super::comparing::prospects;
use super::lottery::{ticket, ticket_worth};
use super::savings::{cost_of_leaving, savings};
use crate::rules::action::{HustleAction, Purchase};
use crate::rules::modes::hustle::HustleView;
use crate::rules::modes::hustle::content::{Charm, Id};
use crate::rules::modes::hustle::state::Item;
use crate::rules::scoring::Setting;
use crate::sim::best::Best;
use crate::sim::hustle::rounds::Luck;
use crate::sim::hustle::valuing::{Forecaster, nights_left};

/// The tips that a reroll must leave above the savings.
const REROLL_MARGIN: f32 = 5.0;
/// What each reroll adds to that, as they grow dearer.
const REROLL_STEP: f32 = 4.0;
/// The savings are not kept from a reroll when the next collection is less sure than this.
const DANGER: f32 = 0.6;

#[derive(Default)]
pub struct Shopper {
    bids: Vec<Bid>,
    /// The charm that would be missed least.
    weakest: Option<Id<Charm>>,
    /// The second half of a sale and a purchase.
    pending: Option<HustleAction>,
}

impl Shopper {
    /// What was valued on this visit is valued again before it is bought on the next.
    pub fn leave(&mut self) {
        self.bids.retain(|bid| !matches!(bid.item, Item::Charm(_)));
        self.bids.iter_mut().for_each(|bid| bid.is_sure = false);
    }

    /// `None` once there is no prize, and nothing more to do at the shelf.
    pub fn act(
        &mut self,
        view: &HustleView,
        forecaster: &mut Forecaster,
        luck: &mut Luck,
    ) -> Option<HustleAction> {
        if let Some(action) = self.pending.take() {
            return Some(action);
        }
        if view.prize().is_some() {
            let items = view.on_offer();
            let pick = self.best_deal(view, &items, HustleAction::Pick, forecaster, luck);
            return pick.or(Some(HustleAction::Pass));
        }
        if !forecaster.appraiser.plan.shops_on(view.day) {
            return None;
        }
        let offers = &view.shelf()?.offers;
        self.best_deal(view, offers, HustleAction::Buy, forecaster, luck)
            .or_else(|| buy_ticket(view, luck))
            .or_else(|| reroll(view, forecaster))
    }

    /// The first move of taking the best of `items`. An item gets a close look only if a
    /// guess, or a look before the last purchase, puts it on top.
    fn best_deal(
        &mut self,
        view: &HustleView,
        items: &[Option<Item>],
        take: fn(Purchase) -> HustleAction,
        forecaster: &mut Forecaster,
        luck: &mut Luck,
    ) -> Option<HustleAction> {
        loop {
            let mut best = Best::new();
            for (offer, item) in items.iter().enumerate() {
                let Some(item) = item.filter(|item| may_take(view, *item)) else {
                    continue;
                };
                let bid = self.bid(view, item, forecaster);
                let action = take(Purchase {
                    offer,
                    target: bid.target,
                });
                if let Some((sale, left)) = settle(view, &bid, action, luck) {
                    best.consider(bid.worth - cost_of_leaving(view, left), (bid, sale, action));
                }
            }
            let (bid, sale, action) = best.choice_above(0.0)?;
            self.bids.retain(|old| old.item != bid.item);
            if bid.is_sure {
                self.bids.iter_mut().for_each(|old| old.is_sure = false);
                if matches!(bid.item, Item::Charm(_) | Item::Favour(_)) {
                    self.bids.retain(|old| !matches!(old.item, Item::Charm(_)));
                    self.weakest = None;
                }
                self.pending = sale.map(|_| action);
                return sale.or(Some(action));
            }
            self.look_at(view, bid.item, forecaster, Look::Close);
        }
    }

    fn bid(&mut self, view: &HustleView, item: Item, forecaster: &mut Forecaster) -> Bid {
        let known = self.bids.iter().find(|bid| bid.item == item).copied();
        known.unwrap_or_else(|| self.look_at(view, item, forecaster, Look::Quick))
    }

    fn look_at(
        &mut self,
        view: &HustleView,
        item: Item,
        forecaster: &mut Forecaster,
        look: Look,
    ) -> Bid {
        let mut replaces = None;
        if needs_room(view, item) {
            self.weakest.take_if(|id| !view.build.has(Item::Charm(*id)));
            self.weakest = self.weakest.or_else(|| weakest_charm(view, forecaster));
            replaces = self.weakest;
        }
        let bid = Bid::new(view, forecaster, item, replaces, look);
        self.bids.push(bid);
        bid
    }
}

fn needs_room(view: &HustleView, item: Item) -> bool {
    matches!(item, Item::Charm(_)) && view.book().facts.free_slots == 0
}

/// Whether it has a pocket to go in, and is a prize or could be paid for by selling a charm.
fn may_take(view: &HustleView, item: Item) -> bool {
    let book = view.book();
    let charms = view.build.charms.iter();
    let resale = charms.map(|held| held.resale(&view.content)).max();
    let tips = view.tips + resale.filter(|_| needs_room(view, item)).unwrap_or(0);
    let has_pocket = book.facts.tricks < book.get_u8(Setting::Pockets);
    (has_pocket || !matches!(item, Item::Trick(_)))
        && (view.prize().is_some() || book.price(item, &view.content) <= tips)
}

/// The sale that must come before `action`, and the tips that both leave. `None` if refused.
fn settle(
    view: &HustleView,
    bid: &Bid,
    action: HustleAction,
    luck: &mut Luck,
) -> Option<(Option<HustleAction>, u32)> {
    if bid.worth <= 0.0 {
        return None;
    }
    let slot = view
        .build
        .charms
        .iter()
        .position(|held| Some(held.id) == bid.replaces);
    let sale = slot.map(HustleAction::Sell);
    let after = match sale {
        Some(sale) => view
            .after(sale, luck.seed())
            .ok()?
            .after(action, luck.seed()),
        None => view.after(action, luck.seed()),
    };
    Some((sale, after.ok()?.tips))
}

/// Only on the eve of the draw, so that the tip earns interest until then.
fn buy_ticket(view: &HustleView, luck: &mut Luck) -> Option<HustleAction> {
    let ticket = ticket().filter(|_| view.day.plus(1).has_draw())?;
    let action = HustleAction::Ticket(Some(ticket));
    let left = view.after(action, luck.seed()).ok()?.tips;
    let is_in_time = nights_left(view) > 1.0;
    (is_in_time && ticket_worth(view, ticket, luck) > cost_of_leaving(view, left)).then_some(action)
}

fn reroll(view: &HustleView, forecaster: &mut Forecaster) -> Option<HustleAction> {
    let left = view.tips.checked_sub(view.reroll_price(view.purse))? as f32;
    let strength = forecaster.strength(view);
    let chance = prospects(view, forecaster, &strength)
        .worth(0.0, 1.0)
        .chance;
    let kept = if chance < DANGER { 0.0 } else { savings(view) };
    let cheapest = view.content.numbers.shop.lesson_price as f32;
    let rerolls = view.shelf()?.rerolls as f32;
    let margin = REROLL_MARGIN + rerolls * REROLL_STEP * savings(view).min(1.0);
    (left >= (kept + margin).max(cheapest)).then_some(HustleAction::Reroll)
}
