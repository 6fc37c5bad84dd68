//! The timing of a round's scoring: one beat for each firing. Additions come quicker and quicker,
//! and a multiplication is lingered on.

use std::time::Duration;

use crate::rules::modes::hustle::HustleEvent;
use crate::rules::modes::hustle::judge::Preview;
use crate::rules::scoring::Gain;
use crate::rules::{Percent, Won};
use crate::ui::sound::{self, Cue, Sound, Tone};

const FIRST_STEP: Duration = Duration::from_millis(200);
const QUICKEST_STEP: Duration = Duration::from_millis(50);
const MULTIPLYING_STEP: Duration = Duration::from_millis(330);
const QUICKENING: f32 = 0.88;
/// However many steps there are, they take no longer than this.
const ALL_STEPS: Duration = Duration::from_millis(3500);

/// A round that has been played.
#[derive(Debug, Clone, Copy)]
pub struct Show<'a> {
    pub preview: &'a Preview,
    pub end: RoundEnd,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RoundEnd {
    /// It has added this to the take.
    Won(Won),
    /// It has scored nothing, and has cost this much of the take.
    Lost(Won),
    Caught(Won),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Beat {
    Shape,
    Step(usize),
    Crowd,
    /// The dealer looks up.
    Suspense,
    Verdict,
}

impl<'a> Show<'a> {
    pub fn of(event: &'a HustleEvent) -> Option<Self> {
        let (preview, end) = match *event {
            HustleEvent::Settled {
                is_won: true,
                net,
                ref preview,
                ..
            } => (preview, RoundEnd::Won(net)),
            HustleEvent::Settled {
                net, ref preview, ..
            } => (preview, RoundEnd::Lost(-net)),
            HustleEvent::Caught {
                lost, ref preview, ..
            } => (preview, RoundEnd::Caught(lost)),
            _ => return None,
        };
        Some(Self { preview, end })
    }

    pub fn duration(self) -> Duration {
        self.beats().into_iter().map(|(_, length)| length).sum()
    }

    pub fn beat_at(self, mut elapsed: Duration) -> Beat {
        for (beat, length) in self.beats() {
            match elapsed.checked_sub(length) {
                Some(later) => elapsed = later,
                None => return beat,
            }
        }
        Beat::Verdict
    }

    /// A win is heard with its glow, once the show is over.
    pub fn cues(self) -> Vec<Cue> {
        let steps = &self.preview.steps;
        let mut cues = Vec::new();
        let mut begins = Duration::ZERO;
        for (beat, length) in self.beats() {
            match (beat, self.end) {
                (Beat::Shape, _) => cues.push(Sound::Tick.at(begins)),
                (Beat::Step(index), _) => {
                    cues.push(Tone::counting(steps[index].gain, index, steps.len()).at(begins));
                }
                (Beat::Crowd, _) => cues.push(Sound::Crowd.at(begins)),
                (Beat::Suspense, _) => cues.extend(sound::heartbeats(begins, length)),
                (Beat::Verdict, RoundEnd::Caught(_)) => cues.push(Sound::Caught.at(begins)),
                (Beat::Verdict, RoundEnd::Lost(Won::ZERO)) => cues.push(Sound::Loss.at(begins)),
                (Beat::Verdict, _) => {}
            }
            begins += length;
        }
        cues
    }

    /// Nothing before the verdict depends on whether the player is caught.
    fn beats(self) -> Vec<(Beat, Duration)> {
        let milliseconds = Duration::from_millis;
        let appraisal = self.preview.appraisal;
        if let RoundEnd::Lost(_) = self.end {
            return vec![(Beat::Verdict, milliseconds(300))];
        }
        let mut beats = vec![(Beat::Shape, milliseconds(220))];
        beats.extend(
            step_lengths(self.preview.steps.iter().map(|step| step.gain))
                .enumerate()
                .map(|(index, length)| (Beat::Step(index), length)),
        );
        if appraisal.crowd > Percent::ZERO {
            beats.push((Beat::Crowd, milliseconds(350)));
        }
        if appraisal.risk > Percent::ZERO {
            beats.push((
                Beat::Suspense,
                milliseconds(600 + 25 * u64::from(appraisal.risk.0.min(40))),
            ));
        }
        if let RoundEnd::Caught(_) = self.end {
            beats.push((Beat::Verdict, milliseconds(1400)));
        }
        beats
    }
}

fn step_lengths(gains: impl Iterator<Item = Gain>) -> impl Iterator<Item = Duration> {
    let length = |(gain, index)| match gain {
        Gain::Times(_) => MULTIPLYING_STEP,
        Gain::Chips(_) | Gain::Mult(_) => FIRST_STEP
            .mul_f32(QUICKENING.powi(index))
            .max(QUICKEST_STEP),
    };
    let lengths: Vec<_> = gains.zip(0..).map(length).collect();
    let all: Duration = lengths.iter().sum();
    let squeeze = ALL_STEPS.div_duration_f32(all.max(ALL_STEPS));
    lengths
        .into_iter()
        .map(move |length| length.mul_f32(squeeze))
}

#[cfg(test)]
mod tests {
    use std::iter::repeat_n;

    use super::*;

    #[test]
    fn additions_quicken_a_multiplication_lingers_and_the_whole_never_drags_on() {
        for count in [1, 5, 30, 400] {
            let gains = repeat_n(Gain::Chips(5), count).chain([Gain::Times(200)]);
            let lengths: Vec<_> = step_lengths(gains).collect();
            assert!(lengths[..count].is_sorted_by(|earlier, later| earlier >= later));
            assert!(lengths[count] > lengths[0]);
            let all: Duration = lengths.iter().sum();
            assert!(
                all < ALL_STEPS + Duration::from_millis(5),
                "{count}: {all:?}"
            );
        }
    }
}
