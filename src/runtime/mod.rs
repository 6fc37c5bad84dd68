//! Runs the app in a terminal: input in, effects done, frames out.
//!
//! The main thread draws and then blocks on one channel, so while nothing moves nothing wakes it.

mod colours;
mod effects;
mod input;
pub mod painter;
mod platform;
mod terminal;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use color_eyre::eyre::Result;
use effects::Disk;
use input::Input;
pub use platform::survive_file_size_limit;
use terminal::Screen;

use crate::app::{App, Automatic, Message, Surroundings, view};
use crate::rules::{Seed, Setup};
use crate::store::{self, Notice, Opened, Retrieved, Settings, Store};
use crate::text::{Lang, Phrase};
use crate::ui::draw::Drawn;

pub const TICK: Duration = Duration::from_micros(16_667);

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
    New(Setup),
    Continue(Box<Opened>),
    Replay(Retrieved),
}

/// Whether the game goes on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Flow {
    Continue,
    Quit,
}

/// Returns what the player is to be told in the shell: that moves were lost, if any were.
pub fn play(
    Launch {
        store,
        settings,
        notices,
        lang,
        ascii,
        start,
    }: Launch,
) -> Result<Option<Phrase>> {
    let (sender, inputs) = mpsc::sync_channel(1024);
    // Signals are caught before the terminal is changed, so that none can leave it changed.
    let signals = platform::Signals::catch()?;
    let mut screen = Screen::open(settings.mouse)?;
    let would_draw_symbols_unasked = settings.ascii.is_none() && !ascii;
    if would_draw_symbols_unasked && let Some(cursor) = screen.probe_symbols()? {
        sender.send(Input::CursorAt(cursor))?;
    }
    let seed = if let Start::Title { seed: Some(seed) } = start {
        seed
    } else {
        store::fresh_seed()
    };
    let automatic = Automatic {
        lang,
        depth: colours::depth(),
        ascii,
    };
    let app = App::new(Surroundings {
        settings,
        automatic,
        size: screen.size(),
        seed,
    });
    let mut game = Game {
        app,
        disk: Disk::new(store),
        screen,
        drawn: Drawn::default(),
    };
    let opening = match start {
        Start::Title { .. } => vec![Message::Title],
        Start::New(setup) => vec![Message::Start(setup)],
        Start::Continue(opened) => game.disk.adopt(*opened),
        Start::Replay(retrieved) => game.disk.watch(retrieved),
    };
    for message in opening.into_iter().chain(
        notices
            .into_iter()
            .map(|notice| Message::Notice(notice.into())),
    ) {
        game.send(message);
    }
    // The first frame does not wait for the threads. What comes meanwhile waits for them.
    let outcome = game.draw().and_then(|()| {
        signals.forward(sender.clone())?;
        input::forward(sender)?;
        game.run(&inputs)
    });
    game.disk.retry(&mut game.app);
    // A window that has closed cannot be drawn on, and that is no failure.
    if !platform::has_hung_up() {
        outcome?;
    }
    Ok(game.app.loss())
}

struct Game {
    app: App,
    disk: Disk,
    screen: Screen,
    /// The last frame, for clicks.
    drawn: Drawn,
}

impl Game {
    fn run(&mut self, inputs: &Receiver<Input>) -> Result<()> {
        let mut ticked = Instant::now();
        loop {
            let moving = self.app.is_moving();
            let first = match moving {
                true => inputs.recv_timeout(TICK.saturating_sub(ticked.elapsed())),
                false => inputs.recv().map_err(RecvTimeoutError::from),
            };
            if matches!(first, Err(RecvTimeoutError::Disconnected)) {
                return Ok(());
            }
            let passed = std::mem::replace(&mut ticked, Instant::now()).elapsed();
            if moving {
                self.send(Message::Tick(passed));
            }
            // All that has arrived is taken before one frame is drawn, but a flood cannot hold the
            // frame off.
            for input in first.into_iter().chain(inputs.try_iter().take(4096)) {
                if self.handle(input, inputs)? == Flow::Quit {
                    return Ok(());
                }
            }
            self.draw()?;
        }
    }

    fn handle(&mut self, input: Input, inputs: &Receiver<Input>) -> Result<Flow> {
        let message = match input {
            Input::Key(key, arrival) => {
                self.disk.retry(&mut self.app);
                Some(Message::Key(key, arrival))
            }
            Input::NotHeld => Some(Message::NotHeld),
            Input::Click(position, arrival) => {
                // What was under the pointer is gone once one click has been acted on.
                let key = std::mem::take(&mut self.drawn).key_at(position);
                return key.map_or(Ok(Flow::Continue), |key| {
                    self.handle(Input::Key(key, arrival), inputs)
                });
            }
            Input::Paste(text) => Some(Message::Paste(text)),
            Input::CursorAt(position) if terminal::shows_wide_symbols(position) => {
                self.screen.measure();
                Some(Message::WideSymbols)
            }
            Input::CursorAt(_) => return Ok(Flow::Continue),
            Input::Redraw => Some(Message::Resize(self.screen.measure())),
            Input::Suspend(_) if !platform::can_stop() => return Ok(Flow::Continue),
            Input::Suspend(reach) => {
                self.screen.give_back();
                platform::stop(reach);
                return self.come_back(inputs);
            }
            Input::Resume => return self.come_back(inputs),
            Input::Quit => None,
        };
        Ok(message.map_or(Flow::Quit, |message| self.send(message)))
    }

    /// Takes the terminal again once it is ours. Doing so from the background would stop the game a
    /// second time, and then the shell's `kill` could not end it.
    fn come_back(&mut self, inputs: &Receiver<Input>) -> Result<Flow> {
        // No signal need come when a job that is running in the background is brought forward.
        while platform::is_in_background() {
            if matches!(
                inputs.recv_timeout(platform::GLANCE),
                Ok(Input::Quit) | Err(RecvTimeoutError::Disconnected)
            ) {
                return Ok(Flow::Quit);
            }
        }
        self.screen.take_again()?;
        let size = self.screen.measure();
        Ok(self.send(Message::Resize(size)))
    }

    fn send(&mut self, message: Message) -> Flow {
        self.disk.send(&mut self.app, message)
    }

    fn draw(&mut self) -> Result<()> {
        self.screen.set_mouse(self.app.settings().mouse)?;
        let last = std::mem::take(&mut self.drawn);
        self.drawn = self.screen.draw(|buffer| view(&self.app, buffer, last))?;
        Ok(())
    }
}
