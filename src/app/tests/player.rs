//! A player for tests, with a window but no disk.

use std::time::Duration;

use ratatui::backend::TestBackend;
use ratatui::prelude::*;

use super::shot::Shot;
use crate::app::{App, Arrival, Automatic, Effect, Message, update, view};
use crate::rules::{Action, Mode, Run, Seed, Seen, Setup};
use crate::store::{Depth, Settings, UnfinishedCount};
use crate::text::Lang;
use crate::ui::Command;
use crate::ui::keys::Key;
use crate::ui::look::faults;
use crate::ui::motion::FOREVER;

pub struct Player {
    pub app: App,
    pub effects: Vec<Effect>,
}

impl Player {
    /// At the title menu, in English, at 80×24.
    pub fn new() -> Self {
        let settings = Settings::default();
        let automatic = Automatic {
            lang: Lang::En,
            depth: Depth::True,
            ascii: false,
        };
        let app = App::new(settings, automatic, Size::new(80, 24), Seed(1));
        Self {
            app,
            effects: Vec::new(),
        }
        .sent(Message::Title)
    }

    pub fn playing(mode: Mode, seed: u64) -> Self {
        Self::new()
            .sent(Message::Start(Setup::new(mode, Seed(seed))))
            .settled()
    }

    /// Takes up a run that was played without a screen.
    pub fn resuming(run: Run) -> Self {
        Self::new()
            .sent(Message::Opened(Box::new(run), Vec::new()))
            .settled()
    }

    /// In town on day 1.
    pub fn in_town(mode: Mode, seed: u64) -> Self {
        Self::playing(mode, seed).keys("y esc")
    }

    pub fn send(&mut self, message: Message) {
        let effects = update(&mut self.app, message);
        let shelved = effects.contains(&Effect::Shelve);
        self.effects.extend(effects);
        if shelved {
            self.send(Message::Counted(UnfinishedCount::Exactly(0)));
        }
    }

    pub fn sent(mut self, message: Message) -> Self {
        self.send(message);
        self
    }

    pub fn after(self, milliseconds: u64) -> Self {
        self.sent(Message::Tick(Duration::from_millis(milliseconds)))
    }

    /// Once nothing is moving.
    pub fn settled(self) -> Self {
        self.after(60_000).after(60_000)
    }

    /// Presses a key and lets no time pass.
    pub fn press(self, key: Key) -> Self {
        self.sent(Message::Key(key, Arrival::Pressed))
    }

    /// Presses keys, given by name or as text between spaces, and waits for the screen after each.
    pub fn keys(self, script: &str) -> Self {
        let keys = |word: &str| match word {
            "enter" => vec![Key::Enter],
            "esc" => vec![Key::Esc],
            "tab" => vec![Key::Tab],
            "up" => vec![Key::Up],
            "down" => vec![Key::Down],
            "left" => vec![Key::Left],
            "right" => vec![Key::Right],
            "space" => vec![Key::SPACE],
            "backspace" => vec![Key::Backspace],
            text => text.chars().map(Key::Char).collect(),
        };
        script
            .split_whitespace()
            .flat_map(keys)
            .fold(self, |player, key| player.press(key).settled())
    }

    /// Plays an action as if a screen had asked for it, and lets no time pass.
    pub fn act(mut self, action: Action) -> Self {
        self.app.execute(Command::Confirm(action));
        self.after(0)
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.app.settings().clone();
        change(&mut settings);
        self.app.execute(Command::Configure(settings));
    }

    pub fn speaking(mut self, lang: Lang) -> Self {
        self.configure(|settings| settings.lang = Some(lang));
        // A change of language starts the dialogue again, but must not move an animation on.
        if let Some(play) = &mut self.app.world.play {
            play.dialogue.tick(FOREVER);
        }
        self
    }

    pub fn seen(&self) -> Seen {
        self.app.run().unwrap().seen()
    }

    pub fn played(&self) -> u64 {
        self.app.run().unwrap().played()
    }

    pub fn shot(&mut self, width: u16, height: u16) -> Shot {
        self.send(Message::Resize(Size::new(width, height)));
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        faults::take();
        let clicks = view(&self.app, &mut terminal.get_frame());
        Shot {
            buffer: std::mem::take(terminal.current_buffer_mut()),
            clicks,
            faults: faults::take(),
        }
    }

    /// The screen as text, at the size it has now.
    pub fn screen(&mut self) -> String {
        let Size { width, height } = self.app.world.size;
        self.shot(width, height).text()
    }
}
