//! How a key arrived, and so what it may do. Only a key that was surely meant can move money.

use crate::app::held::{KeyOwner, Withheld};
use crate::app::{App, Arrival};
use crate::text::{Phrase, say};
use crate::ui::Command;
use crate::ui::keys::Key;

impl App {
    pub(super) fn receive(&mut self, key: Key, arrival: Arrival) {
        if let (Arrival::MaybeHeld, Some(withheld)) = (arrival, &mut self.withheld) {
            return withheld.later.push(key);
        }
        let was_withheld = self.withheld.take().is_some();
        if !matches!(arrival, Arrival::MaybeHeld | Arrival::Held) {
            self.pressed_in = self.focus();
        }
        match arrival {
            Arrival::Pressed if key.is_doubtful_digit() && self.last_key != Some(key) => {
                self.press_unsure(key)
            }
            Arrival::Pressed => self.press_surely(key),
            Arrival::MaybeHeld => self.withheld = self.press_in_doubt(key),
            Arrival::Held => self.repeat(key, was_withheld),
            Arrival::Unsure => self.press_unsure(key),
            Arrival::WithLetter if self.is_typing() => self.press_surely(key),
            Arrival::WithLetter if self.last_key.is_some_and(Key::is_hangul) => {
                self.warn(say!("keys-hangul"))
            }
            Arrival::WithLetter => self.warn(say!("keys-unsure")),
            Arrival::AfterEsc if !self.field().is_some_and(|field| field.claims_chord(key)) => {
                self.press_unsure(Key::Esc);
                self.press_unsure(key);
            }
            Arrival::AfterEsc | Arrival::Chord if self.field().is_some() => {
                self.edit(|field| field.edit_word(key))
            }
            // Clicking an arrow twice steps twice, as it does anywhere.
            Arrival::ClickedAgain if self.last_key != Some(key) => {}
            Arrival::AfterEsc | Arrival::Chord | Arrival::ClickedAgain if key.is_arrow() => {
                self.press_unsure(key)
            }
            Arrival::AfterEsc | Arrival::Chord | Arrival::ClickedAgain => {}
        }
    }

    fn focus(&self) -> KeyOwner {
        // A replay keeps its keys wherever the run goes.
        let play = self.world.play.as_ref().filter(|_| self.replay.is_none());
        KeyOwner {
            place: play.map(|play| play.place),
            pages: self.pages.len(),
        }
    }

    /// Whether `key` has led to another screen or page, where its repeats would mean something
    /// else. Esc means the same everywhere.
    fn has_left_its_screen(&self, key: Key) -> bool {
        self.focus() != self.pressed_in && key != Key::Esc
    }

    fn press_in_doubt(&mut self, key: Key) -> Option<Withheld> {
        // Enter is how a player hurries through menus, and all the harm that it can do is to
        // commit.
        if self.has_left_its_screen(key) && key != Key::Enter {
            return Some(Withheld {
                command: Command::None,
                later: vec![key],
            });
        }
        self.try_press(key).map(|command| Withheld {
            command,
            later: Vec::new(),
        })
    }

    fn repeat(&mut self, key: Key, was_withheld: bool) {
        let would_commit = !self.has_left_its_screen(key) && self.try_press(key).is_some();
        if would_commit || was_withheld {
            self.warn(say!("keys-held"));
        }
    }

    /// Does what was kept back, now that its key has proved to be a press.
    pub(super) fn release_withheld(&mut self) {
        if let Some(Withheld { command, later }) = self.withheld.take() {
            self.execute(command);
            for key in later {
                self.show_instant_events();
                self.pressed_in = self.focus();
                self.press_surely(key);
            }
        }
    }

    /// Does what `key` asks for, unless that commits: then it is returned instead.
    fn try_press(&mut self, key: Key) -> Option<Command> {
        let command = self.press(key);
        if command.commits() {
            return Some(command);
        }
        self.execute(command);
        None
    }

    fn press_surely(&mut self, key: Key) {
        let command = self.press(key);
        self.execute(command);
    }

    fn press_unsure(&mut self, key: Key) {
        if self.try_press(key).is_some() {
            self.warn(say!("keys-unsure"));
        }
    }

    /// Unless a refusal is on show, which says more.
    fn warn(&mut self, warning: Phrase) {
        self.world.warning.get_or_insert(warning);
    }
}
