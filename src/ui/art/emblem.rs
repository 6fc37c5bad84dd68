//! The small pictures of jokers, charms, bosses and morning events. Each sheet has them under
//! lines with their names.

use crate::rules::modes::hustle::content::{Boss, Content};
use crate::rules::modes::hustle::state::Item;
use crate::rules::scoring::Rarity;
use crate::ui::prelude::*;

static JOKERS: SpriteSheet = SpriteSheet::new(include_str!("../../../assets/art/jokers.txt"));
static CHARMS: SpriteSheet = SpriteSheet::new(include_str!("../../../assets/art/charms.txt"));
static WARES: SpriteSheet = SpriteSheet::new(include_str!("../../../assets/art/wares.txt"));
static BOSSES: SpriteSheet = SpriteSheet::new(include_str!("../../../assets/art/bosses.txt"));
static INCIDENTS: SpriteSheet = SpriteSheet::new(include_str!("../../../assets/art/incidents.txt"));
const STRANGER: Sprite = Sprite(include_str!("../../../assets/art/faces/stranger.txt"));

/// In cells, of all but a boss's.
pub const SIZE: Size = Size::new(9, 4);

pub fn joker(name: &str) -> Option<Sprite> {
    JOKERS.named(name)
}

/// A pack's item has the one that it borrows, or else that of its kind.
pub fn item(item: Item, all: &Content) -> Sprite {
    let own = item.name(all);
    let found = match item {
        Item::Charm(id) => charm(all.charms[id].picture.as_deref().unwrap_or(own)),
        Item::Trick(id) => WARES.named(all.tricks[id].picture.as_deref().unwrap_or(own)),
        Item::Lesson(_) | Item::Doctoring(_) | Item::Favour(_) => WARES.named(own),
    };
    let of_kind = || WARES.named(item.ware().into());
    found.or_else(of_kind).unwrap_or(Sprite(""))
}

/// A charm that is also a joker has the joker's, and one that is another mode's ware has that.
pub fn charm(name: &str) -> Option<Sprite> {
    [&CHARMS, &JOKERS, &WARES]
        .into_iter()
        .find_map(|sheet| sheet.named(name))
}

pub fn incident(name: &str) -> Option<Sprite> {
    INCIDENTS.named(name)
}

pub fn boss(boss: &Boss) -> Sprite {
    let own = BOSSES.named(boss.picture.as_deref().unwrap_or(&boss.id));
    own.unwrap_or(STRANGER)
}

pub fn rarity_ink(rarity: Rarity) -> Ink {
    match rarity {
        Rarity::Common => Ink::Accent,
        Rarity::Uncommon => Ink::Gain,
        Rarity::Rare => Ink::Gold,
    }
}

/// The ground of a card.
pub fn rarity_paper(rarity: Rarity) -> Ink {
    match rarity {
        Rarity::Common => Ink::Slate,
        Rarity::Uncommon => Ink::Purple,
        Rarity::Rare => Ink::Maroon,
    }
}

/// A sprite on a ground of its own, in the top left corner of its area.
pub struct Emblem<'a> {
    pub sprite: Sprite,
    pub ground: Ink,
    pub look: &'a Look,
}

impl Widget for Emblem<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self {
            sprite,
            ground,
            look,
        } = self;
        let mut pixels = Pixels::covering(area);
        if !look.is_plain() {
            pixels.rect(0, 0, sprite.width(), sprite.height(), ground);
        }
        pixels.stamp(sprite, 0, 0, 1, ground);
        PixelArt::new(&pixels, look).render(area, buf);
    }
}

/// An emblem enlarged, on a ledge in the morning light. It fills its area.
pub struct Vignette<'a> {
    pub sprite: Sprite,
    pub scale: u16,
    pub look: &'a Look,
}

impl Widget for Vignette<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { sprite, look, .. } = self;
        let scale = i32::from(self.scale);
        let mut pixels = Pixels::covering(area);
        let Pixels { width, height, .. } = pixels;
        let top = (height - sprite.height() * scale) / 2;
        let ledge = top + sprite.height() * scale;
        pixels.rect(0, 0, width, height, Ink::Indigo);
        pixels.rect(0, ledge, width, height, Ink::Midnight);
        pixels.rect(0, ledge, width, 1, Ink::Slate);
        let left = (width - sprite.width() * scale) / 2;
        pixels.stamp(sprite, left, top, scale, Ink::White);
        PixelArt::new(&pixels, look).render(area, buf);
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::rules::modes::campaign::{Charm, Incident};
    use crate::rules::modes::hustle::Edition;
    use crate::rules::modes::hustle::content::EditionNumber;
    use crate::rules::scoring::Ware;

    fn size(sprite: Option<Sprite>) -> Option<(i32, i32)> {
        sprite.map(|sprite| (sprite.width(), sprite.height()))
    }

    #[test]
    fn every_charm_and_event_of_the_campaign_has_a_picture() {
        for name in Charm::all().map(Charm::name) {
            assert_eq!(size(charm(name)), Some((9, 8)), "{name}");
        }
        for name in Incident::all().map(Incident::name) {
            assert_eq!(size(incident(name)), Some((9, 8)), "{name}");
        }
    }

    #[test]
    fn every_charm_ware_and_boss_has_a_picture() {
        let edition = Edition::from(EditionNumber::NEWEST);
        for entry in edition.charms.iter() {
            assert_eq!(size(charm(&entry.id)), Some((9, 8)), "{}", entry.id);
        }
        for entry in edition.bosses.iter() {
            assert_eq!(
                size(BOSSES.named(&entry.id)),
                Some((12, 12)),
                "{}",
                entry.id
            );
        }
        for kind in Ware::VARIANTS {
            assert_eq!(size(WARES.named(kind.into())), Some((9, 8)), "{kind:?}");
        }
    }
}
