//! Turns the voices of `assets/sounds.toml` into samples.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use serde::Deserialize;

use crate::data::data_file;
use crate::store::Volume;
use crate::ui::motion::scatter;
use crate::ui::sound::{Sound, Tone};

/// Samples a second, in one channel.
pub const RATE: u32 = 44_100;

pub struct Synth(BTreeMap<Sound, Vec<Voice>>);

/// `assets/sounds.toml` says what each field does.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Voice {
    wave: Wave,
    hz: f32,
    to_hz: Option<f32>,
    at: Vec<Milliseconds>,
    length: Milliseconds,
    rise: Option<Milliseconds>,
    gain: f32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Wave {
    Sine,
    Triangle,
    Square,
    Noise,
}

#[derive(Clone, Copy, Deserialize)]
struct Milliseconds(u32);

impl Milliseconds {
    fn samples(self) -> usize {
        (self.0 * RATE / 1000) as usize
    }
}

impl Synth {
    pub fn new() -> Self {
        Self(data_file!("assets/sounds.toml").parse_toml())
    }

    pub fn clip(&self, tone: Tone, volume: Volume) -> Clip<'_> {
        let pitch = (f32::from(tone.semitones) / 12.0).exp2();
        let voices = self.0.get(&tone.sound).into_iter().flatten();
        let strikes = voices.flat_map(|voice| {
            voice.at.iter().map(move |at| Strike {
                voice,
                pitch,
                gain: voice.gain * volume.amplitude(),
                wait: at.samples(),
                age: 0,
                oscillator: Oscillator::default(),
            })
        });
        Clip(strikes.collect())
    }
}

/// What is left of one sound. Its samples, from −1 to 1, are made as they are wanted.
pub struct Clip<'a>(Vec<Strike<'a>>);

impl Clip<'_> {
    pub fn samples_left(&self) -> usize {
        let ends = self.0.iter().map(|strike| strike.wait + strike.left());
        ends.max().unwrap_or(0)
    }

    /// Adds its next samples to those of any other sounds.
    pub fn play_into(&mut self, samples: &mut [f32]) {
        for strike in &mut self.0 {
            let waited = strike.wait.min(samples.len());
            strike.wait -= waited;
            for sample in samples[waited..].iter_mut().take(strike.left()) {
                *sample += strike.next_sample();
            }
        }
    }

    #[cfg(any(test, target_os = "macos", windows))]
    pub fn whole(mut self) -> Vec<f32> {
        let mut samples = vec![0.0; self.samples_left()];
        self.play_into(&mut samples);
        samples
    }
}

/// A voice struck once.
struct Strike<'a> {
    voice: &'a Voice,
    /// What the voice's own frequency is multiplied by.
    pitch: f32,
    gain: f32,
    /// The samples of silence still to come before it.
    wait: usize,
    /// The samples that it has sounded for.
    age: usize,
    oscillator: Oscillator,
}

impl Strike<'_> {
    /// Any quicker would click.
    const SHARP_RISE: Milliseconds = Milliseconds(1);

    fn left(&self) -> usize {
        self.voice.length.samples() - self.age
    }

    fn next_sample(&mut self) -> f32 {
        let voice = self.voice;
        let length = voice.length.samples();
        let rise = voice.rise.unwrap_or(Self::SHARP_RISE).samples();
        let glide = voice.to_hz.map_or(0.0, |to_hz| to_hz - voice.hz);
        let progress = self.age as f32 / length as f32;
        let hz = self.pitch * (voice.hz + glide * progress);
        let loudness = if self.age < rise {
            self.age as f32 / rise as f32
        } else {
            (self.left() as f32 / (length - rise) as f32).powi(3)
        };
        self.age += 1;
        self.gain * loudness * self.oscillator.next(voice.wave, hz)
    }
}

#[derive(Default)]
struct Oscillator {
    /// How far through a cycle it is, from 0 to 1.
    phase: f32,
    cycles: u32,
}

impl Oscillator {
    fn next(&mut self, wave: Wave, hz: f32) -> f32 {
        self.phase += hz / RATE as f32;
        self.cycles += self.phase as u32;
        self.phase = self.phase.fract();
        let sine = (TAU * self.phase).sin();
        match wave {
            Wave::Sine => sine,
            Wave::Triangle => sine.asin() * 4.0 / TAU,
            // With its corners rounded, since sharp ones alias.
            Wave::Square => (3.0 * sine).clamp(-1.0, 1.0),
            // Each cycle has a height and a sign of its own, which leaves no pitch to hear.
            Wave::Noise => {
                let height = scatter(self.cycles, 0) as i32;
                sine * height as f32 / i32::MAX as f32
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().map(|it| it.abs()).fold(0.0, f32::max)
    }

    #[test]
    fn every_sound_can_be_heard_and_neither_clips_nor_clicks_nor_drags_on() {
        let synth = Synth::new();
        for &sound in Sound::VARIANTS {
            let clip = synth.clip(sound.into(), Volume::FULL).whole();
            let peak = peak(&clip);
            assert!((0.1..=1.0).contains(&peak), "{sound:?} peaks at {peak}");
            let ends = [clip[0], clip[clip.len() - 1]];
            assert!(ends.iter().all(|end| end.abs() < 0.001), "{sound:?}");
            assert!(clip.len() < 5 * RATE as usize / 2, "{sound:?}");
        }
    }

    #[test]
    fn a_sound_is_the_same_however_few_samples_are_asked_for_at_a_time() {
        let synth = Synth::new();
        let rattle = || synth.clip(Sound::Rattle.into(), Volume::FULL);
        let mut clip = rattle();
        let mut samples = vec![0.0; clip.samples_left()];
        for piece in samples.chunks_mut(441) {
            assert!(clip.samples_left() >= piece.len());
            clip.play_into(piece);
        }
        assert_eq!(clip.samples_left(), 0);
        assert_eq!(samples, rattle().whole());
    }

    #[test]
    fn five_steps_up_the_scale_is_twice_the_frequency() {
        let synth = Synth::new();
        let hz = |step| {
            let mut clip = synth.clip(Sound::Win.raised(step), Volume::FULL).whole();
            // Its first note.
            clip.truncate(Milliseconds(80).samples());
            let rises = clip.windows(2).filter(|it| it[0] < 0.0 && it[1] >= 0.0);
            rises.count() as f32 * RATE as f32 / clip.len() as f32
        };
        assert!((hz(0) - 784.0).abs() < 15.0, "{}", hz(0));
        assert!((hz(5) - 1568.0).abs() < 15.0, "{}", hz(5));
    }

    #[test]
    fn half_the_volume_is_a_quarter_of_the_amplitude() {
        let synth = Synth::new();
        let peak_at = |volume| peak(&synth.clip(Sound::Knock.into(), volume).whole());
        let half = Volume::read("50").unwrap();
        assert!((peak_at(half) / peak_at(Volume::FULL) - 0.25).abs() < 0.001);
    }
}
