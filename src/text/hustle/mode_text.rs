//! What the Hustle adds to the shared panels.

use super::events;
use crate::rules::Event;
use crate::rules::modes::hustle::{HustleEvent, HustleView};
use crate::text::mode_text::ModeText;
use crate::text::{Phrase, say};

impl ModeText for HustleView {
    fn fired(&self, event: &Event) -> Option<Phrase> {
        match event {
            Event::Hustle(HustleEvent::Interest(amount)) => {
                Some(say!("hustle-note-interest", amount = *amount))
            }
            Event::Hustle(event) => events::note(event, self),
            _ => None,
        }
    }
}
