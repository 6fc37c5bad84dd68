//! The bot that plays as a newcomer might: the best payout at a small risk, and the dearest thing.

use super::plan::mean_pay;
use super::rounds::{Luck, habit};
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::state::{Item, Stage, Tabletop};
use crate::rules::modes::hustle::{HustleView, Venue};
use crate::rules::{Action, Percent, Seed};
use crate::sim::best::Best;
use crate::sim::strategy::{BotView, Strategy};

pub const MOST_RISK: Percent = Percent(10);

pub struct Novice {
    luck: Luck,
}

impl Novice {
    pub fn new(seed: Seed) -> Self {
        Self {
            luck: Luck::new(seed),
        }
    }

    fn choose(&mut self, view: &HustleView) -> Option<HustleAction> {
        if let Some(top) = view.tabletop() {
            return play(view, top);
        }
        if view.prize().is_some() {
            return dearest(view, &view.on_offer()).or(Some(HustleAction::Pass));
        }
        match &view.stage {
            Stage::Street => self.coolest_table(view),
            Stage::Shop(shelf) => dearest(view, &shelf.offers).or(Some(HustleAction::Sleep)),
            // Between rounds, the first choice is to deal for as long as there are any.
            Stage::Night(_) | Stage::Draw(_) => Some(view.choices().first()?.action),
            Stage::Incident(_) | Stage::Puzzle(_) => Some(self.luck.pick(&view.choices()).action),
        }
    }

    /// Of those that are as cool, any.
    fn coolest_table(&mut self, view: &HustleView) -> Option<HustleAction> {
        let mut venues = Venue::ALL;
        self.luck.shuffle(&mut venues);
        let open = venues.into_iter().filter(|it| view.check_seat(*it).is_ok());
        let coolest = open.min_by_key(|venue| (view.is_stale(*venue), view.heat[*venue]))?;
        Some(HustleAction::Sit(coolest.table()))
    }
}

impl Strategy for Novice {
    fn act(&mut self, view: &BotView) -> Option<Action> {
        self.choose(view.seen.hustle()?).map(Action::Hustle)
    }
}

fn play(view: &HustleView, top: &Tabletop) -> Option<HustleAction> {
    let judge = view.judge()?;
    habit(&judge, top).or_else(|| {
        let mut best = Best::new();
        for option in judge.options(top).iter().filter(|it| it.risk <= MOST_RISK) {
            best.consider(mean_pay(option), HustleAction::Score(option.play));
        }
        best.choice()
    })
}

/// Of the purchases and picks that are open. It never uses a trick, and so takes none.
fn dearest(view: &HustleView, items: &[Option<Item>]) -> Option<HustleAction> {
    let price = |item: Item| item.usual_price(&view.content) as f32;
    let mut best = Best::new();
    for choice in view.choices() {
        if let HustleAction::Buy(purchase) | HustleAction::Pick(purchase) = choice.action
            && let Some(item) = items[purchase.offer].filter(|it| !matches!(it, Item::Trick(_)))
        {
            best.consider(price(item), choice.action);
        }
    }
    for item in items.iter().flatten() {
        if let Some(sale) = making_room(view, *item) {
            best.consider(price(*item), sale);
        }
    }
    best.choice()
}

/// The sale of the cheapest charm, if `item` is a dearer one that has no slot and can be paid for.
fn making_room(view: &HustleView, item: Item) -> Option<HustleAction> {
    let book = view.book();
    let price = |item: Item| item.usual_price(&view.content);
    let charms = view
        .build
        .charms
        .iter()
        .map(|held| price(Item::Charm(held.id)));
    let (slot, cheapest) = charms.enumerate().min_by_key(|(_, price)| *price)?;
    let is_better = matches!(item, Item::Charm(_)) && price(item) > cheapest;
    let can_pay = view.prize().is_some() || book.price(item, &view.content) <= view.tips;
    (is_better && can_pay && book.facts.free_slots == 0).then_some(HustleAction::Sell(slot))
}
