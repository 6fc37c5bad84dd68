//! Plays a replay's moves through the same door as a player's.

use std::time::Duration;

use crate::app::App;
use crate::app::replay::Control;
use crate::store::Midway;
use crate::ui::Place;

impl App {
    pub(super) fn control_replay(&mut self, control: Control) {
        if let Some(replay) = &mut self.replay {
            replay.update(control);
        }
        match control {
            Control::Step => self.step_replay(),
            Control::TakeOver => self.take_over(),
            Control::Pause | Control::Faster | Control::Slower => {}
        }
    }

    fn take_over(&mut self) {
        if let Some((run, replay)) = self.run.take().zip(self.replay.take()) {
            let actions = replay.played().to_vec();
            self.practise(Midway { run, actions });
        }
    }

    pub(super) fn run_replay(&mut self, passed: Duration) {
        let (Some(replay), Some(play)) = (&mut self.replay, &mut self.world.play) else {
            return;
        };
        let is_busy = play.scene.playing.is_some() || play.dialogue.is_moving();
        if !replay.is_running() || !self.pages.is_empty() || is_busy || !replay.rest(passed) {
            return;
        }
        if play.dialogue.is_reading() {
            play.dialogue.advance();
        } else {
            self.step_replay();
        }
    }

    fn step_replay(&mut self) {
        let (Some(replay), Some(play)) = (&mut self.replay, &mut self.world.play) else {
            return;
        };
        play.skip();
        // The collector's scene may have an ending's behind it.
        for _ in 0..2 {
            play.dialogue.skip();
            play.skip();
        }
        let Some(action) = replay.next_action() else {
            return;
        };
        if let Some(place) = Place::required(&play.scene.seen).or(Place::of(&action))
            && place != play.place
        {
            play.go(place);
        }
        self.play(action);
    }
}
