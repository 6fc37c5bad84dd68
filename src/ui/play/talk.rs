//! What is said that follows no event: the prologue, greetings and lessons.

use super::Play;
use crate::text::story::{self, Speaker};
use crate::ui::Place;
use crate::ui::tutor::Tutor;

impl Play {
    pub fn start_lessons(&mut self) {
        self.tutor = Some(Tutor::default());
        self.teach();
    }

    pub fn is_teaching(&self) -> bool {
        let has_more = |tutor: &Tutor| tutor.has_more(&self.scene.seen);
        self.place != Place::Opening && self.tutor.as_ref().is_some_and(has_more)
    }

    pub(super) fn tell_prologue(&mut self) {
        for speech in story::prologue(&self.scene.seen) {
            self.dialogue.tell(speech);
        }
    }

    pub(super) fn greet(&mut self) {
        match self.place {
            Place::Led(_) if self.dialogue.is_reading() => {}
            Place::Opening => {
                for speech in story::opening() {
                    self.dialogue.tell(speech);
                }
            }
            _ => {
                self.dialogue.clear();
                self.greet_if_due();
            }
        }
        self.set_silence();
        self.teach();
    }

    pub(super) fn greet_if_due(&mut self) {
        if let Some(usual) = self.screen.greeting(&self.scene)
            && let Some(greeting) = self.cast.greet(usual, &self.scene.seen)
        {
            self.dialogue.remark(greeting);
        }
    }

    pub(super) fn set_silence(&mut self) {
        let greeting = self.screen.greeting(&self.scene);
        let keeper = greeting.map_or(Speaker::Narrator, |greeting| greeting.speaker);
        self.dialogue.silence = Some(self.cast.silence(keeper, &self.scene.seen));
    }

    pub(super) fn teach(&mut self) {
        if let Some(tutor) = &mut self.tutor
            && let Some(lesson) = tutor.lesson(&self.scene.seen, self.place)
        {
            self.dialogue.tell(lesson);
        }
    }
}
