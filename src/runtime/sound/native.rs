//! Plays through the default device of macOS or Windows.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use color_eyre::eyre::Result;
use rodio::buffer::SamplesBuffer;
use rodio::{ChannelCount, DeviceSinkBuilder, SampleRate, cpal};

use super::queue::{LINGER, Queue};
use super::synth::{Clip, RATE};

const MONO: ChannelCount = ChannelCount::MIN;
const SAMPLE_RATE: SampleRate = SampleRate::new(RATE).unwrap();

/// Plays `first` and all that follows it, until there has been a silence.
pub fn play(first: Clip, queue: &Queue) -> Result<()> {
    let (report, failures) = mpsc::channel();
    // Left to itself, rodio would write its errors over the screen.
    let on_error = move |error: cpal::Error| {
        if error.kind() == cpal::ErrorKind::DeviceNotAvailable {
            let _ = report.send(error);
        }
    };
    let mut device = DeviceSinkBuilder::from_default_device()?
        .with_error_callback(on_error)
        .open_sink_or_fallback()?;
    device.log_on_drop(false);

    let mut closes = Instant::now();
    let mut next: Result<Clip, RecvTimeoutError> = Ok(first);
    while let Ok(clip) = next {
        if let Ok(error) = failures.try_recv() {
            return Err(error.into());
        }
        let samples = clip.whole();
        let length = Duration::from_secs(samples.len() as u64) / RATE;
        closes = closes.max(Instant::now() + length + LINGER);
        device
            .mixer()
            .add(SamplesBuffer::new(MONO, SAMPLE_RATE, samples));
        next = queue.wait_for(closes.saturating_duration_since(Instant::now()));
    }
    Ok(())
}
