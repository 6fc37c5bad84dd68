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
    course: campaign::Course,
}

impl Tutor {
    pub fn has_more(&self, seen: &Seen) -> bool {
        seen.ending.is_none() && (self.course.has_more(seen) || hustle::has_lessons(seen))
    }

    /// The lesson for this moment, if there is one that has not been given; or else what to do
    /// next, if the player is still being led.
    pub fn lesson(&mut self, seen: &Seen, place: Place) -> Option<Speech> {
        // The move that ends a course still has its lesson.
        let has_more = self.has_more(seen);
        self.course.follow(seen);
        if !has_more {
            return None;
        }
        let is_new = |lesson: &Phrase| !self.taught.iter().any(|taught| taught == lesson.key());
        let mut lessons = self.course.lessons(seen, place);
        lessons.extend(hustle::lessons(seen, place));
        let lesson = lessons.into_iter().find(is_new);
        self.taught
            .extend(lesson.iter().map(|lesson| lesson.key().to_owned()));
        let words = lesson.or_else(|| self.course.prompt(seen, place))?;
        Some(Speaker::Regular.says(words))
    }
}
