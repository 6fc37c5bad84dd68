//! Runs of sounds that several screens have.

use std::iter;
use std::time::Duration;

use super::{Cue, Sound};

/// The player's pulse while the dealer looks up, from `begins` and for `length`.
pub fn heartbeats(begins: Duration, length: Duration) -> impl Iterator<Item = Cue> {
    const PULSE: Duration = Duration::from_millis(520);
    let beats = Sound::Heartbeat.every(PULSE, length);
    beats.map(move |beat| beat.tone.at(begins + beat.at))
}

/// Dice that are thrown together, and come to rest at `stops`.
pub fn dice(stops: &[Duration]) -> Vec<Cue> {
    let landings = stops.iter().map(|stop| Sound::Die.at(*stop));
    iter::once(Sound::Rattle.at_once())
        .chain(landings)
        .collect()
}

/// Reels that tick round until they stop at `stops`, each on a higher note than the last.
pub fn reels(stops: &[Duration]) -> Vec<Cue> {
    const TICKING: Duration = Duration::from_millis(85);
    let last = stops.last().copied().unwrap_or_default();
    let mut cues = vec![Sound::Lever.at_once()];
    cues.extend(Sound::Tick.every(TICKING, last).skip(1));
    for (step, stop) in stops.iter().enumerate() {
        cues.push(Sound::Reel.raised(step).at(*stop));
    }
    cues
}
