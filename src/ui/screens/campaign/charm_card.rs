//! A charm in the pawnshop: its picture, its rarity, its price and what it does.

use crate::rules::modes::campaign::Charm;
use crate::text::{campaign as words, names};
use crate::ui::art::emblem::{self, Emblem};
use crate::ui::prelude::*;

/// ```text
///  ▄▄▄▄▄▄▄ ▸1 Chess clock      ₩90,000
///  █ ▘█ ▘█  Mini Marble: one more match
///  ███████  a day. Winnings ×1.2.
///  ▀     ▀
/// Uncommon
/// ```
pub struct CharmCard<'a> {
    pub charm: Charm,
    pub does: Phrase,
    /// It has the name, the hotkey and the price.
    pub entry: &'a MenuItem,
    pub is_chosen: bool,
    pub is_sold: bool,
    pub look: &'a Look,
}

impl CharmCard<'_> {
    pub const LEAST: Size = Size::new(37, 3);
    /// With the picture, and the rarity under it.
    pub const HEIGHT: u16 = emblem::SIZE.height + 1;

    /// The rows that it takes to say all that it does, if it is laid out as in `area`.
    pub fn full_height(&self, area: Rect) -> u16 {
        let [_, words] = self.split(area);
        1 + self.look.height(&self.does, words.width.saturating_sub(1))
    }

    /// The picture, and the words. Without colour a picture is too small to make out.
    fn split(&self, area: Rect) -> [Rect; 2] {
        let has_picture = area.height >= emblem::SIZE.height && !self.look.is_plain();
        let picture = if has_picture { emblem::SIZE.width } else { 0 };
        Layout::horizontal([Length(picture), Fill(1)]).areas(area)
    }

    fn render_picture(&self, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        let rarity = self.charm.rarity();
        let (ground, paper) = match (self.is_sold, self.is_chosen) {
            (true, _) => (Ink::Slate, Ink::Black),
            (false, true) => (Ink::Yellow, emblem::rarity_paper(rarity)),
            (false, false) => (Ink::White, emblem::rarity_paper(rarity)),
        };
        let rows = [Length(emblem::SIZE.height), Length(1), Fill(1)];
        let [picture, band, _] = Layout::vertical(rows).areas(area);
        let emblem = Emblem {
            sprite: emblem::charm(self.charm.name()).unwrap_or(Sprite("")),
            ground,
            look,
        };
        emblem.render(picture, buf);
        if area.height >= Self::HEIGHT {
            blank(paper).render(band, buf);
            Words::centered(look, &names::rarity(rarity), Ink::White.on(paper)).render(band, buf);
        }
    }

    /// The name, and at the right the price, after the rarity if that is wanted and has room.
    fn heading(&self, wants_rarity: bool, width: u16) -> Line<'static> {
        let Self { entry, look, .. } = self;
        let name = entry.line(look, self.is_chosen, false);
        let room = width.saturating_sub(name.width() as u16);
        let mut right = Line::default();
        if let Some((price, ink)) = &entry.detail {
            right.push_span(Span::styled(look.fitted(price, room), ink.bold()));
        }
        let rarity = self.charm.rarity();
        let rarity = look.span(&names::rarity(rarity), emblem::rarity_ink(rarity));
        if wants_rarity && rarity.width() + right.width() < room.into() {
            right.spans.splice(0..0, [rarity, " ".into()]);
        }
        justify(name, right, width)
    }
}

impl Widget for CharmCard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        blank(Ink::Paper).render(area, buf);
        let [picture, words] = self.split(area);
        if !picture.is_empty() {
            self.render_picture(picture, buf);
        }
        let [top, below] = Layout::vertical([Length(1), Fill(1)]).areas(words);
        let has_band = !picture.is_empty() && area.height >= Self::HEIGHT;
        Label::new(self.heading(!has_band, top.width)).render(top, buf);

        let [_, below] = Layout::horizontal([Length(1), Fill(1)]).areas(below);
        let rows = look.height(&self.does, below.width).min(below.height);
        let [does, rest] = Layout::vertical([Length(rows), Fill(1)]).areas(below);
        let ink = if self.is_sold { Ink::Dim } else { Ink::Text };
        Clipped::new(look, &self.does, ink).render(does, buf);
        let flavour = look.lines(&words::charm_flavour(self.charm), rest.width, Ink::Dim);
        if self.is_chosen && flavour.len() <= rest.height.into() {
            Lines(flavour).render(rest, buf);
        }
    }
}
