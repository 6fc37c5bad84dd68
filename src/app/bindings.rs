//! The keys that work now. This one list drives dispatch, the hint bar, the help page and the
//! mouse.

use super::{App, replay};
use crate::text::hotkeys::{Hotkey, Shortcut};
use crate::text::say;
use crate::ui::dashboard::Areas;
use crate::ui::keys::{Key, Keys};
use crate::ui::widgets::Field;
use crate::ui::{Command, PageId, Place, Play};

/// What a key is for.
pub enum Intent {
    /// It is the top page's.
    Page(Key),
    /// It is the screen's.
    Screen(Key),
    Replay(replay::Control),
    SkipAnimation,
    TurnPage,
    SkipText,
    DropTyping,
    DismissTutor,
    SwitchSound,
    Do(Command),
}

impl App {
    /// The run on screen, if the player is playing it and no page is over it.
    pub(super) fn focused_play(&self) -> Option<&Play> {
        if !self.pages.is_empty() || self.replay.is_some() {
            return None;
        }
        self.world.play.as_ref()
    }

    /// The field that typing goes to.
    pub(super) fn field(&self) -> Option<&Field> {
        let play = self.focused_play()?;
        if !Areas::fit_in(self.world.size) || !play.is_live() || play.is_at_closed_table() {
            return None;
        }
        play.screen.field(&play.scene)
    }

    pub(super) fn is_typing(&self) -> bool {
        self.field().is_some_and(Field::is_typing)
    }

    /// While the player types, Tab and a question mark are still keys, but any other is text.
    fn is_text(&self, hotkey: Hotkey) -> bool {
        if !self.is_typing() {
            return false;
        }
        let key = self.world.settings.keymap.key(hotkey);
        !['\t', '?'].map(Shortcut::that_types).contains(&Some(key))
    }

    pub(super) fn keys(&self) -> Keys<Intent> {
        let Some(play) = self.focused_play() else {
            return self.keys_at_rest();
        };
        let mut keys = Keys::new();
        if play.scene.playing.is_some() {
            keys = keys.on(Key::Esc, say!("hint-skip"), Intent::SkipAnimation);
        } else if play.dialogue.is_reading() {
            keys = keys
                .on(Key::Enter, say!("hint-next"), Intent::TurnPage)
                .also(Hotkey::Pick, Intent::TurnPage)
                .on(Key::Esc, say!("hint-skip"), Intent::SkipText);
        }
        if play.is_live() {
            keys.and(self.keys_at_rest())
        } else {
            keys.and(self.keys_anywhere())
        }
    }

    /// The keys that work once nothing is being played or told. The help page lists these.
    pub(super) fn keys_at_rest(&self) -> Keys<Intent> {
        let notebook = Intent::Do(Command::Open(PageId::Notebook));
        let mut keys = Keys::new();
        if let Some(page) = self.pages.last() {
            keys = keys.with(page.bound_keys(&self.world), Intent::Page);
            // The title menu has nothing behind it to go back to.
            if self.pages.len() > 1 || self.world.play.is_some() {
                keys = keys.on(Key::Esc, say!("hint-close"), Intent::Do(Command::Close));
            }
        } else if let Some(replay) = &self.replay {
            let has_coach = self.run.iter().any(|run| run.setup().hustle.is_some());
            keys = keys
                .with(replay.keys(), Intent::Replay)
                .when(has_coach, |keys| {
                    keys.on(
                        Hotkey::Review,
                        say!("hint-review"),
                        Intent::Do(Command::Review),
                    )
                })
                .on(Key::Esc, say!("hint-leave"), Intent::Do(Command::Leave))
                .on(Hotkey::Notebook, say!("hint-notebook"), notebook);
        } else if let Some(play) = &self.world.play {
            keys = self
                .screen_keys(play)
                .when(!self.is_text(Hotkey::Notebook), |keys| {
                    keys.on(Hotkey::Notebook, say!("hint-notebook"), notebook)
                });
        }
        keys.and(self.keys_anywhere())
    }

    fn screen_keys(&self, play: &Play) -> Keys<Intent> {
        let to_town = || Intent::Do(Command::Go(Place::Town));
        let mut keys = if play.is_at_closed_table() {
            Keys::new().on(Key::Enter, say!("hint-town"), to_town())
        } else {
            Keys::new().with(play.screen.bound_keys(&play.scene), Intent::Screen)
        };
        if play.dialogue.has_more() {
            keys = keys
                .on(Hotkey::Pick, say!("hint-more"), Intent::TurnPage)
                .also(Key::PageDown, Intent::TurnPage);
        }
        if self.is_typing() {
            return keys.on(Key::Esc, say!("hint-undo"), Intent::DropTyping);
        }
        if play.place != Place::Town && Place::required(&play.scene.seen).is_none() {
            keys = keys.on(Key::Esc, say!("hint-town"), to_town());
        } else {
            let pause = Intent::Do(Command::Open(PageId::Pause));
            keys = keys.on(Key::Esc, say!("hint-menu"), pause);
        }
        if play.is_teaching() {
            keys = keys.on(
                Hotkey::NoAdvice,
                say!("hint-no-lessons"),
                Intent::DismissTutor,
            );
        }
        keys
    }

    fn keys_anywhere(&self) -> Keys<Intent> {
        let mut keys = Keys::new();
        if self.pages.last().is_none_or(|page| page.help().is_some()) {
            let key = if self.is_text(Hotkey::Help) {
                Key::F1
            } else {
                Hotkey::Help.into()
            };
            keys = keys
                .on(key, say!("hint-help"), Intent::Do(Command::Help))
                .also(Key::F1, Intent::Do(Command::Help));
        }
        let is_page_listening = self.pages.last().is_some_and(|page| page.takes_every_key());
        if !self.is_typing() && !is_page_listening {
            keys = keys.on(Hotkey::Quit, say!("hint-quit"), Intent::Do(Command::Quit));
            keys = keys.on(Hotkey::Mute, say!("hint-sound"), Intent::SwitchSound);
        }
        keys
    }
}
