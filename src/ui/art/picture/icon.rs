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
    pub const SIZE: Size = Size::new(12, 4);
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
        // White paint needs a dark ground round it on a light theme.
        if !self.look.is_plain() {
            pixels.rect(0, 0, pixels.width, pixels.height, Ink::Midnight);
        }
        let x = (pixels.width - sprite.width()) / 2;
        pixels.stamp(
            sprite,
            x,
            pixels.height - 1 - sprite.height(),
            1,
            Ink::White,
        );
        PixelArt::new(&pixels, self.look).render(area, buf);
    }
}
