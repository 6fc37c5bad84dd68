//! Buying, selling, and picking prizes.

use crate::rules::Refusal;
use crate::rules::action::Purchase;
use crate::rules::chance::Stream;
use crate::rules::lottery::TicketNumbers;
use crate::rules::modes::hustle::event::{HustleEvent, HustleTurn};
use crate::rules::modes::hustle::state::{Hustle, Item, Stage};
use crate::rules::scoring::Moment;

impl Hustle {
    pub(super) fn buy(&mut self, turn: &mut HustleTurn, purchase: Purchase) -> Result<(), Refusal> {
        let item = self.on_shelf(purchase.offer)?;
        let price = self.rulebook(*turn.purse).price(item, &self.content);
        self.tips -= price;
        if let Stage::Shop(shelf) = &mut self.stage {
            shelf.offers[purchase.offer] = None;
        }
        if matches!(item, Item::Favour(_)) {
            self.stretch.favour = None;
        }
        let target = purchase.target;
        turn.tell(HustleEvent::Gained {
            item,
            target,
            price: Some(price),
        });
        // Before the item is added, so that a charm does not grow by its own purchase.
        self.react_to(turn, Moment::Purchase);
        self.build.add(item, target, &self.content)
    }

    pub(super) fn pick(
        &mut self,
        turn: &mut HustleTurn,
        purchase: Purchase,
    ) -> Result<(), Refusal> {
        let item = self.in_prize(purchase.offer)?;
        let target = purchase.target;
        self.build.add(item, target, &self.content)?;
        self.prizes.remove(0);
        turn.tell(HustleEvent::Gained {
            item,
            target,
            price: None,
        });
        Ok(())
    }

    pub(super) fn pass(&mut self, turn: &mut HustleTurn) {
        self.prizes.remove(0);
        turn.tell(HustleEvent::Passed);
        self.react_to(turn, Moment::Pass);
    }

    pub(super) fn sell(&mut self, turn: &mut HustleTurn, slot: usize) {
        let held = self.build.charms.remove(slot);
        let tips = held.resale(&self.content);
        self.change_tips(tips.into());
        turn.tell(HustleEvent::Sold(held.id, tips));
        self.react_to(turn, Moment::Sale);
    }

    pub(super) fn drop_trick(&mut self, turn: &mut HustleTurn, pocket: usize) {
        turn.tell(HustleEvent::Dropped(self.build.tricks.remove(pocket)));
    }

    pub(super) fn reorder(&mut self, turn: &mut HustleTurn, from: usize, to: usize) {
        let held = self.build.charms.remove(from);
        self.build.charms.insert(to, held);
        turn.tell(HustleEvent::Reordered);
    }

    pub(super) fn reroll(&mut self, turn: &mut HustleTurn) {
        self.tips -= self.reroll_price(*turn.purse);
        let offers = self.new_offers(turn);
        if let Stage::Shop(shelf) = &mut self.stage {
            shelf.offers = offers;
            shelf.rerolls += 1;
        }
        turn.tell(HustleEvent::Rerolled);
        self.react_to(turn, Moment::Reroll);
    }

    pub(super) fn buy_ticket(&mut self, turn: &mut HustleTurn, picked: Option<TicketNumbers>) {
        let numbers =
            picked.unwrap_or_else(|| TicketNumbers::random(&mut turn.chance(Stream::QuickPick)));
        self.tips -= self.content.numbers.lottery.price;
        self.tickets.push(numbers);
        turn.tell(HustleEvent::TicketBought(numbers));
    }
}
