//! What is on offer, as a menu.

use crate::rules::Refusal;
use crate::rules::action::{HustleAction, Purchase};
use crate::rules::modes::hustle::HustleView;
use crate::rules::modes::hustle::state::Item;
use crate::text::hustle::{content, help};
use crate::ui::prelude::*;

/// The most wares that are laid out in one column.
const ONE_COLUMN: usize = 3;

pub struct Offers {
    pub wares: Vec<ShelfSlot>,
    /// One for each ware, and then the other things to do. The last is to leave.
    pub items: Vec<MenuItem>,
}

#[derive(Clone, Copy)]
pub struct ShelfSlot {
    /// `None` once it is sold.
    pub item: Option<Item>,
    /// `None` for a prize.
    pub price: Option<u32>,
}

impl Offers {
    pub fn new(view: &HustleView) -> Self {
        let book = view.book();
        let ware = |item: Option<Item>| {
            let for_sale = item.filter(|_| view.prize().is_none());
            let price = for_sale.map(|item| book.price(item, &view.content));
            ShelfSlot { item, price }
        };
        let wares: Vec<_> = view.on_offer().into_iter().map(ware).collect();
        let numbered = wares.iter().enumerate().zip('1'..);
        let mut items: Vec<_> = numbered
            .map(|((at, ware), digit)| ware_item(at, *ware, view).key(digit))
            .collect();
        items.extend(other_items(view));
        Self { wares, items }
    }

    /// How many columns the wares are laid out in. They are numbered down each.
    pub fn across(&self) -> usize {
        if self.wares.len() > ONE_COLUMN { 2 } else { 1 }
    }

    pub fn down(&self) -> usize {
        self.wares.len().div_ceil(self.across()).max(1)
    }

    /// Up and down go through everything. Left and right go to the other column, or along the row
    /// of other things to do.
    pub fn arrows(&self, at: Option<usize>) -> Keys<menu::Message> {
        let count = self.items.len();
        let wares = self.wares.len();
        let down = self.down();
        let before = at.map_or(count - 1, |at| previous_of(at, count));
        let after = at.map_or(0, |at| next_of(at, count));
        let [left, right] = match at {
            None => [0, 0],
            Some(at) if at >= wares || self.across() == 1 => [before, after],
            Some(at) if at >= down => [at - down; 2],
            Some(at) => [(at + down).min(wares - 1); 2],
        };
        let point = |(key, to)| (key, menu::Message::Point(to));
        let along = [(Key::Up, before), (Key::Down, after)].map(point);
        let across = [(Key::Left, left), (Key::Right, right)].map(point);
        if self.across() > 1 {
            return Keys::new().group(say!("hint-move"), along.into_iter().chain(across));
        }
        let keys = Keys::new().group(say!("hint-move"), along);
        across
            .into_iter()
            .fold(keys, |keys, (key, message)| keys.also(key, message))
    }
}

/// Takes what is on offer, whether that is to buy it or to pick it.
pub fn take(purchase: Purchase, view: &HustleView) -> HustleAction {
    match view.prize() {
        Some(_) => HustleAction::Pick(purchase),
        None => HustleAction::Buy(purchase),
    }
}

fn ware_item(at: usize, ware: ShelfSlot, view: &HustleView) -> MenuItem {
    let action = take(at.into(), view);
    let Some(item) = ware.item else {
        return MenuItem::new(say!("hustle-sold"), Command::None)
            .unless(Some(Refusal::AlreadySold));
    };
    let described = content::item(item, &view.content);
    let refusal = match view.check(view.purse, action) {
        // The picker asks for one.
        Ok(()) | Err(Refusal::NeedsTarget) => None,
        Err(Refusal::SlotsFull { .. }) => Some(say!("hustle-slots-full", key = Hotkey::Charms)),
        Err(Refusal::PocketsFull) => Some(say!("hustle-pockets-full", key = Hotkey::Charms)),
        Err(refusal) => Some(refusal.into()),
    };
    let entry = MenuItem::new(described.name, action.into())
        .about(described.does)
        .unless(refusal);
    match ware.price {
        Some(price) => entry.detail(content::tips(price), price_ink(price, view)),
        None => entry,
    }
}

pub fn price_ink(price: u32, view: &HustleView) -> Ink {
    if price <= view.tips {
        Ink::Gold
    } else {
        Ink::Dim
    }
}

fn other_items(view: &HustleView) -> Vec<MenuItem> {
    if view.prize().is_some() {
        let pass = Command::from(HustleAction::Pass).after_asking(say!("ask-pass"));
        return vec![MenuItem::new(say!("hustle-pass"), pass).key(Hotkey::Pass)];
    }
    let item = |label, action: HustleAction| {
        MenuItem::new(label, action.into()).unless(view.check(view.purse, action).err())
    };
    let reroll = say!(
        "hustle-reroll",
        price = content::tips(view.reroll_price(view.purse))
    );
    let mut items = vec![
        item(reroll, HustleAction::Reroll)
            .key(Hotkey::Reroll)
            .about(say!("hustle-about-reroll")),
    ];
    if view.has_extras() && view.day.next_draw().is_some() {
        let lottery = &view.content.numbers.lottery;
        let label = say!(
            "hustle-ticket",
            price = content::tips(lottery.price),
            held = view.tickets.len()
        );
        items.push(
            item(label, HustleAction::Ticket(None))
                .key(Hotkey::Ticket)
                .about(help::lottery(view)),
        );
    }
    items.push(item(say!("hustle-next-day"), HustleAction::Sleep).key(Hotkey::Sleep));
    items
}
