//! The loop: wait for input or the next tick, update, draw.
//!
//! It blocks on one channel, so while nothing moves nothing wakes it.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use color_eyre::eyre::Result;

use super::disk::Disk;
use super::input::Input;
use super::platform;
use super::reviewer::Reviewer;
use super::sound::Speaker;
use super::terminal::{self, Tui};
use crate::app::{App, Effect, Message, update, view};
use crate::store::StoreError;
use crate::ui::widgets::Clicks;

pub const TICK: Duration = Duration::from_micros(16_667);
/// All the input that has arrived is taken before a frame is drawn, but a flood of it cannot hold
/// the frame off.
const MOST_INPUTS: usize = 4096;

pub struct EventLoop {
    pub app: App,
    pub disk: Disk,
    pub tui: Tui,
    pub reviewer: Reviewer,
    pub speaker: Speaker,
    /// Those of the last frame.
    pub clicks: Clicks,
    /// The last lines to share, for the shell.
    pub shared: Option<String>,
}

/// Whether the game goes on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Quit,
}

impl EventLoop {
    pub fn run(&mut self, inputs: &Receiver<Input>) -> Result<()> {
        let mut last_tick = Instant::now();
        loop {
            let is_moving = self.app.is_moving();
            let first = if is_moving {
                inputs.recv_timeout(TICK.saturating_sub(last_tick.elapsed()))
            } else {
                inputs.recv().map_err(RecvTimeoutError::from)
            };
            if matches!(first, Err(RecvTimeoutError::Disconnected)) {
                return Ok(());
            }
            let passed = last_tick.elapsed();
            last_tick = Instant::now();
            if is_moving {
                self.send(Message::Tick(passed));
            }
            for input in first.into_iter().chain(inputs.try_iter().take(MOST_INPUTS)) {
                if self.handle(input, inputs)? == Flow::Quit {
                    return Ok(());
                }
            }
            self.draw()?;
        }
    }

    pub fn draw(&mut self) -> Result<()> {
        self.tui.set_mouse(self.app.settings().mouse)?;
        self.tui
            .terminal
            .draw(|frame| self.clicks = view(&self.app, frame))?;
        Ok(())
    }

    /// Updates the app, and keeps doing so until its effects have all been done and answered.
    pub fn send(&mut self, message: Message) -> Flow {
        for effect in update(&mut self.app, message) {
            if effect == Effect::Quit {
                return Flow::Quit;
            }
            let answers = self
                .perform(effect)
                .unwrap_or_else(|error| vec![Message::Notice(error.into())]);
            for answer in answers {
                self.send(answer);
            }
        }
        Flow::Continue
    }

    fn perform(&mut self, effect: Effect) -> Result<Vec<Message>, StoreError> {
        match effect {
            Effect::Sound(tone) => self.speaker.play(tone, self.app.settings().volume),
            Effect::Hush => self.speaker.hush(),
            Effect::Share(lines) => {
                self.tui.copy(&lines);
                self.shared = Some(lines);
            }
            Effect::Review => {
                if let Some(recording) = self.disk.recording()? {
                    self.reviewer.begin(recording.clone());
                    return Ok(vec![Message::ReviewBegun(recording)]);
                }
            }
            effect => return self.disk.perform(&self.app, effect),
        }
        Ok(Vec::new())
    }

    pub fn retry_saving(&mut self) {
        for answer in self.disk.retry(&self.app) {
            self.send(answer);
        }
    }

    fn handle(&mut self, input: Input, inputs: &Receiver<Input>) -> Result<Flow> {
        let message = match input {
            Input::Key(key, arrival) => {
                self.retry_saving();
                Message::Key(key, arrival)
            }
            Input::NotHeld => Message::NotHeld,
            // What was under the pointer is gone once one click has been acted on.
            Input::Click(at, arrival) => match std::mem::take(&mut self.clicks).key_at(at) {
                Some(key) => return self.handle(Input::Key(key, arrival), inputs),
                None => return Ok(Flow::Continue),
            },
            Input::Paste(text) => Message::Paste(text),
            Input::CursorAt(position) if terminal::shows_wide_symbols(position) => {
                self.tui.measure()?;
                Message::WideSymbols
            }
            Input::CursorAt(_) => return Ok(Flow::Continue),
            Input::Redraw => Message::Resize(self.tui.measure()?),
            Input::Answered => {
                for answer in self.reviewer.take_answers() {
                    self.send(answer);
                }
                return Ok(Flow::Continue);
            }
            Input::SoundFailed => Message::SoundFailed,
            Input::Suspend(_) if !platform::can_stop() => return Ok(Flow::Continue),
            Input::Suspend(reach) => {
                self.tui.give_back();
                self.speaker.release_device();
                platform::stop(reach);
                return self.come_back(inputs);
            }
            Input::Resume => return self.come_back(inputs),
            Input::Quit => return Ok(Flow::Quit),
        };
        Ok(self.send(message))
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
        self.tui.take_again()?;
        let size = self.tui.measure()?;
        Ok(self.send(Message::Resize(size)))
    }
}
