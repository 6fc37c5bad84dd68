//! Routes a key to whatever has the keys now: a page, a replay, an animation, the dialogue, a field
//! or the screen.

use super::{App, replay};
use crate::text::say;
use crate::text::typed::{self, amount};
use crate::ui::dialogue::Format;
use crate::ui::keys::{Key, Keys};
use crate::ui::pages::{self, Notebook};
use crate::ui::screens::Place;
use crate::ui::widgets::Field;
use crate::ui::{Command, Play, layout};

pub enum Intent {
    Page(Key),
    Screen(Key),
    Replay(replay::Control),
    SkipAnimation,
    TurnPage,
    SkipText,
    DropTyping,
    DismissTutor,
    Do(Command),
}

impl App {
    /// The run on screen, if the player is playing it and no page is over it.
    fn playing(&self) -> Option<&Play> {
        self.world
            .play
            .as_ref()
            .filter(|_| self.pages.is_empty() && self.replay.is_none())
    }

    pub(super) fn field(&self) -> Option<&Field> {
        let play = self
            .playing()
            .filter(|play| self.has_room() && play.is_live() && !play.is_shut_out())?;
        play.screen.field(&play.scene)
    }

    pub(super) fn edit(&mut self, edit: impl FnOnce(&mut Field)) {
        if let Some(play) = &mut self.world.play {
            play.dialogue.relent();
            play.screen.field_mut(&play.scene).map(edit);
        }
    }

    /// Every key that works now. This one list drives dispatch, the hint bar and the mouse.
    pub(super) fn keys(&self) -> Keys<Intent> {
        let keys = match self.playing() {
            Some(play) if play.scene.playing.is_some() => {
                return self.anywhere(Keys::new().on(
                    Key::Esc,
                    say!("hint-skip"),
                    Intent::SkipAnimation,
                ));
            }
            Some(play) if play.dialogue.is_reading(self.world.format()) => Keys::new()
                .on(Key::Enter, say!("hint-next"), Intent::TurnPage)
                .also(Key::SPACE, Intent::TurnPage)
                .on(Key::Esc, say!("hint-skip"), Intent::SkipText),
            _ => Keys::new(),
        };
        let story = self.playing().is_some_and(|play| !play.is_live());
        if story {
            self.anywhere(keys)
        } else {
            keys.with(self.keys_at_rest(), |intent| intent)
        }
    }

    /// The keys that work once nothing is being played or told. The help page lists these.
    pub(super) fn keys_at_rest(&self) -> Keys<Intent> {
        let keys = match (self.pages.last(), &self.replay, &self.world.play) {
            (Some(page), ..) => {
                let closes = self.pages.len() > 1 || self.world.play.is_some();
                let keys = Keys::new().with(page.bound(&self.world), Intent::Page);
                keys.when(closes, |keys| {
                    keys.on(Key::Esc, say!("hint-close"), Intent::Do(Command::Close))
                })
            }
            (None, Some(replay), _) => Keys::new()
                .with(replay.keys(), Intent::Replay)
                .on(Key::Esc, say!("hint-leave"), Intent::Do(Command::Leave))
                .on(
                    Key::Tab,
                    say!("hint-notebook"),
                    Intent::Do(Command::open(Notebook::default())),
                ),
            (None, None, Some(play)) => self.screen_keys(play),
            (None, None, None) => Keys::new(),
        };
        self.anywhere(keys)
    }

    fn screen_keys(&self, play: &Play) -> Keys<Intent> {
        let may_leave = play.place != Place::Town && Place::required(&play.scene.seen).is_none();
        let (back, does) = match may_leave {
            true => (Command::Go(Place::Town), say!("hint-town")),
            false => (Command::open(pages::pause()), say!("hint-menu")),
        };
        let unread = play
            .dialogue
            .has_more(&play.dialogue.leaf(self.world.format()));
        let own = match play.is_shut_out() {
            true => Keys::new().on(
                Key::Enter,
                say!("hint-town"),
                Intent::Do(Command::Go(Place::Town)),
            ),
            false => Keys::new().with(play.screen.bound(&play.scene), Intent::Screen),
        };
        own.when(unread, |keys| {
            keys.on(Key::SPACE, say!("hint-more"), Intent::TurnPage)
                .also(Key::PageDown, Intent::TurnPage)
        })
        .when(self.is_typing(), |keys| {
            keys.on(Key::Esc, say!("hint-undo"), Intent::DropTyping)
        })
        .on(Key::Esc, does, Intent::Do(back))
        .when(play.is_teaching() && !self.is_typing(), |keys| {
            keys.on(
                Key::Char('x'),
                say!("hint-no-lessons"),
                Intent::DismissTutor,
            )
        })
        .on(
            Key::Tab,
            say!("hint-notebook"),
            Intent::Do(Command::open(Notebook::default())),
        )
    }

