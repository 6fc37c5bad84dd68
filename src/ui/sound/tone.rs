//! The sounds, their pitches, and their places in time.

use std::time::Duration;

use serde::Deserialize;

use crate::rules::scoring::Gain;
use crate::ui::motion::Thrill;

/// The name of a sound in `assets/sounds.toml`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Sound {
    Rattle,
    Die,
    Lever,
    Tick,
    Reel,
    Card,
    Ball,
    Count,
    Multiply,
    Crowd,
    Heartbeat,
    Caught,
    Knock,
    Coin,
    Loss,
    Sting,
    Win,
    BigWin,
    Jackpot,
    Triumph,
    Defeat,
}

/// A sound at a pitch.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tone {
    pub sound: Sound,
    /// How far above its own pitch it is played.
    pub semitones: u8,
}

/// A tone, so long after an event has begun to be shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cue {
    pub at: Duration,
    pub tone: Tone,
}

/// The pentatonic scale, in which any two notes go together.
const SCALE: [u8; 5] = [0, 2, 4, 7, 9];
/// Three octaves up. Any higher would be shrill.
const HIGHEST_STEP: usize = 3 * SCALE.len();

impl Sound {
    pub fn at(self, at: Duration) -> Cue {
        Tone::from(self).at(at)
    }

    pub fn at_once(self) -> Cue {
        self.at(Duration::ZERO)
    }

    /// Again and again, for as long as `length`.
    pub fn every(self, gap: Duration, length: Duration) -> impl Iterator<Item = Cue> {
        (0..)
            .map(move |count| self.at(gap * count))
            .take_while(move |cue| cue.at < length)
    }

    /// So many notes up the scale.
    pub fn raised(self, step: usize) -> Tone {
        let step = step.min(HIGHEST_STEP);
        let octaves = (step / SCALE.len()) as u8;
        Tone {
            sound: self,
            semitones: 12 * octaves + SCALE[step % SCALE.len()],
        }
    }
}

impl Tone {
    /// Step `index` of `steps` in the counting of a score. A long count climbs more slowly, so that
    /// it is still rising at its end.
    pub fn counting(gain: Gain, index: usize, steps: usize) -> Self {
        let sound = match gain {
            Gain::Chips(_) | Gain::Mult(_) => Sound::Count,
            Gain::Times(_) => Sound::Multiply,
        };
        sound.raised(index * HIGHEST_STEP / steps.max(HIGHEST_STEP))
    }

    pub fn at(self, at: Duration) -> Cue {
        Cue { at, tone: self }
    }
}

impl From<Sound> for Tone {
    fn from(sound: Sound) -> Self {
        sound.raised(0)
    }
}

impl From<Thrill> for Sound {
    fn from(thrill: Thrill) -> Self {
        match thrill {
            Thrill::Sting => Self::Sting,
            Thrill::Loss => Self::Loss,
            Thrill::Win => Self::Win,
            Thrill::Big => Self::BigWin,
            Thrill::Jackpot => Self::Jackpot,
        }
    }
}
