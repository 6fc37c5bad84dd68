//! The Elm-style model: [`App`] is the whole state, [`update`] turns a [`Message`] into a new state
//! and some [`Effect`]s, and [`view`] draws it. None of them does any I/O; the runtime does.

mod bindings;
mod caution;
mod held;
mod message;
mod replay;
#[cfg(test)]
pub mod tests;
mod update;
mod view;

use jiff::tz::TimeZone;
use ratatui::layout::Size;

pub use self::message::{Arrival, Effect, Message};
use self::replay::Replay;
pub use self::update::update;
pub use self::view::view;
use crate::rules::{Run, Seed};
use crate::store::{Depth, Settings, UnfinishedCount};
use crate::text::hotkeys::Keymap;
use crate::text::{Lang, Phrase, say};
use crate::ui::keys::Key;
use crate::ui::look::{Look, Palette};
use crate::ui::{Keeping, Page, Play, World};

pub struct App {
    world: World,
    automatic: Automatic,
    /// Kept out of [`World`], so that nothing that draws can reach a hidden card.
    run: Option<Run>,
    /// Open over the run, bottom first. With no run, the first is the title menu.
    pages: Vec<Box<dyn Page>>,
    replay: Option<Replay>,
    /// The last key that was acted on, as it was typed.
    last_key: Option<Key>,
    /// Where that key was pressed, if it is being held.
    pressed_in: held::KeyOwner,
    withheld: Option<held::Withheld>,
    /// How many of the run's moves are known to be on disk.
    saved_moves: u64,
    effects: Vec<Effect>,
}

/// What suits this machine, for each setting that is left on "auto".
#[derive(Debug, Clone, Copy)]
pub struct Automatic {
    pub lang: Lang,
    pub depth: Depth,
    pub ascii: bool,
}

impl Automatic {
    fn look(self, settings: &Settings) -> Look {
        Look {
            lang: settings.lang.unwrap_or(self.lang),
            palette: Palette::new(settings.theme, settings.colours.unwrap_or(self.depth)),
            ascii: settings.ascii.unwrap_or(self.ascii),
            reduced_motion: settings.reduced_motion,
            own_keys: Some(settings.keymap).filter(|keymap| *keymap != Keymap::default()),
        }
    }
}

impl App {
    /// An app with nothing open. Its first message opens the title menu, a run or a replay.
    /// `seed` is that of the first run to be started.
    pub fn new(settings: Settings, automatic: Automatic, size: Size, seed: Seed) -> Self {
        let world = World {
            look: automatic.look(&settings),
            settings,
            size,
            seed,
            is_seed_chosen: false,
            packed: None,
            pack_shelf: Default::default(),
            play: None,
            zone: TimeZone::UTC,
            unfinished_count: UnfinishedCount::Exactly(0),
            unfinished: Vec::new(),
            records: Default::default(),
            ledger: None,
            coaching: None,
            warning: None,
            unsaved: None,
            replay_progress: None,
            is_offering_sound: false,
        };
        Self {
            world,
            automatic,
            run: None,
            pages: Vec::new(),
            replay: None,
            last_key: None,
            pressed_in: held::KeyOwner::default(),
            withheld: None,
            saved_moves: 0,
            effects: Vec::new(),
        }
    }

    /// The run to save.
    pub fn run(&self) -> Option<&Run> {
        self.run.as_ref()
    }

    /// What becomes of the moves of the run on screen, if there is one.
    fn keeping(&self) -> Option<Keeping> {
        Some(self.world.play.as_ref()?.scene.keeping)
    }

    pub fn settings(&self) -> &Settings {
        &self.world.settings
    }

    pub fn is_unsaved(&self) -> bool {
        self.world.unsaved.is_some()
    }

    /// What is lost if the game ends now, and why.
    pub fn loss(&self) -> Option<Phrase> {
        let why = self.world.unsaved.clone()?;
        let moves = self.run.as_ref()?.played() - self.saved_moves;
        Some(if moves == 0 {
            why
        } else {
            say!("moves-lost", why = why, moves = moves)
        })
    }

    /// Whether ticks are wanted. While nothing moves there are none.
    pub fn is_moving(&self) -> bool {
        let is_replaying = self.pages.is_empty() && self.replay.iter().any(Replay::is_running);
        is_replaying || self.world.play.as_ref().is_some_and(Play::is_moving)
    }
}
