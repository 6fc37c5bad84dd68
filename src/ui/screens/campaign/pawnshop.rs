//! The pawnshop: today's charms, a reroll, and the player's own to sell or rearrange.

use ratatui::widgets::Widget;

use crate::rules::action::MOST_PLACES;
use crate::rules::modes::campaign::{HeldCharm, Standing};
use crate::rules::{Action, Verb, Won};
use crate::text::story::{Speaker, Speech};
use crate::text::{Phrase, campaign as words, names, say};
use crate::ui::art::picture::{Picture, PictureView, Portrait};
use crate::ui::draw::{Align, Area, Canvas, Ink, Rect};
use crate::ui::keys::{Key, Keys};
use crate::ui::panels::campaign::rarity_ink;
use crate::ui::widgets::{Line, Menu, MenuItem, lines, menu};
use crate::ui::{Command, Controls, PageId, Scene, Screen};

/// The least room for an offer to be drawn as a tag of its own.
const TAG: (u16, u16) = (16, 5);
/// The fewest rows that the shop is worth drawing in. With less, its keeper alone is.
const PICTURE: u16 = 3;
/// The room that any charm's description fits in, beside the keeper.
const BESIDE: (u16, u16) = (33, 5);

#[derive(Default)]
pub struct Pawnshop {
    menu: Menu,
    /// Whether the player has put the cursor where it is, rather than found it there.
    has_pointed: bool,
}

/// The shelf, then the reroll, then the charms held.
fn entries(scene: &Scene) -> Vec<MenuItem> {
    let Some(campaign) = scene.seen.campaign() else {
        return Vec::new();
    };
    let offers = ('1'..)
        .zip(campaign.shelf.iter().enumerate())
        .map(|(digit, (at, offer))| {
            let price = match campaign.price(*offer) {
                _ if offer.sold => say!("shop-sold"),
                Won::ZERO => say!("shop-gift"),
                price => say!("won", amount = price),
            };
            let buy = MenuItem::new(
                words::charm_name(offer.charm),
                Command::Play(Action::Buy(at)),
            );
            buy.key(digit)
                .detail(price, Ink::Gold)
                .unless(scene.offer(Verb::Buy(at)).err())
        });
    let reroll = MenuItem::new(say!("shop-reroll"), Command::Play(Action::Reroll))
        .key('r')
        .detail(say!("won", amount = campaign.reroll_price()), Ink::Gold)
        .unless(scene.offer(Verb::Reroll).err());
    let own = campaign.charms.iter().enumerate().map(|(slot, held)| {
        MenuItem::new(
            words::charm_name(held.charm),
            Command::Open(PageId::Charm(slot)),
        )
        .detail(say!("shop-yours"), Ink::Accent)
    });
    offers.chain([reroll]).chain(own).collect()
}

impl Pawnshop {
    /// What the entry under the cursor does, then its kind and its flavour for as long as there are
    /// `rows`.
    fn description(&self, campaign: &Standing, canvas: &Canvas, area: Rect) -> Vec<Line> {
        let (look, at, shelf) = (canvas.look, self.menu.at, &campaign.shelf);
        let offered = shelf.get(at).map(|offer| HeldCharm {
            charm: offer.charm,
            resale: Won::ZERO,
            growth: 0,
        });
        let Some(held) = offered.or_else(|| {
            campaign
                .charms
                .get(at.checked_sub(shelf.len() + 1)?)
                .copied()
        }) else {
            return lines::wrapped(look, &say!("shop-reroll-about"), area.width, Ink::Text);
        };
        let mut all = lines::wrapped(look, &words::charm_description(held), area.width, Ink::Text);
        let flavour = lines::wrapped(
            look,
            &words::charm_flavour(held.charm),
            area.width,
            Ink::Dim,
        );
        all.extend(
            (all.len() + flavour.len() <= area.height.into())
                .then_some(flavour)
                .into_iter()
                .flatten(),
        );
        all
    }

    fn tags(&self, canvas: &mut Canvas, mut row: Rect, campaign: &Standing, entries: &[MenuItem]) {
        let width = row.width / campaign.shelf.len().max(1) as u16;
        for (at, (offer, entry)) in campaign.shelf.iter().zip(entries).enumerate() {
            let (tag, rarity, chosen) = (
                row.cut_left(width),
                offer.charm.rarity(),
                at == self.menu.at,
            );
            let ink = if offer.sold {
                Ink::Border
            } else {
                rarity_ink(rarity)
            };
            let mut inside = match chosen {
                true => canvas.border_of(tag, ['╔', '╗', '╚', '╝', '═', '║'], Ink::Gold.bold()),
                false => canvas.border(tag, ink),
            };
            canvas.caption(
                tag,
                Align::Left,
                &Phrase::verbatim((at + 1).to_string()),
                Ink::Accent,
            );
            canvas.caption(
                tag.row(tag.height - 1),
                Align::Center,
                &names::rarity(rarity),
                ink,
            );
            if let Some((price, _)) = &entry.detail {
                canvas.say(
                    inside.cut_bottom(1),
                    Align::Center,
                    price,
                    if entry.command.is_ok() {
                        Ink::Gold
                    } else {
                        Ink::Dim
                    },
                );
            }
            let pen = match (chosen, offer.sold) {
                (true, _) => Ink::Gold.highlighted(),
                (_, true) => Ink::Dim.into(),
                _ => Ink::Text.bold(),
            };
            canvas.paragraph(inside, Align::Center, &entry.label, pen);
            canvas.hot(tag, Key::Item(at));
        }
    }
}

