//! A charm on the pawnshop's shelf.

use crate::rules::modes::campaign::ShelfOffer;
use crate::text::names;
use crate::ui::panels::campaign::rarity_ink;
use crate::ui::prelude::*;

/// The name and the price from the offer's `entry` in the menu, in a border that gives its hotkey
/// and its rarity.
pub struct PriceTag<'a> {
    pub offer: ShelfOffer,
    pub entry: &'a MenuItem,
    pub is_chosen: bool,
    pub look: &'a Look,
}

impl PriceTag<'_> {
    pub const LEAST_WIDTH: u16 = 16;
    pub const HEIGHT: u16 = 5;
}

impl Widget for PriceTag<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { entry, look, .. } = self;
        let rarity = self.offer.charm.rarity();
        let (ink, name_style) = if self.offer.sold {
            (Ink::Border, Ink::Dim.into())
        } else {
            (rarity_ink(rarity), Ink::Text.bold())
        };
        let (block, name_style) = if self.is_chosen {
            (double(Ink::Gold.bold()), Ink::Gold.highlighted())
        } else {
            (rounded(ink), name_style)
        };
        let hotkey = Phrase::verbatim(entry.hotkey.map(|key| key.label(look)).unwrap_or_default());
        let block = block
            .caption_top(caption(look, &hotkey, Ink::Accent, area.width))
            .caption_bottom(caption(look, &names::rarity(rarity), ink, area.width).centered());
        let [name, bottom] = Layout::vertical([Fill(1), Length(1)]).areas(block.inner(area));
        block.render(area, buf);
        Words::centered(look, &entry.label, name_style).render(name, buf);
        if let Some((price, _)) = &entry.detail {
            let can_buy = entry.command.is_ok();
            let ink = if can_buy { Ink::Gold } else { Ink::Dim };
            Words::centered(look, price, ink).render(bottom, buf);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::modes::campaign::tests::StagedRun;
    use crate::ui::Command;
    use crate::ui::testing::{draw, look};

    #[test]
    fn the_hotkey_and_the_rarity_are_set_into_the_border() {
        let entry = MenuItem::new(Phrase::verbatim("Piggy Bank"), Command::None);
        let tag = PriceTag {
            offer: StagedRun::new(1).0.seen().campaign().unwrap().shop.shelf[0],
            entry: &entry.key('1').detail(Phrase::verbatim("₩9,000"), Ink::Gold),
            is_chosen: true,
            look: &look(),
        };
        let expected = [
            "╔═ 1 ══════════╗",
            "║  Piggy Bank  ║",
            "║              ║",
            "║    ₩9,000    ║",
            "╚══ Uncommon ══╝",
        ];
        assert_eq!(draw(16, 5, |area, buf| tag.render(area, buf)), expected);
    }
}
