//! The moment after a risky nudge, at any table: the dealer looks up, and then either looks away or
//! does not.

use std::time::Duration;

use super::DOUBLE_LINE;
use crate::rules::seen::RoundEvent;
use crate::rules::{Event, Percent};
use crate::text::say;
use crate::ui::draw::{Align, Area, Canvas, Ink, Rect};
use crate::ui::motion::Timer;

pub fn beat(event: &Event) -> Duration {
    Duration::from_millis(match event.in_round() {
        Some(RoundEvent::Nudged { risk, .. }) if risk > Percent::ZERO => 1000,
        Some(RoundEvent::Caught { .. }) => 1200,
        _ => 0,
    })
}

/// Draws over the inside of the stage while `event` plays.
pub fn draw(canvas: &mut Canvas, area: Rect, event: &Event, timer: Timer) {
    let (words, ink, eyes) = match event.in_round() {
        Some(RoundEvent::Nudged { risk, .. }) if risk > Percent::ZERO => {
            let glance = if canvas.look.reduced_motion {
                0
            } else {
                timer.frame(4) as usize
            };
            (
                say!("caught-looking", risk = risk.ratio()),
                Ink::Warn,
                ["(─ ) (─ )", "(● ) (● )", "( ●) ( ●)", "(● ) (● )"][glance % 4],
            )
        }
        Some(RoundEvent::Caught { is_pardoned: true }) => {
            (say!("caught-pardoned"), Ink::Gain, "(^ ) (^ )")
        }
        Some(RoundEvent::Caught { .. }) => (say!("caught"), Ink::Loss, "╲(●) (●)╱"),
        _ => return,
    };
    let band = area.middle(34, 4);
    canvas.fill(band, Ink::Paper);
    let inside = canvas.border_of(band, DOUBLE_LINE, ink);
    canvas.aligned(inside.row(0), Align::Center, eyes, ink.bold());
    canvas.say(inside.row(1), Align::Center, &words, ink.bold());
}
