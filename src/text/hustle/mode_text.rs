//! What the Hustle adds to the shared panels.

use super::{content, events};
use crate::rules::Event;
use crate::rules::modes::hustle::HustleView;
use crate::text::Phrase;
use crate::text::mode_text::ModeText;

impl ModeText for HustleView {
    /// The charms that the run ended with.
    fn ending_note(&self) -> Option<Phrase> {
        let charms = self.build.charms.iter();
        let names = charms.map(|held| content::held(*held, &self.content).name);
        content::list(names)
    }

    fn fired(&self, event: &Event) -> Option<Phrase> {
        let Event::Hustle(event) = event else {
            return None;
        };
        events::note(event, self)
    }
}
