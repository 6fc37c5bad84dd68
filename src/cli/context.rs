//! What every command is given: the store, the settings, and the means to speak to the player.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use super::environment::{self, Defaults};
use super::failure::Failure;
use crate::runtime::{self, Farewell, Launch, Start};
use crate::store::{Notice, Recording, Retrieved, Settings, Store};
use crate::text::ascii::in_ascii;
use crate::text::{Lang, Phrase, say};

/// The settings and the language are settled once, from the flags, the file and the environment.
pub struct Context {
    pub store: Store,
    /// With the flags applied.
    pub settings: Settings,
    /// What was wrong with the settings file.
    notices: Vec<Notice>,
    pub lang: Lang,
    pub ascii: bool,
    defaults: Defaults,
}

impl Context {
    pub fn new(store: Store, settings: Settings, notices: Vec<Notice>, defaults: Defaults) -> Self {
        let lang = settings.lang.unwrap_or(defaults.lang);
        let ascii = settings.ascii.unwrap_or(defaults.ascii);
        Self {
            store,
            settings,
            notices,
            lang,
            ascii,
            defaults,
        }
    }

    pub fn say(&self, phrase: impl Into<Phrase>) -> String {
        self.spelled(self.lang.say(&phrase.into()))
    }

    /// `text` as `--ascii` would have it printed.
    pub fn spelled(&self, text: String) -> String {
        if self.ascii { in_ascii(&text) } else { text }
    }

    /// Writes to standard error. If even that is closed, there is no one left to tell.
    pub fn warn(&self, phrase: impl Into<Phrase>) {
        let _ = writeln!(io::stderr(), "lastwon: {}", self.say(phrase));
    }

    /// The recording that an id or a path names, if it still plays as it did. Warns of any notice.
    pub fn checked_recording(&self, path: &Path) -> Result<Recording, Failure> {
        let Retrieved { recording, notice } = self.store.recording_at(path)?;
        recording.check()?;
        notice.into_iter().for_each(|notice| self.warn(notice));
        Ok(recording)
    }

    /// Hands over to the full screen.
    pub fn launch(&self, start: Start) -> Result<(), Failure> {
        if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return Err(Failure::Failed(say!("no-terminal")));
        }
        if let Some(name) = environment::dumb_terminal() {
            return Err(Failure::Failed(say!("dumb-terminal", name = name)));
        }
        let launch = Launch {
            store: self.store.clone(),
            settings: self.settings.clone(),
            notices: self.notices.clone(),
            lang: self.defaults.lang,
            ascii: self.defaults.ascii,
            start,
        };
        let Farewell { shared, loss } = runtime::play(launch).map_err(Failure::Report)?;
        if let Some(lines) = shared {
            // The window may have closed.
            let _ = writeln!(io::stdout(), "{}", self.spelled(lines));
        }
        if let Some(loss) = loss {
            self.warn(loss);
        }
        Ok(())
    }

    pub fn warn_of_notices(&self) {
        for notice in &self.notices {
            self.warn(notice.clone());
        }
    }
}
