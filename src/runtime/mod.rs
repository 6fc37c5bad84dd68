//! Runs the app in a terminal: input in, effects done, frames out.

pub mod backend;
mod colours;
mod disk;
mod event_loop;
mod input;
mod platform;
mod reviewer;
mod sound;
mod terminal;

use std::sync::mpsc;

use color_eyre::eyre::Result;

use self::disk::Disk;
use self::event_loop::EventLoop;
#[cfg(feature = "bench")]
pub use self::event_loop::TICK;
use self::input::Input;
pub use self::platform::survive_file_size_limit;
use self::reviewer::Reviewer;
use self::sound::Speaker;
use self::terminal::Tui;
use crate::app::{App, Automatic, Message};
use crate::rules::{Run, Seed};
use crate::store::{self, Midway, Notice, Opened, Retrieved, Settings, Store};
use crate::text::{Lang, Phrase};

pub struct Launch {
    pub store: Store,
    /// With the flags applied.
    pub settings: Settings,
    pub notices: Vec<Notice>,
    /// The language, and whether to keep to ASCII, where the settings leave it open.
    pub lang: Lang,
    pub ascii: bool,
    pub start: Start,
}

pub enum Start {
    /// `seed` is for the first run started from the menu.
    Title {
        seed: Option<Seed>,
    },
    /// A run before its first move.
    New(Box<Run>),
    Practice(Box<Midway>),
    Continue(Box<Opened>),
    Replay(Retrieved),
}

/// What the player is to be told in the shell.
pub struct Farewell {
    /// The lines to share of a run that ended.
    pub shared: Option<String>,
    /// That moves were lost, and why.
    pub loss: Option<Phrase>,
}

pub fn play(launch: Launch) -> Result<Farewell> {
    let (sender, inputs) = mpsc::sync_channel(1024);
    // Signals are caught before the terminal is changed, so that none can leave it changed.
    let signals = platform::Signals::catch()?;
    let mut tui = Tui::open(launch.settings.mouse)?;
    let would_draw_symbols_unasked = launch.settings.ascii.is_none() && !launch.ascii;
    if would_draw_symbols_unasked && let Some(cursor) = tui.probe_symbols()? {
        sender.send(Input::CursorAt(cursor))?;
    }
    let seed = store::fresh_seed();
    let automatic = Automatic {
        lang: launch.lang,
        depth: colours::depth(),
        ascii: launch.ascii,
    };
    let mut game = EventLoop {
        app: App::new(launch.settings, automatic, tui.measure()?, seed),
        disk: Disk::new(launch.store),
        tui,
        reviewer: Reviewer::new(sender.clone()),
        speaker: Speaker::new(sender.clone()),
        clicks: Default::default(),
        shared: None,
    };
    let opening = match launch.start {
        Start::Title { seed: None } => vec![Message::Title],
        Start::Title { seed: Some(seed) } => vec![Message::SeedChosen(seed), Message::Title],
        Start::New(run) => vec![
            Message::UsePacks(run.packed_content()),
            Message::Start(run.setup()),
        ],
        Start::Practice(position) => vec![Message::Practise(position)],
        Start::Continue(opened) => game.disk.adopt(*opened),
        Start::Replay(retrieved) => game.disk.watch(retrieved),
    };
    for message in disk::with_notices(opening, launch.notices) {
        game.send(message);
    }
    // The first frame does not wait for the threads. What comes meanwhile waits for them.
    let outcome = game.draw().and_then(|()| {
        signals.forward(sender.clone())?;
        input::forward(sender)?;
        game.run(&inputs)
    });
    game.retry_saving();
    // A window that has closed cannot be drawn on, and that is no failure.
    if !platform::has_hung_up() {
        outcome?;
    }
    Ok(Farewell {
        loss: game.app.loss(),
        shared: game.shared,
    })
}
