//! The pawnshop: today's charms, a reroll, and the player's own to sell or rearrange.

use ratatui::layout::Constraint::Min;

use super::price_tag::PriceTag;
use crate::rules::modes::campaign::{HeldCharm, ShelfOffer};
use crate::rules::{Action, Verb, Won};
use crate::text::campaign as words;
use crate::text::story::{Speaker, Speech};
use crate::ui::PageId;
use crate::ui::art::picture::{Picture, PictureView, Portrait};
use crate::ui::prelude::*;
use crate::ui::widgets::menu::Message;

const WIDEST: u16 = 84;
/// The fewest rows that the shop is worth drawing in. With less, its keeper alone is.
const LEAST_PICTURE: u16 = 3;
/// With fewer rows than this for the description, the offers are a list and not tags.
const LEAST_ABOUT: u16 = 3;
/// The room that any charm's description fits in, beside the keeper.
const DESCRIPTION: Size = Size::new(33, 5);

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
        entries.push(buy.key(digit).detail(price, Ink::Gold).unless(refusal));
    }
    let reroll = MenuItem::new(say!("shop-reroll"), Command::Play(Action::Reroll))
        .key('r')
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

impl PawnshopScreen {
    /// The charm under the cursor. `None` on the reroll.
    fn charm(&self, scene: &Scene) -> Option<HeldCharm> {
        if let Some(offer) = shelf(scene).get(self.menu.at) {
            return Some(HeldCharm {
                charm: offer.charm,
                resale: Won::ZERO,
                growth: 0,
            });
        }
        let slot = self.menu.at.checked_sub(shelf(scene).len() + 1)?;
        scene.seen.campaign()?.charms.get(slot).copied()
    }

    /// What the entry under the cursor does, and its flavour too if there is `room`.
    fn description(&self, scene: &Scene, room: Size) -> Vec<Line<'static>> {
        let look = &scene.look;
        let Some(held) = self.charm(scene) else {
            return look.lines(&say!("shop-reroll-about"), room.width, Ink::Text);
        };
        let mut lines = look.lines(&words::charm_description(held), room.width, Ink::Text);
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

    /// The description, and beside it the keeper if there is room.
    fn render_keeper(&self, scene: &Scene, area: Rect, buf: &mut Buffer) {
        let [keeper, mut words] = Layout::horizontal([Length(Portrait::SIZE.width), Fill(1)])
            .spacing(1)
            .areas(area);
        if words.width >= DESCRIPTION.width && words.height >= DESCRIPTION.height {
            let speaker = Speaker::Pawnbroker;
            let look = &scene.look;
            Portrait { speaker, look }.render(keeper, buf);
        } else {
            words = area;
        }
        Lines(self.description(scene, words.as_size())).render(words, buf);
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
        // The offers are a row in a large window and a list in a small one.
        let previous = Message::Point((at + count - 1) % count);
        let next = Message::Point((at + 1) % count);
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
            .on(Key::Char('r'), say!("hint-reroll"), Message::Choose(reroll))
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

    fn render(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let look = &scene.look;
        let shelf = shelf(scene);
        let entries = entries(scene);
        let column = middle(area, WIDEST, area.height);
        let margin = Margin::new(1, 0);
        let tag_width = column.width / shelf.len().max(1) as u16;
        // The reroll and the charms held go at the bottom, in two columns.
        let menu_rows = (entries.len() - shelf.len()).div_ceil(2) as u16;
        let spare = area.height.saturating_sub(PriceTag::HEIGHT + menu_rows);
        if tag_width < PriceTag::LEAST_WIDTH || spare < LEAST_ABOUT {
            return self.render_list(scene, column.inner(margin), buf, clicks);
        }
        let about_rows = if column.width > 70 { 4 } else { 5 };
        let has_picture = spare >= about_rows + LEAST_PICTURE;
        let about_rows = if has_picture { about_rows } else { spare };
        let heights = [spare - about_rows, PriceTag::HEIGHT, about_rows, menu_rows];
        let [top, tags, about, menu] = Layout::vertical(heights).areas(column);

        let about = about.inner(margin);
        if has_picture {
            let top = Rect::new(area.x, area.y, area.width, top.height);
            PictureView::new(Picture::Pawnshop, look).render(top, buf);
            Lines(self.description(scene, about.as_size())).render(about, buf);
        } else {
            self.render_keeper(scene, about, buf);
        }
        let places = Layout::horizontal(vec![tag_width; shelf.len()]).split(tags);
        for (index, place) in places.iter().enumerate() {
            let tag = PriceTag {
                offer: shelf[index],
                entry: &entries[index],
                is_chosen: index == self.menu.at,
                look,
            };
            tag.render(*place, buf);
            clicks.add(*place, Key::Item(index));
        }
        let halves = Layout::horizontal([menu.width / 2; 2]).split(menu);
        for (index, half) in halves.iter().enumerate() {
            MenuList::new(self.menu, &entries, look)
                .starting_at(shelf.len() + index * usize::from(menu_rows))
                .render(*half, buf, clicks);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::modes::campaign::Charm;
    use crate::text::Lang;
    use crate::ui::look::wrap;

    #[test]
    fn every_description_fits_beside_the_keeper() {
        for charm in Charm::all() {
            let held = HeldCharm {
                charm,
                resale: Won::ZERO,
                growth: 40,
            };
            for lang in Lang::ALL {
                let words = lang.say(&words::charm_description(held));
                let rows = wrap(&words, DESCRIPTION.width).len();
                assert!(rows <= DESCRIPTION.height.into(), "{words}");
            }
        }
    }
}
