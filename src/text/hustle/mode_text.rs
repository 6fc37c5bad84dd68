//! What the Hustle adds to the shared panels.

use super::{content, events};
use crate::rules::Event;
use crate::rules::modes::hustle::HustleView;
use crate::text::mode_text::ModeText;
use crate::text::{Phrase, say};

impl ModeText for HustleView {
    /// The charms that the run ended with.
    fn ending_note(&self) -> Option<Phrase> {
        let charms = self.build.charms.iter();
        let names = charms.map(|held| content::held(*held, &self.content).name);
        names.reduce(|first, second| say!("hustle-list", first = first, second = second))
    }

    fn fired(&self, event: &Event) -> Option<Phrase> {
        let Event::Hustle(event) = event else {
            return None;
        };
        events::note(event, self)
    }
}
