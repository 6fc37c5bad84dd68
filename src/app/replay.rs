//! A recorded run being played back, with pause, step and speed.

use std::time::Duration;

use crate::rules::Action;
use crate::text::hotkeys::Hotkey;
use crate::text::{Phrase, say};
use crate::ui::keys::{Key, Keys};

/// The rest after each move and each page, at normal speed.
const REST: Duration = Duration::from_millis(900);
const PACES: [f32; 6] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

pub struct Replay {
    actions: Vec<Action>,
    played: usize,
    paused: bool,
    /// An index into [`PACES`].
    pace: usize,
    rested: Duration,
    /// Whether the last move has been played and all that it led to has been told.
    over: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Control {
    Pause,
    Step,
    Faster,
    Slower,
    TakeOver,
}

impl Replay {
    pub fn new(actions: Vec<Action>) -> Self {
        Self {
            actions,
            played: 0,
            paused: false,
            pace: 1,
            rested: Duration::ZERO,
            over: false,
        }
    }

    pub fn is_running(&self) -> bool {
        !self.paused && !self.over
    }

    /// The moves so far.
    pub fn played(&self) -> &[Action] {
        &self.actions[..self.played]
    }

    pub fn pace(&self) -> f32 {
        PACES[self.pace]
    }

    pub fn keys(&self) -> Keys<Control> {
        Keys::new().when(!self.over, |keys| {
            keys.on(
                Hotkey::Pick,
                if self.paused {
                    say!("hint-play")
                } else {
                    say!("hint-pause")
                },
                Control::Pause,
            )
            .also(Key::Enter, Control::Pause)
            .on(Key::Right, say!("hint-step"), Control::Step)
            .on(Hotkey::TakeOver, say!("hint-take-over"), Control::TakeOver)
            .group(
                say!("hint-speed"),
                [(Key::Up, Control::Faster), (Key::Down, Control::Slower)],
            )
        })
    }

    pub fn update(&mut self, control: Control) {
        match control {
            Control::Pause => self.paused = !self.paused,
            Control::Step | Control::TakeOver => self.paused = true,
            Control::Faster => self.pace = (self.pace + 1).min(PACES.len() - 1),
            Control::Slower => self.pace = self.pace.saturating_sub(1),
        }
    }

    /// Lets time pass with the screen at rest, and says whether it is time to go on.
    pub fn rest(&mut self, passed: Duration) -> bool {
        self.rested += passed;
        if self.rested < REST {
            return false;
        }
        self.rested = Duration::ZERO;
        true
    }

    pub fn next_action(&mut self) -> Option<Action> {
        let action = self.actions.get(self.played).cloned();
        self.over = action.is_none();
        self.played += usize::from(action.is_some());
        action
    }

    pub fn progress(&self) -> Phrase {
        let state = if self.over {
            say!("replay-over")
        } else if self.paused {
            say!("replay-paused")
        } else {
            say!("replay-running", pace = self.pace().to_string())
        };
        state
            .with("played", self.played)
            .with("moves", self.actions.len())
    }
}
