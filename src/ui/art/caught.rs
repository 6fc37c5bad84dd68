//! The moment after a risky nudge, at any table: the dealer looks up, and then either looks away or
//! does not.

use std::time::Duration;

use crate::rules::seen::RoundEvent;
use crate::rules::{Event, Percent};
use crate::ui::motion::Timer;
use crate::ui::prelude::*;

/// The dealer's eyes, through one second.
const GLANCES: [&str; 4] = ["(─ ) (─ )", "(● ) (● )", "( ●) ( ●)", "(● ) (● )"];
const SIZE: Size = Size::new(34, 4);

/// How long `event` has a banner for.
pub fn duration(event: &Event) -> Duration {
    Duration::from_millis(match event.in_round() {
        Some(RoundEvent::Nudged { risk, .. }) if risk > Percent::ZERO => 1000,
        Some(RoundEvent::Caught { .. }) => 1200,
        _ => 0,
    })
}

/// A pair of eyes and a line of words, in a box in the middle of the stage.
pub struct CaughtBanner {
    eyes: &'static str,
    words: String,
    ink: Ink,
}

impl CaughtBanner {
    /// `None` if `event` is nothing for the dealer to look up at.
    pub fn new(event: &Event, timer: Timer, look: &Look) -> Option<Self> {
        Some(match event.in_round()? {
            RoundEvent::Nudged { risk, .. } if risk > Percent::ZERO => {
                Self::looking(risk, timer, look)
            }
            RoundEvent::Caught { is_pardoned: true } => {
                Self::saying("(^ ) (^ )", &say!("caught-pardoned"), Ink::Gain, look)
            }
            RoundEvent::Caught { .. } => Self::caught(look),
            _ => return None,
        })
    }

    pub fn looking(risk: Percent, timer: Timer, look: &Look) -> Self {
        let frame = if look.reduced_motion {
            0
        } else {
            timer.frame(4)
        };
        let eyes = GLANCES[frame as usize % GLANCES.len()];
        let words = say!("caught-looking", risk = risk.ratio());
        Self::saying(eyes, &words, Ink::Warn, look)
    }

    pub fn caught(look: &Look) -> Self {
        Self::saying("╲(●) (●)╱", &say!("caught"), Ink::Loss, look)
    }

    pub fn saying(eyes: &'static str, words: &Phrase, ink: Ink, look: &Look) -> Self {
        let words = look.fitted(words, SIZE.width - 2);
        Self { eyes, words, ink }
    }
}

impl Widget for CaughtBanner {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = middle(area, SIZE.width, SIZE.height);
        let block = double(self.ink);
        let line = |text| Span::styled(text, self.ink.bold()).into_centered_line();
        blank(Ink::Paper).render(area, buf);
        Lines(vec![line(self.eyes), line(&self.words)]).render(block.inner(area), buf);
        block.render(area, buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::testing::draw;
    use crate::ui::widgets::repeat;

    #[test]
    fn the_banner_covers_what_is_under_it() {
        let banner = CaughtBanner {
            eyes: GLANCES[1],
            words: "CAUGHT!".into(),
            ink: Ink::Loss,
        };
        let rows = draw(38, 4, |area, buf| {
            repeat(".", Ink::Dim).render(area, buf);
            banner.render(area, buf);
        });
        let expected = [
            "..╔════════════════════════════════╗..",
            "..║           (● ) (● )            ║..",
            "..║            CAUGHT!             ║..",
            "..╚════════════════════════════════╝..",
        ];
        assert_eq!(rows, expected);
    }
}
