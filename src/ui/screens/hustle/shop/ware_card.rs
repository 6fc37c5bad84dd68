//! One ware on the shelf: its emblem, its name, its price and what it does.

use super::offers::{ShelfSlot, price_ink};
use crate::rules::modes::hustle::HustleView;
use crate::rules::modes::hustle::state::Item;
use crate::text::hustle::content;
use crate::text::names;
use crate::ui::art::emblem::{self, Emblem};
use crate::ui::prelude::*;

pub struct WareCard<'a> {
    pub ware: ShelfSlot,
    pub entry: &'a MenuItem,
    pub is_pointed: bool,
    /// Of its emblem. Neighbours differ, or they would run together.
    pub ground: Ink,
    pub view: &'a HustleView,
    pub look: &'a Look,
}

impl WareCard<'_> {
    /// The emblem, and the words. Without colour an emblem is too small to make out.
    fn split(&self, area: Rect) -> [Rect; 2] {
        let picture = if self.look.is_plain() {
            0
        } else {
            emblem::SIZE.width
        };
        Layout::horizontal([Length(picture), Fill(1)])
            .spacing(1)
            .areas(area)
    }

    pub fn height(&self, width: u16) -> u16 {
        let [_, words] = self.split(Rect::new(0, 0, width, 1));
        let about = self.entry.about.as_ref();
        1 + about.map_or(0, |about| self.look.height(about, words.width))
    }

    /// Its emblem, and what kind of thing it is.
    fn kind(&self, item: Item) -> (Sprite, Span<'static>) {
        let sprite = emblem::item(item, &self.view.content);
        let Item::Charm(id) = item else {
            return (
                sprite,
                self.look.span(&content::ware(item.ware()), Ink::Dim),
            );
        };
        let charm = &self.view.content.charms[id];
        let rarity = self.look.span(
            &names::rarity(charm.rarity),
            emblem::rarity_ink(charm.rarity),
        );
        (sprite, rarity)
    }

    /// Its name, and at the right its kind, if there is room for that, and its price.
    fn heading(&self, kind: Span<'static>, width: u16) -> Line<'static> {
        let name = self.entry.line(self.look, self.is_pointed, false);
        let price = self.ware.price.map(|price| {
            self.look
                .span(&content::tips(price), price_ink(price, self.view).bold())
        });
        let mut right = Line::from_iter(price);
        if name.width() + kind.width() + right.width() + 1 < width.into() {
            right.spans.splice(0..0, [kind, " ".into()]);
        }
        justify(name, right, width)
    }
}

impl Widget for WareCard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        let [picture, words] = self.split(area);
        let [top, below] = Layout::vertical([Length(1), Fill(1)]).areas(words);
        // The cursor stands in the gap beside the emblem.
        let top = Rect {
            x: top.x - 1,
            width: top.width + 1,
            ..top
        };
        blank(Ink::Paper).render(area, buf);
        let Some(item) = self.ware.item else {
            return Label::new(self.entry.line(look, self.is_pointed, false)).render(top, buf);
        };
        let (sprite, kind) = self.kind(item);
        if !picture.is_empty() {
            let ground = if self.is_pointed {
                Ink::Yellow
            } else {
                self.ground
            };
            Emblem {
                sprite,
                ground,
                look,
            }
            .render(picture, buf);
        }
        Label::new(self.heading(kind, top.width)).render(top, buf);
        if let Some(about) = &self.entry.about {
            let can_be_had = self.entry.command.is_ok();
            let ink = if self.is_pointed || can_be_had {
                Ink::Text
            } else {
                Ink::Dim
            };
            Clipped::new(look, about, ink).render(below, buf);
        }
    }
}
