//! The Elm-style model: [`App`] is the whole state, [`update`] turns a [`Message`] into a new state
//! and some [`Effect`]s, and [`view`] draws it. None of them does any I/O; the runtime does.

mod arrival;
mod caution;
mod input;
mod message;
mod replay;
#[cfg(test)]
pub mod tests;
mod update;
mod view;

pub use arrival::Arrival;
use jiff::tz::TimeZone;
pub use message::{Effect, Message};
pub use update::update;
pub use view::view;

use crate::rules::{Run, Seed};
use crate::store::{Settings, UnfinishedCount};
use crate::text::{Lang, Phrase, say};
use crate::ui::draw::{Depth, Edition, Look, Palette, Size};
use crate::ui::keys::Key;
use crate::ui::{Page, World};

pub struct App {
    world: World,
    automatic: Automatic,
    /// Kept out of [`World`], so that nothing that draws can reach a hidden card.
    run: Option<Run>,
    /// Open over the run, bottom first. With no run, the first is the title menu.
    pages: Vec<Box<dyn Page>>,
    replay: Option<replay::Replay>,
    /// The last key that was acted on, as it was typed.
    last_key: Option<Key>,
    /// Where that key was pressed, if it is being held.
    pressed_in: arrival::Focus,
    withheld: Option<arrival::Withheld>,
    /// How many of the run's moves are known to be on disk.
    saved_moves: u64,
    effects: Vec<Effect>,
    /// Whether the last message changed the stage alone. Any other makes a new `edition`.
    is_restaged: bool,
    edition: Edition,
}

/// What the app is told of the machine that it starts on.
pub struct Surroundings {
    pub settings: Settings,
    pub automatic: Automatic,
    pub size: Size,
    /// The seed of the first run to be started.
    pub seed: Seed,
}

/// What suits this machine, for each setting that is left on "auto".
#[derive(Debug, Clone, Copy)]
pub struct Automatic {
    pub lang: Lang,
    pub depth: Depth,
    pub ascii: bool,
}

impl App {
    /// An app with nothing open. Its first message opens the title menu, a run or a replay.
    pub fn new(
        Surroundings {
            settings,
            automatic,
            size,
            seed,
        }: Surroundings,
    ) -> Self {
        let world = World {
            look: look(&settings, automatic),
            settings,
            size,
            seed,
            play: None,
            zone: TimeZone::UTC,
            waiting: UnfinishedCount::Exactly(0),
            unfinished: Vec::new(),
            records: Default::default(),
            ledger: None,
            warning: None,
            unsaved: None,
            banner: None,
        };
        Self {
            world,
            automatic,
            run: None,
            pages: Vec::new(),
            replay: None,
            last_key: None,
            pressed_in: arrival::Focus::default(),
            withheld: None,
            saved_moves: 0,
            effects: Vec::new(),
            is_restaged: false,
            edition: Edition::default(),
        }
    }

    /// The run to save.
    pub fn run(&self) -> Option<&Run> {
        self.run.as_ref()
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
        let playing = self
            .world
            .play
            .as_ref()
            .is_some_and(|play| play.is_moving(self.world.format()));
        playing
            || (self.pages.is_empty()
                && self.replay.as_ref().is_some_and(replay::Replay::is_running))
    }
}

fn look(settings: &Settings, automatic: Automatic) -> Look {
    Look {
        lang: settings.lang.unwrap_or(automatic.lang),
        palette: Palette::new(settings.theme, settings.colours.unwrap_or(automatic.depth)),
        ascii: settings.ascii.unwrap_or(automatic.ascii),
        calm: settings.reduced_motion,
    }
}
