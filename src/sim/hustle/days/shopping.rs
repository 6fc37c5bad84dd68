//! Buying at the pawnshop, and picking prizes.

use super::comparing::{build_worth, prospects};
use super::doctoring::likely_target;
use super::lottery::{ticket, ticket_worth};
use super::pockets::trick_worth;
use super::savings::{cost_of_leaving, savings};
use crate::rules::action::{HustleAction, Purchase, Target};
use crate::rules::modes::hustle::HustleView;
use crate::rules::modes::hustle::content::{Charm, Id};
use crate::rules::modes::hustle::state::Item;
use crate::rules::scoring::Setting;
use crate::sim::best::Best;
use crate::sim::hustle::rounds::Luck;
use crate::sim::hustle::valuing::{Forecaster, working_nights};

/// How much of a doctoring's rehearsed gain is believed, since some of it is the samples' luck.
const BELIEF: f32 = 0.7;
/// The tips that a reroll must leave above the savings.
const REROLL_MARGIN: f32 = 2.0;
/// The savings are not kept from a reroll when the next collection is less sure than this.
const DANGER: f32 = 0.6;

/// An item, and what it was last found to be worth.
#[derive(Clone, Copy)]
struct Bid {
    item: Item,
    target: Option<Target>,
    /// The charm that would be sold to make room.
    replaces: Option<Id<Charm>>,
    /// In tips, before it is paid for.
    worth: f32,
    /// Whether nothing has been gained since it was valued.
    is_fresh: bool,
}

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
        self.bids
            .retain(|bid| matches!(bid.item, Item::Lesson(_) | Item::Favour(_)));
        self.bids.iter_mut().for_each(|bid| bid.is_fresh = false);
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
        if let Some(prize) = view.prize() {
            let items: Vec<_> = prize.items.iter().copied().map(Some).collect();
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

    /// The first move of taking the best of `items`. Those valued before the last purchase are
    /// valued again only if they come out on top.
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
                let Some(item) = item.filter(|item| may_afford(view, *item)) else {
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
            if bid.is_fresh {
                self.bids.iter_mut().for_each(|old| old.is_fresh = false);
                if matches!(bid.item, Item::Charm(_) | Item::Favour(_)) {
                    self.bids.retain(|old| !matches!(old.item, Item::Charm(_)));
                    self.weakest = None;
                }
                self.pending = sale.map(|_| action);
                return sale.or(Some(action));
            }
        }
    }

    fn bid(&mut self, view: &HustleView, item: Item, forecaster: &mut Forecaster) -> Bid {
        if let Some(known) = self.bids.iter().find(|bid| bid.item == item) {
            return *known;
        }
        let mut bid = Bid {
            item,
            target: None,
            replaces: None,
            worth: 0.0,
            is_fresh: true,
        };
        let book = view.book();
        match item {
            Item::Charm(_) if book.facts.free_slots == 0 => {
                self.weakest.take_if(|id| !view.build.has(Item::Charm(*id)));
                self.weakest = self.weakest.or_else(|| weakest_charm(view, forecaster));
                bid.replaces = self.weakest;
            }
            Item::Doctoring(doctoring) => bid.target = likely_target(view, forecaster, doctoring),
            _ => {}
        }
        bid.worth = match item {
            Item::Trick(_) if book.facts.tricks >= book.few(Setting::Pockets) => 0.0,
            Item::Trick(id) => trick_worth(view, forecaster, id),
            Item::Doctoring(_) => BELIEF * gain(view, &bid, forecaster),
            Item::Charm(_) | Item::Lesson(_) | Item::Favour(_) => gain(view, &bid, forecaster),
        };
        self.bids.push(bid);
        bid
    }
}

/// Whether it is a prize, or could be paid for by selling a charm.
fn may_afford(view: &HustleView, item: Item) -> bool {
    let book = view.book();
    let needs_room = matches!(item, Item::Charm(_)) && book.facts.free_slots == 0;
    let resales = view
        .build
        .charms
        .iter()
        .map(|held| held.resale(&view.content));
    let resale = resales.max().filter(|_| needs_room).unwrap_or(0);
    view.prize().is_some() || book.price(item, &view.content) <= view.tips + resale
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

fn gain(view: &HustleView, bid: &Bid, forecaster: &mut Forecaster) -> f32 {
    let mut after = view.clone();
    let build = &mut after.game.build;
    build.charms.retain(|held| Some(held.id) != bid.replaces);
    if build.add(bid.item, bid.target, &view.content).is_err() {
        return 0.0;
    }
    let old = forecaster.strength(view);
    let new = forecaster.strength_of(&after);
    build_worth(view, forecaster, &new) - build_worth(view, forecaster, &old)
}

fn weakest_charm(view: &HustleView, forecaster: &mut Forecaster) -> Option<Id<Charm>> {
    let mut best = Best::new();
    for (slot, held) in view.build.charms.iter().enumerate() {
        let mut without = view.clone();
        without.game.build.charms.remove(slot);
        let strength = forecaster.strength_of(&without);
        let resale = held.resale(&view.content) as f32;
        best.consider(build_worth(view, forecaster, &strength) + resale, held.id);
    }
    best.choice()
}

/// Only on the eve of the draw, so that the tip earns interest until then.
fn buy_ticket(view: &HustleView, luck: &mut Luck) -> Option<HustleAction> {
    let ticket = ticket().filter(|_| view.day.plus(1).has_draw())?;
    let action = HustleAction::Ticket(Some(ticket));
    let left = view.after(action, luck.seed()).ok()?.tips;
    let is_in_time = working_nights(view) > 1.0;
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
    (left >= (kept + REROLL_MARGIN).max(cheapest)).then_some(HustleAction::Reroll)
}
