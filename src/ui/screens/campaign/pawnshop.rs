//! The pawnshop: today's charms, a reroll, and the player's own to sell or rearrange.

use ratatui::layout::Constraint::Min;

use super::charm_card::CharmCard;
use super::counter::CounterAreas;
use crate::rules::modes::campaign::{HeldCharm, ShelfOffer};
use crate::rules::{Action, Event, Verb, Won};
use crate::text::campaign as words;
use crate::text::story::{Speaker, Speech};
use crate::ui::PageId;
use crate::ui::art::picture::{Picture, PictureView};
use crate::ui::prelude::*;
use crate::ui::widgets::menu::Message;

#[derive(Default)]
pub struct PawnshopScreen {
    menu: Menu,
    /// Whether the player has put the cursor where it is, rather than found it there.
    has_pointed: bool,
}

fn shelf(scene: &Scene) -> &[ShelfOffer] {
    let campaign = scene.seen.campaign();
    campaign.map_or(&[], |campaign| &campaign.shop.shelf)
}

/// The shelf, then the reroll, then the charms held.
fn entries(scene: &Scene) -> Vec<MenuItem> {
    let mut entries = Vec::new();
    let Some(campaign) = scene.seen.campaign() else {
        return entries;
    };
    for (digit, (index, offer)) in ('1'..).zip(campaign.shop.shelf.iter().enumerate()) {
        let price = match campaign.shop_terms().price(*offer) {
            _ if offer.sold => say!("shop-sold"),
            Won::ZERO => say!("shop-gift"),
            price => say!("won", amount = price),
        };
        let name = words::charm_name(offer.charm);
        let buy = MenuItem::new(name, Command::Play(Action::Buy(index)));
        let refusal = scene.offer(Verb::Buy(index)).err();
        let ink = if refusal.is_some() {
            Ink::Dim
        } else {
            Ink::Gold
        };
        entries.push(buy.key(digit).detail(price, ink).unless(refusal));
    }
    let reroll = MenuItem::new(say!("shop-reroll"), Command::Play(Action::Reroll))
        .key(Hotkey::Reroll)
        .detail(
            say!("won", amount = campaign.shop_terms().reroll_price()),
            Ink::Gold,
        )
        .unless(scene.offer(Verb::Reroll).err());
    entries.push(reroll);
    for (slot, held) in campaign.charms.iter().enumerate() {
        let name = words::charm_name(held.charm);
        let open = MenuItem::new(name, Command::Open(PageId::Charm(slot)));
        entries.push(open.detail(say!("shop-yours"), Ink::Accent));
    }
    entries
}

/// The charm of entry `index`. `None` for the reroll.
fn charm(scene: &Scene, index: usize) -> Option<HeldCharm> {
    if let Some(offer) = shelf(scene).get(index) {
        return Some(HeldCharm {
            charm: offer.charm,
            resale: Won::ZERO,
            growth: 0,
        });
    }
    let slot = index.checked_sub(shelf(scene).len() + 1)?;
    scene.seen.campaign()?.charms.get(slot).copied()
}

impl PawnshopScreen {
    /// What the entry under the cursor does, and its flavour too if there is `room`.
    fn description(&self, scene: &Scene, room: Size) -> Vec<Line<'static>> {
        let look = &scene.look;
        let Some(held) = charm(scene, self.menu.at) else {
            return look.lines(&say!("shop-reroll-about"), room.width, Ink::Text);
        };
        let mut lines = look.lines(&words::held_description(held), room.width, Ink::Text);
        let flavour = look.lines(&words::charm_flavour(held.charm), room.width, Ink::Dim);
        if lines.len() + flavour.len() <= room.height.into() {
            lines.extend(flavour);
        }
        lines
    }

    /// For a small window: every entry in one list, over the description.
    fn render_list(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let half = area.height / 2;
        let description = self.description(scene, Size::new(area.width, half));
        let rows = half.max(description.len() as u16);
        let [list, below] = Layout::vertical([Min(1), Length(rows)]).areas(area);
        MenuList::new(self.menu, &entries(scene), &scene.look).render(list, buf, clicks);
        Lines(description).render(below, buf);
    }

    /// `None` for the reroll.
    fn card<'a>(
        &self,
        scene: &'a Scene,
        entries: &'a [MenuItem],
        index: usize,
    ) -> Option<CharmCard<'a>> {
        let held = charm(scene, index)?;
        Some(CharmCard {
            charm: held.charm,
            does: words::held_description(held),
            entry: &entries[index],
            is_chosen: index == self.menu.at,
            is_sold: shelf(scene).get(index).is_some_and(|offer| offer.sold),
            look: &scene.look,
        })
    }

    /// The card under the cursor grows over its neighbours until all of its words fit. What is not
    /// on the shelf is shown in its last place.
    fn render_chosen(
        &self,
        scene: &Scene,
        entries: &[MenuItem],
        areas: &CounterAreas,
        buf: &mut Buffer,
    ) {
        let is_offer = self.menu.at < shelf(scene).len();
        let last = areas.cards.len() - 1;
        let place = areas.cards[if is_offer { self.menu.at } else { last }];
        let Some(card) = self.card(scene, entries, self.menu.at) else {
            blank(Ink::Paper).render(place, buf);
            let about = say!("shop-reroll-about");
            return Words::new(&scene.look, &about, Ink::Accent).render(place, buf);
        };
        let mut grown = place;
        while card.full_height(grown) > grown.height && grown.height < areas.shelf.height {
            grown.height += 1;
        }
        card.render(grown.clamp(areas.shelf), buf);
    }
}

