//! The ribbon that is drawn across the dealer's side of the table when the player makes 21.

use crate::ui::motion::{ease_out, scatter};
use crate::ui::prelude::*;

/// The share of the call that the ribbon spends unrolling.
const UNROLL: f32 = 0.2;
/// How many times the sparks move during the call.
const TWINKLES: f32 = 5.0;

pub struct Ribbon<'a> {
    pub is_natural: bool,
    /// From 0 to 1.
    pub progress: f32,
    pub look: &'a Look,
}

impl Widget for Ribbon<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        blank(Ink::Felt).render(area, buf);
        self.render_sparks(area, buf);
        let area = middle(area, area.width, 3);
        let style = if look.is_plain() {
            Ink::Gold.highlighted()
        } else {
            Ink::Black.on(Ink::Yellow).bold()
        };
        if self.progress < UNROLL && !look.reduced_motion {
            let width = f32::from(area.width) * ease_out(self.progress / UNROLL);
            let unrolled = middle(area, width as u16, area.height);
            return repeat(" ", style).render(unrolled, buf);
        }
        repeat(" ", style).render(area, buf);
        let called = if self.is_natural {
            say!("blackjack-call-natural")
        } else {
            say!("blackjack-call-21")
        };
        let words = Span::styled(format!("★ {} ★", look.words(&called)), style);
        Label::centered(words).render(middle(area, area.width, 1), buf);
    }
}

impl Ribbon<'_> {
    fn render_sparks(&self, area: Rect, buf: &mut Buffer) {
        let twinkle = if self.look.reduced_motion {
            0
        } else {
            (self.progress * TWINKLES) as u32
        };
        for (cell, at) in (0..).zip(area.positions()) {
            if scatter(cell, twinkle).is_multiple_of(14) {
                Span::styled("✦", Ink::Gold).render(Rect::new(at.x, at.y, 1, 1), buf);
            }
        }
    }
}
