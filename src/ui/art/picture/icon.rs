//! The small picture beside each of the opening's rules.

use super::sprite;
use crate::text::terms::Topic;
use crate::ui::prelude::*;

/// Draws from the top left of its area.
pub struct Icon<'a> {
    pub topic: Topic,
    pub look: &'a Look,
}

impl Icon<'_> {
    pub const SIZE: Size = Size::new(10, 3);
}

impl Widget for Icon<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let sprite = match self.topic {
            Topic::Debt => sprite!("small/contract"),
            Topic::Games => sprite!("signs/dice"),
            Topic::Losses => sprite!("small/wallet"),
            Topic::Loans => sprite!("signs/bank"),
        };
        let mut pixels = Pixels::new(Self::SIZE.width.into(), 2 * i32::from(Self::SIZE.height));
        // White paint needs something behind it on a light theme.
        if !self.look.is_plain() {
            pixels.rect(0, 0, pixels.width, pixels.height, Ink::Midnight);
        }
        pixels.stamp(sprite, 0, 0, 1, Ink::White);
        PixelArt::new(&pixels, self.look).render(area, buf);
    }
}
