//! Teaching by playing: each of a mode's lessons comes once, when the player first meets its
//! moment.

mod campaign;
mod hustle;

use crate::rules::Seen;
use crate::text::story::{Speaker, Speech};
use crate::ui::prelude::*;

#[derive(Debug, Default)]
pub struct Tutor {
    taught: Vec<String>,
}

impl Tutor {
    pub fn has_more(seen: &Seen) -> bool {
        seen.ending.is_none() && (campaign::has_lessons(seen) || hustle::has_lessons(seen))
    }

    /// The lesson for this moment, if there is one that has not been given.
    pub fn lesson(&mut self, seen: &Seen, place: Place) -> Option<Speech> {
        if !Self::has_more(seen) {
            return None;
        }
        let is_new = |lesson: &Phrase| !self.taught.iter().any(|taught| taught == lesson.key());
        let mut lessons = campaign::lessons(seen, place);
        lessons.extend(hustle::lessons(seen, place));
        let lesson = lessons.into_iter().find(is_new)?;
        self.taught.push(lesson.key().to_owned());
        Some(Speaker::Regular.says(lesson))
    }
}