impl Controls<Scene> for PawnshopScreen {
    type Message = Message;

    fn keys(&self, scene: &Scene) -> Keys<Message> {
        let entries = entries(scene);
        let count = entries.len().max(1);
        let at = self.menu.index(&entries);
        let reroll = shelf(scene).len();
        // A click shows a charm, and a second one buys it. A digit only ever shows it.
        let click = |item| {
            if item == reroll || (item == at && self.has_pointed) {
                return Message::Choose(item);
            }
            Message::Point(item)
        };
        let digits = (0..reroll).map(|offer| (Key::digit(offer + 1), Message::Point(offer)));
        // The offers are a grid in a large window and a list in a small one.
        let previous = Message::Point(previous_of(at, count));
        let next = Message::Point(next_of(at, count));
        let arrows = [
            (Key::Left, previous),
            (Key::Right, next),
            (Key::Up, previous),
            (Key::Down, next),
        ];
        Keys::new()
            .when(at < reroll, |keys| {
                keys.on(Key::Enter, say!("hint-buy"), Message::Choose(at))
            })
            .items(0..entries.len(), click)
            .group(say!("hint-look"), digits)
            .on(Key::Enter, say!("hint-choose"), Message::Choose(at))
            .group(say!("hint-move"), arrows)
            .and(self.menu.keys(&entries))
            .on(Hotkey::Reroll, say!("hint-reroll"), Message::Choose(reroll))
    }

    fn update(&mut self, message: Message, scene: &Scene) -> Command {
        self.has_pointed = matches!(message, Message::Point(_));
        self.menu.update(message, &entries(scene))
    }
}

impl Screen for PawnshopScreen {
    fn title(&self, scene: &Scene) -> Phrase {
        let campaign = scene.seen.campaign();
        let held = campaign.map_or(0, |campaign| campaign.charms.len());
        let slots = campaign.map_or(0, |campaign| campaign.shop_terms().slots());
        say!("shop-title", held = held, slots = slots)
    }

    fn help(&self, scene: &Scene) -> Vec<Phrase> {
        let campaign = scene.seen.campaign();
        campaign.map_or(Vec::new(), |campaign| words::help_pawnshop(campaign))
    }

    fn background(&self) -> Ink {
        Ink::Paper
    }

    fn greeting(&self, _: &Scene) -> Option<Speech> {
        Some(Speaker::Pawnbroker.says(Phrase::new("greeting-pawnshop")))
    }

    fn refresh(&mut self, scene: &Scene) {
        self.menu.at = self.menu.index(&entries(scene));
    }

    fn cues(&self, event: &Event, _: &Scene) -> Vec<Cue> {
        Vec::from_iter(event.payment().map(|_| Sound::Coin.at_once()))
    }

    fn render(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let look = &scene.look;
        let offers = shelf(scene).len();
        let entries = entries(scene);
        let others = (entries.len() - offers) as u16;
        let Some(areas) = CounterAreas::new(area, offers as u16, others) else {
            return self.render_list(scene, area.inner(Margin::new(1, 0)), buf, clicks);
        };
        // With no room above the cards, the pawnbroker has the place that they leave.
        let picture = Some(areas.picture).filter(|above| !above.is_empty());
        if let Some(place) = picture.or(areas.cards.get(offers).copied()) {
            PictureView::new(Picture::Pawnshop, look).render(place, buf);
        }
        for (index, place) in areas.cards.iter().enumerate().take(offers) {
            if let Some(card) = self.card(scene, &entries, index) {
                card.render(*place, buf);
                clicks.add(*place, Key::Item(index));
            }
        }
        self.render_chosen(scene, &entries, &areas, buf);
        for (index, column) in areas.menu.iter().enumerate() {
            MenuList::new(self.menu, &entries, look)
                .starting_at(offers + index * usize::from(column.height))
                .render(*column, buf, clicks);
        }
    }
}
