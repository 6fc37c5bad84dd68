//! The wares as cards, or in a small window as a list.

use super::offers::Offers;
use super::ware_card::WareCard;
use crate::rules::modes::hustle::HustleView;
use crate::text::hustle::content;
use crate::ui::art::emblem;
use crate::ui::art::picture::{Picture, PictureView};
use crate::ui::panels::fired;
use crate::ui::prelude::*;

/// The least that a card takes.
const CARD: Size = Size::new(37, emblem::SIZE.height);
const WIDEST_CARD: u16 = 56;
/// The fewest columns that the pawnbroker is worth drawing in.
const LEAST_PICTURE: u16 = 30;

pub struct ShelfView<'a> {
    pub offers: &'a Offers,
    pub menu: LateMenu,
    pub title: Phrase,
    pub scene: &'a Scene,
    pub view: &'a HustleView,
}

impl ShelfView<'_> {
    /// Where each card goes in `area`, and what is left for the picture. `None` if they do not fit.
    fn grid(&self, area: Rect) -> Option<(Vec<Rect>, Rect)> {
        let across = self.offers.across() as u16;
        let down = self.offers.down() as u16;
        let room = (area.width + 1) / across - 1;
        if room < CARD.width || area.height < down * CARD.height {
            return None;
        }
        let beside_picture = (area.width.saturating_sub(LEAST_PICTURE) / across).saturating_sub(1);
        let width = if beside_picture >= CARD.width {
            beside_picture
        } else {
            room
        }
        .min(WIDEST_CARD);
        let widths = [Fill(1), Length(1), Length(across * (width + 1) - 1)];
        let [picture, _, cards] = Layout::horizontal(widths).areas(area);

        let pitch = ((area.height + 1) / down).min(CARD.height + 2);
        let gap = u16::from(pitch > CARD.height && down * pitch <= area.height + 1);
        let height = (pitch - gap).min(area.height / down);
        let cards = middle(cards, cards.width, down * (height + gap) - gap);
        let mut places = Vec::new();
        for column in cards.layout_vec(&Layout::horizontal(vec![width; across.into()]).spacing(1)) {
            places.extend(
                column.layout_vec(&Layout::vertical(vec![height; down.into()]).spacing(gap)),
            );
        }
        Some((places, picture))
    }

    /// Above the cards: the title, and the night's receipt or the flavour of the ware under the
    /// cursor.
    fn render_top(&self, area: Rect, buf: &mut Buffer) {
        let look = &self.scene.look;
        let title = look.span(&self.title, Ink::Accent.bold());
        let room = area.width.saturating_sub(title.width() as u16 + 2);
        let pointed = self
            .menu
            .index(&self.offers.items)
            .and_then(|at| self.offers.wares.get(at)?.item);
        let beside = match pointed {
            Some(item) => {
                let flavour = look.span(&content::item(item, &self.view.content).flavour, Ink::Dim);
                Line::from_iter((flavour.width() <= room.into()).then_some(flavour))
            }
            None => fired::notes(self.scene, room),
        };
        Label::new(justify(title, beside, area.width)).render(area, buf);
    }

    fn render_buttons(&self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let items = &self.offers.items;
        let first = self.offers.wares.len();
        let pointed = self.menu.index(items);
        let button = |at: usize| items[at].line(&self.scene.look, pointed == Some(at), false);
        ButtonRow::of_lines((first..items.len()).map(button).collect(), first)
            .render(area, buf, clicks);
    }

    fn render_list(&self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let look = &self.scene.look;
        let items = &self.offers.items;
        let about = self
            .menu
            .current(items)
            .and_then(|item| item.about.as_ref());
        let note = area.inner(Margin::new(1, 0));
        let rows = about.map_or(0, |about| look.height(about, note.width).max(3));
        let rows = rows.min(area.height.saturating_sub(2));
        let [list, below] = Layout::vertical([Fill(1), Length(rows)]).areas(area);
        MenuList::late(self.menu, items, look).render(list, buf, clicks);
        if let Some(about) = about {
            Clipped::new(look, about, Ink::Accent).render(below.inner(Margin::new(1, 0)), buf);
        }
    }
}

impl StatefulWidget for ShelfView<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let look = &self.scene.look;
        let rows = Layout::vertical([Length(1), Fill(1), Length(1)]).horizontal_margin(1);
        let [top, shelf, buttons] = rows.areas(area);
        let Some((places, picture)) = self.grid(shelf).filter(|_| area.width >= 2 * CARD.width)
        else {
            return self.render_list(area, buf, clicks);
        };
        self.render_top(top, buf);
        self.render_buttons(buttons, buf, clicks);
        if picture.width >= LEAST_PICTURE / 2 {
            PictureView::new(Picture::Pawnshop, look).render(picture, buf);
        }
        let pointed = self.menu.index(&self.offers.items);
        let card = |at: usize| WareCard {
            ware: self.offers.wares[at],
            entry: &self.offers.items[at],
            is_pointed: pointed == Some(at),
            ground: if at.is_multiple_of(2) {
                Ink::White
            } else {
                Ink::Silver
            },
            view: self.view,
            look,
        };
        for (at, place) in places.iter().enumerate().take(self.offers.wares.len()) {
            card(at).render(*place, buf);
            clicks.add(*place, Key::Item(at));
        }
        // The card under the cursor grows over its neighbours until all of its words fit.
        if let Some(at) = pointed.filter(|at| *at < self.offers.wares.len()) {
            let height = card(at).height(places[at].width).max(places[at].height);
            card(at).render(
                Rect {
                    height,
                    ..places[at]
                }
                .clamp(shelf),
                buf,
            );
        }
    }
}