    fn anywhere(&self, keys: Keys<Intent>) -> Keys<Intent> {
        let has_help = self.pages.last().is_none_or(|page| page.help().is_some());
        let help = || Intent::Do(Command::Help);
        keys.when(has_help, |keys| {
            keys.on(Key::Char('?'), say!("hint-help"), help())
                .also(Key::F1, help())
        })
        .when(!self.is_typing(), |keys| {
            keys.on(Key::Char('q'), say!("hint-quit"), Intent::Do(Command::Quit))
        })
    }

    pub(super) fn is_typing(&self) -> bool {
        self.field().is_some_and(Field::is_typing)
    }

    /// Does what `typed` does to a field, a menu or the dialogue, and returns what more it asks
    /// for.
    pub(super) fn press(&mut self, typed: Key) -> Command {
        let key = typed.as_hotkey();
        let before = self.last_key.replace(typed);
        // Under the notice that asks for more room, nothing that cannot be seen may happen.
        if !self.has_room() {
            return if key == Key::Char('q') {
                Command::Quit
            } else {
                Command::None
            };
        }
        let is_still = self.world.warning.take().is_none() && !self.is_moving();
        if let Some(play) = &mut self.world.play {
            play.calm();
        }
        if self.field().is_some_and(|field| field.claims(typed)) {
            self.edit(|field| field.edit(typed));
            return Command::None;
        }
        let takes_words = self.field().is_some_and(Field::takes_words);
        // The first letter of `KRW 5,000` was taken for a hotkey. The second shows that both are
        // text.
        if let (true, Some(Key::Char(first)), Key::Char(second)) = (takes_words, before, typed)
            && let letters = String::from_iter([first, second])
            && first.is_alphabetic()
            && second.is_alphabetic()
            && amount::begins_currency(&letters)
        {
            self.edit(|field| _ = field.insert(&letters));
            return Command::None;
        }
        // `h` begins "half", so beside an amount it is a letter.
        let arrow = key
            .as_arrow()
            .filter(|_| key != Key::Char('h') || !takes_words);
        let animating = self
            .playing()
            .is_some_and(|play| play.scene.playing.is_some());
        match self
            .keys()
            .message(key)
            .or_else(|| self.keys().message(arrow?))
        {
            Some(intent) => return self.follow(intent, is_still),
            None if animating => return self.follow(Intent::SkipAnimation, is_still),
            None if matches!(typed, Key::Char(letter) if letter != ' ')
                && self.field().is_some() =>
            {
                self.edit(|field| field.edit(typed));
            }
            // An input method has made one syllable of several hotkeys.
            None if key.is_hangul() => return Command::Warn(say!("keys-hangul")),
            None => {}
        }
        Command::None
    }

    fn has_room(&self) -> bool {
        layout::fits(self.world.size, layout::LEAST)
    }

    /// Pasted text only ever goes into a field.
    pub(super) fn paste(&mut self, text: &str) {
        if text.trim().is_empty() {
            return;
        }
        self.world.warning = Some(say!("paste-no-field"));
        if self.field().is_some() {
            // Of a paste that is too long, only the beginning comes this far.
            let mut fits = text.len() <= typed::LONGEST_LINE;
            self.edit(|field| fits = fits && field.paste(text));
            self.world.warning = match fits {
                true => text
                    .ends_with(['\r', '\n'])
                    .then(|| say!("paste-wants-enter")),
                false => Some(say!("paste-too-long", most = typed::LONGEST_LINE)),
            };
        }
    }

    /// `is_still` if the key has put no warning away and cut no effect short.
    fn screen_command(&mut self, key: Key, is_still: bool) -> Command {
        let Some((play, format)) = self.world.play_mut() else {
            return Command::None;
        };
        let is_confined =
            is_still && play.screen.keeps_to_stage() && !play.dialogue.is_reading(format);
        play.dialogue.relent();
        let command = play.screen.press(key, &play.scene);
        self.is_restaged = is_confined && matches!(command, Command::None);
        command
    }

    fn follow(&mut self, intent: Intent, is_still: bool) -> Command {
        match intent {
            Intent::Do(command) => return command,
            Intent::Page(key) => {
                return self
                    .pages
                    .last_mut()
                    .map_or(Command::None, |page| page.press(key, &self.world));
            }
            Intent::Screen(key) => return self.screen_command(key, is_still),
            Intent::Replay(control) => self.control_replay(control),
            Intent::DropTyping => self.edit(Field::revert),
            Intent::SkipAnimation => self.with_play(Play::skip),
            Intent::TurnPage => self.with_play(|play, format| play.dialogue.advance(format)),
            Intent::SkipText => self.with_play(|play, _| play.dialogue.skip()),
            Intent::DismissTutor => self.with_play(|play, _| {
                play.tutor = None;
                play.dialogue.clear();
            }),
        }
        Command::None
    }

    fn with_play(&mut self, change: impl FnOnce(&mut Play, Format)) {
        if let Some((play, format)) = self.world.play_mut() {
            change(play, format);
        }
    }
}
