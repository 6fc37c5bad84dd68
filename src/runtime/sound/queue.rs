//! The sounds that have been asked for, as a device takes them.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::synth::{Clip, Synth};
use crate::store::Volume;
use crate::ui::sound::Tone;

/// How long a device stays open in silence, since one sound is soon followed by another.
pub const LINGER: Duration = Duration::from_millis(700);
/// A sound that a slow device has kept waiting for longer no longer goes with the picture.
const STALE: Duration = Duration::from_millis(300);

pub struct Request {
    tone: Tone,
    volume: Volume,
    made: Instant,
}

impl Request {
    pub fn new(tone: Tone, volume: Volume) -> Self {
        Self {
            tone,
            volume,
            made: Instant::now(),
        }
    }

    fn is_fresh(&self) -> bool {
        self.made.elapsed() < STALE
    }
}

pub struct Queue {
    requests: Receiver<Request>,
    synth: Synth,
}

impl Queue {
    pub fn new(requests: Receiver<Request>) -> Self {
        Self {
            requests,
            synth: Synth::new(),
        }
    }

    /// `None` once the speaker has been hushed.
    pub fn wait(&self) -> Option<Clip<'_>> {
        let request = self.requests.iter().find(Request::is_fresh)?;
        Some(self.synth.clip(request.tone, request.volume))
    }

    /// It is disconnected once the speaker has been hushed.
    pub fn wait_for(&self, patience: Duration) -> Result<Clip<'_>, RecvTimeoutError> {
        loop {
            let request = self.requests.recv_timeout(patience)?;
            if request.is_fresh() {
                return Ok(self.synth.clip(request.tone, request.volume));
            }
        }
    }
}
