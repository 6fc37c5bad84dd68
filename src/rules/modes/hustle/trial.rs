//! Plays a move on a copy of what the player sees, to find out what it would do.

use super::view::HustleView;
use crate::rules::action::HustleAction;
use crate::rules::chance::Streams;
use crate::rules::turn::Turn;
use crate::rules::{Refusal, Seed};

impl HustleView {
    /// How things would stand after `action`. Chance goes by `luck` and not by the run's streams,
    /// so nothing is given away.
    pub fn after(&self, action: HustleAction, luck: Seed) -> Result<Self, Refusal> {
        let mut view = self.clone();
        let mut streams = Streams::default();
        let mut turn = Turn::new(&mut view.purse, luck, &mut streams);
        view.game.play(&mut turn, action)?;
        Ok(view)
    }
}
