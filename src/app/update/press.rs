//! Routes a key to whatever has the keys now: a field, a page, a replay, an animation, the dialogue
//! or the screen.

use crate::app::App;
use crate::app::bindings::Intent;
use crate::text::hotkeys::Hotkey;
use crate::text::say;
use crate::text::typed::{self, amount};
use crate::ui::Command;
use crate::ui::dashboard::Areas;
use crate::ui::keys::Key;
use crate::ui::widgets::Field;

impl App {
    /// Does what `typed` does to a field, a menu or the dialogue, and returns what more it asks
    /// for.
    pub(super) fn press(&mut self, typed: Key) -> Command {
        let key = typed.on_keyboard();
        let keymap = self.world.settings.keymap;
        let presses = key.matcher(&keymap);
        let before = self.last_key.replace(typed);
        // Under the notice that asks for more room, nothing that cannot be seen may happen.
        if !Areas::fit_in(self.world.size) {
            return if presses(Hotkey::Quit.into()) {
                Command::Quit
            } else {
                Command::None
            };
        }
        self.world.warning = None;
        if let Some(play) = &mut self.world.play {
            play.end_effects();
        }
        if self.field().is_some_and(|field| field.claims(typed)) {
            self.edit(|field| field.edit(typed));
            return Command::None;
        }
        let takes_words = self.field().is_some_and(Field::takes_words);
        if takes_words && let Some(letters) = start_of_currency(before, typed) {
            self.edit(|field| _ = field.insert(&letters));
            return Command::None;
        }
        // `h` begins "half", so beside an amount it is a letter.
        let arrow = key
            .as_arrow(&keymap)
            .filter(|_| key != Key::Char('h') || !takes_words);
        let is_animating = self
            .focused_play()
            .is_some_and(|play| play.scene.playing.is_some());
        let keys = self.keys();
        let bound = keys.bound().into_iter().find(|bound| presses(*bound));
        match bound.or(arrow).and_then(|bound| keys.message(bound)) {
            Some(intent) => self.follow(intent),
            None if is_animating => self.follow(Intent::SkipAnimation),
            None if matches!(typed, Key::Char('!'..)) && self.field().is_some() => {
                self.edit(|field| field.edit(typed));
                Command::None
            }
            // An input method has made one syllable of several hotkeys.
            None if key.is_hangul() => Command::Warn(say!("keys-hangul")),
            None => Command::None,
        }
    }

    fn follow(&mut self, intent: Intent) -> Command {
        match (intent, &mut self.world.play) {
            (Intent::Do(command), _) => return command,
            (Intent::Page(key), _) => {
                if let Some(page) = self.pages.last_mut() {
                    return page.press(key, &self.world);
                }
            }
            (Intent::Screen(key), Some(play)) => {
                play.dialogue.release_keys();
                return play.screen.press(key, &play.scene);
            }
            (Intent::SwitchSound, _) => return self.switch_sound(),
            (Intent::Replay(control), _) => self.control_replay(control),
            (Intent::DropTyping, _) => self.edit(Field::revert),
            (Intent::SkipAnimation, Some(play)) => play.skip(),
            (Intent::TurnPage, Some(play)) => play.dialogue.advance(),
            (Intent::SkipText, Some(play)) => play.dialogue.skip(),
            (Intent::DismissTutor, Some(play)) => {
                play.tutor = None;
                play.dialogue.clear();
            }
            (_, None) => {}
        }
        Command::None
    }

    pub(super) fn edit(&mut self, edit: impl FnOnce(&mut Field)) {
        if let Some(play) = &mut self.world.play {
            play.dialogue.release_keys();
            play.screen.field_mut(&play.scene).map(edit);
        }
    }

    /// Pasted text only ever goes into a field.
    pub(super) fn paste(&mut self, text: &str) {
        if text.trim().is_empty() {
            return;
        }
        if self.field().is_none() {
            self.world.warning = Some(say!("paste-no-field"));
            return;
        }
        // Of a paste that is too long, only the beginning comes this far.
        let mut fits = text.len() <= typed::LONGEST_LINE;
        self.edit(|field| fits = fits && field.paste(text));
        self.world.warning = if !fits {
            Some(say!("paste-too-long", most = typed::LONGEST_LINE))
        } else if text.ends_with(['\r', '\n']) {
            Some(say!("paste-wants-enter"))
        } else {
            None
        };
    }
}

/// The first letter of `KRW 5,000` is taken for a hotkey. The second shows that both are text.
fn start_of_currency(before: Option<Key>, typed: Key) -> Option<String> {
    let (Key::Char(first), Key::Char(second)) = (before?, typed) else {
        return None;
    };
    let letters = String::from_iter([first, second]);
    let is_currency = letters.chars().all(char::is_alphabetic) && amount::begins_currency(&letters);
    is_currency.then_some(letters)
}
