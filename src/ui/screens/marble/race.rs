//! The match as it is shown, which follows the playback hop by hop.

use super::token::{SIDES, text_ink};
use crate::rules::Opponent;
use crate::rules::tables::marble::{
    LAPS, MarbleEvent, MarblePosition, MarbleView, Match, REPEATS, Side,
};
use crate::text::names;
use crate::ui::Stat;
use crate::ui::prelude::*;

pub struct Race {
    pub view: MarbleView,
    /// The length of each side's latest move.
    pub last_steps: [Option<u8>; 2],
}

impl Race {
    pub fn new(position: MarblePosition) -> Self {
        Self {
            view: Match::new(position, Opponent::Master).view(),
            last_steps: [None; 2],
        }
    }

    pub fn follow(&mut self, event: MarbleEvent) {
        let position = &mut self.view.position;
        match event {
            MarbleEvent::Moved { side, steps } => {
                position.turn = side;
                self.last_steps[side.index()] = Some(steps);
                self.view.times = 1;
            }
            MarbleEvent::Hopped { side, square } => {
                let token = &mut position.players[side.index()];
                token.square = square;
                token.laps += u8::from(square == 0);
            }
            // The hop on to square 0 has counted the lap.
            MarbleEvent::Lapped { .. } => {}
            MarbleEvent::Captured { side, .. } => position.players[side.index()].square = 0,
            MarbleEvent::Repeated { times } => self.view.times = times,
        }
    }

    pub fn is_between_people(&self) -> bool {
        self.view.opponent == Opponent::Human
    }

    pub fn name(&self, side: Side) -> Phrase {
        match side {
            _ if self.is_between_people() => say!("marble-player", number = side.index() + 1),
            Side::First => say!("marble-you"),
            Side::Second => say!("marble-rival"),
        }
    }

    pub fn stats(&self) -> Vec<Stat> {
        let mut stats = Vec::new();
        for side in SIDES {
            let lap = match self.view.position.token(side).laps {
                LAPS.. => say!("marble-home"),
                done => say!("marble-lap", lap = done + 1, laps = LAPS),
            };
            stats.push(Stat::new(self.name(side), lap));
        }
        if !self.is_between_people() {
            let level = names::opponent(self.view.opponent);
            stats.push(Stat::new(say!("marble-level"), level));
        }
        stats
    }

    /// What is happening while `event` is played back, or else how the race was won or drawn.
    pub fn commentary(&self, event: Option<MarbleEvent>) -> Option<(Phrase, Ink)> {
        let moves = |side, steps| {
            let words = say!("marble-moves", who = self.name(side), steps = steps);
            Some((words, text_ink(side)))
        };
        if let Some(side) = self.view.position.winner() {
            return Some((say!("marble-winner", who = self.name(side)), text_ink(side)));
        }
        match event {
            Some(MarbleEvent::Moved { side, steps }) => moves(side, steps),
            Some(MarbleEvent::Hopped { side, .. }) => moves(side, self.last_steps[side.index()]?),
            Some(MarbleEvent::Lapped { laps, .. }) => {
                Some((say!("marble-lap-done", laps = laps), Ink::Gold))
            }
            Some(MarbleEvent::Captured { .. }) => Some((say!("marble-caught"), Ink::Warn)),
            Some(MarbleEvent::Repeated { .. }) | None => {
                (self.view.times >= REPEATS).then(|| (say!("ending-drawn"), Ink::Warn))
            }
        }
    }
}