impl Controls<Scene> for Pawnshop {
    type Message = menu::Message;

    fn keys(&self, scene: &Scene) -> Keys<Self::Message> {
        let entries = entries(scene);
        let (at, shelf) = (
            self.menu.index(&entries),
            scene
                .seen
                .campaign()
                .map_or(0, |campaign| campaign.shelf.len()),
        );
        let (back, on) = (
            (at + entries.len().max(1) - 1) % entries.len().max(1),
            (at + 1) % entries.len().max(1),
        );
        let arrows = [
            (Key::Left, back),
            (Key::Right, on),
            (Key::Up, back),
            (Key::Down, on),
        ];
        // A click shows a charm, and a second one buys it. A digit only ever shows it.
        let chooses = |item| (item == at && self.has_pointed) || item == shelf;
        let click = |item| {
            if chooses(item) {
                menu::Message::Choose(item)
            } else {
                menu::Message::Point(item)
            }
        };
        Keys::new()
            .when(at < shelf, |keys| {
                keys.on(Key::Enter, say!("hint-buy"), menu::Message::Choose(at))
            })
            .items(0..entries.len(), click)
            .group(
                say!("hint-look"),
                (0..shelf).map(|offer| (Key::digit(offer + 1), menu::Message::Point(offer))),
            )
            // The offers are a row in a large window and a list in a small one.
            .on(Key::Enter, say!("hint-choose"), menu::Message::Choose(at))
            .group(
                say!("hint-move"),
                arrows.map(|(key, to)| (key, menu::Message::Point(to))),
            )
            .with(self.menu.keys(&entries), |message| message)
            .on(
                Key::Char('r'),
                say!("hint-reroll"),
                menu::Message::Choose(shelf),
            )
    }

    fn update(&mut self, message: Self::Message, scene: &Scene) -> Command {
        self.has_pointed = matches!(message, menu::Message::Point(_));
        self.menu.update(message, &entries(scene))
    }
}

impl Screen for Pawnshop {
    fn title(&self, scene: &Scene) -> Phrase {
        let (held, slots) = scene
            .seen
            .campaign()
            .map_or((0, 0), |campaign| (campaign.charms.len(), campaign.slots()));
        say!("shop-title", held = held, slots = slots)
    }

    fn help(&self, scene: &Scene) -> Vec<Phrase> {
        scene
            .seen
            .campaign()
            .map(|campaign| words::help_pawnshop(campaign))
            .unwrap_or_default()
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

    fn view(&self, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        let (Some(campaign), entries) = (scene.seen.campaign(), entries(scene)) else {
            return;
        };
        let (shelf, mut column) = (campaign.shelf.len(), area.middle(84, area.height));
        let own_rows = (MOST_PLACES as u16).min((entries.len() - shelf).div_ceil(2) as u16);
        if column.width < TAG.0 * shelf as u16 || column.height < TAG.1 + 3 + own_rows {
            let mut column = column.pad(1, 0);
            let description = self.description(
                campaign,
                canvas,
                Rect {
                    height: column.height / 2,
                    ..column
                },
            );
            lines::draw(
                canvas,
                column.cut_bottom(
                    (description.len() as u16)
                        .max(column.height / 2)
                        .min(column.height - 1),
                ),
                &description,
            );
            return self.menu.draw(canvas, column, &entries);
        }
        let mut own = column.cut_bottom(own_rows);
        let width = own.width / 2;
        for first in (shelf..entries.len()).step_by(own_rows.into()) {
            self.menu
                .draw_from(canvas, own.cut_left(width), &entries, first);
        }
        let spare = column.height - TAG.1;
        let rows = if column.width > 70 { 4 } else { 5 };
        let mut about = column
            .cut_bottom(if spare < rows + PICTURE { spare } else { rows })
            .pad(1, 0);
        if spare < rows + PICTURE && about.height >= BESIDE.1 && about.width >= 13 + BESIDE.0 {
            Portrait {
                speaker: Speaker::Pawnbroker,
                look: canvas.look,
            }
            .render(about.cut_left(13), canvas.buf);
        }
        lines::draw(canvas, about, &self.description(campaign, canvas, about));
        self.tags(canvas, column.cut_bottom(TAG.1), campaign, &entries);
        if column.height >= PICTURE {
            PictureView::new(Picture::Pawnshop, canvas.look).render(
                Rect {
                    height: column.height,
                    ..area
                },
                canvas.buf,
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::modes::campaign::Charm;
    use crate::text::Lang;
    use crate::ui::draw::wrap;

    #[test]
    fn every_description_fits_beside_the_keeper() {
        for (charm, lang) in
            Charm::all().flat_map(|charm| Lang::ALL.iter().map(move |lang| (charm, lang)))
        {
            let words = lang.say(&words::charm_description(HeldCharm {
                charm,
                resale: Won::ZERO,
                growth: 40,
            }));
            assert!(wrap(&words, BESIDE.0).len() <= BESIDE.1.into(), "{words}");
        }
    }
}
