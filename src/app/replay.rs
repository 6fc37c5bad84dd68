//! Plays a recorded run back through the same door as a player, with pause, step and speed.

use std::time::Duration;

use super::App;
use crate::rules::Action;
use crate::text::{Phrase, say};
use crate::ui::keys::{Key, Keys};
use crate::ui::screens::Place;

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

pub enum Control {
    Pause,
    Step,
    Faster,
    Slower,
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

    pub fn pace(&self) -> f32 {
        PACES[self.pace]
    }

    pub fn keys(&self) -> Keys<Control> {
        Keys::new().when(!self.over, |keys| {
            keys.on(
                Key::SPACE,
                if self.paused {
                    say!("hint-play")
                } else {
                    say!("hint-pause")
                },
                Control::Pause,
            )
            .also(Key::Enter, Control::Pause)
            .on(Key::Right, say!("hint-step"), Control::Step)
            .group(
                say!("hint-speed"),
                [(Key::Up, Control::Faster), (Key::Down, Control::Slower)],
            )
        })
    }

    pub fn banner(&self) -> Phrase {
        match (self.over, self.paused) {
            (true, _) => say!("replay-over"),
            (_, true) => say!("replay-paused"),
            _ => say!("replay-running", pace = self.pace().to_string()),
        }
        .with("played", self.played)
        .with("moves", self.actions.len())
    }
}

impl App {
    pub(super) fn control_replay(&mut self, control: Control) {
        let Some(replay) = &mut self.replay else {
            return;
        };
        match control {
            Control::Pause => replay.paused ^= true,
            Control::Faster => replay.pace = (replay.pace + 1).min(PACES.len() - 1),
            Control::Slower => replay.pace = replay.pace.saturating_sub(1),
            Control::Step => {
                replay.paused = true;
                self.step_replay();
            }
        }
    }

    pub(super) fn run_replay(&mut self, passed: Duration) {
        let (Some(replay), Some((play, format))) = (&mut self.replay, self.world.play_mut()) else {
            return;
        };
        if !replay.is_running()
            || !self.pages.is_empty()
            || play.scene.playing.is_some()
            || play.dialogue.is_moving(format)
        {
            return;
        }
        replay.rested += passed;
        if replay.rested >= REST {
            replay.rested = Duration::ZERO;
            if play.dialogue.is_reading(format) {
                play.dialogue.advance(format)
            } else {
                self.step_replay()
            }
        }
    }

    fn step_replay(&mut self) {
        let (Some(replay), Some((play, format))) = (&mut self.replay, self.world.play_mut()) else {
            return;
        };
        play.skip(format);
        // The collector's scene may have an ending's behind it.
        for _ in 0..2 {
            play.dialogue.skip();
            play.skip(format);
        }
        let Some(action) = replay.actions.get(replay.played).cloned() else {
            replay.over = true;
            return;
        };
        replay.played += 1;
        if let Some(place) = Place::required(&play.scene.seen)
            .or(Place::of(&action))
            .filter(|place| *place != play.place)
        {
            play.go(place);
        }
        self.play(action);
    }
}
