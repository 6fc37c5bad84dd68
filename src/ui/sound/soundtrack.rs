//! Holds each sound back until the picture has reached it, so that none gives a result away.

use std::mem;
use std::time::Duration;

use super::{Cue, Sound, Tone};
use crate::rules::Percent;

#[derive(Debug, Default)]
pub struct Soundtrack {
    /// Those of the event that is being shown.
    waiting: Vec<Cue>,
    due: Vec<Tone>,
    has_knocked: bool,
    /// The risk that was last lined up. It is not followed while the sound is off.
    risk: Option<Percent>,
}

impl Soundtrack {
    /// When more time than this passes at once, the playback is being skipped.
    const LONGEST_FRAME: Duration = Duration::from_millis(500);

    /// Another event has begun to be shown.
    pub fn begin(&mut self, cues: Vec<Cue>) {
        self.waiting = cues;
        self.waiting.sort_by_key(|cue| cue.at);
    }

    /// That event has been shown for this long.
    pub fn reach(&mut self, elapsed: Duration) {
        let reached = self.waiting.extract_if(.., |cue| cue.at <= elapsed);
        self.due.extend(reached.map(|cue| cue.tone));
    }

    pub fn add(&mut self, sound: Sound) {
        self.due.push(sound.into());
    }

    /// Of all that has been skipped, only the last is heard.
    pub fn note_passed(&mut self, passed: Duration) {
        if passed > Self::LONGEST_FRAME {
            self.due = Vec::from_iter(self.due.pop());
        }
    }

    /// However much the collector has to say, he knocks once.
    pub fn knock(&mut self) {
        if !mem::replace(&mut self.has_knocked, true) {
            self.add(Sound::Knock);
        }
    }

    /// The player has made a move, which may bring the collector again.
    pub fn note_move(&mut self) {
        self.has_knocked = false;
    }

    /// The heart beats once each time that the player lines up a greater risk.
    pub fn note_risk(&mut self, risk: Percent) {
        if self.risk.is_some_and(|before| risk > before) {
            self.add(Sound::Heartbeat);
        }
        self.risk = Some(risk);
    }

    /// Drops all that has come due while the sound is off.
    pub fn mute(&mut self) {
        self.due.clear();
        self.risk = None;
    }

    /// What is to be heard now.
    pub fn take(&mut self) -> Vec<Tone> {
        self.due.dedup();
        mem::take(&mut self.due)
    }
}
