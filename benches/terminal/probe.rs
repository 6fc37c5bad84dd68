//! What can be measured of any program in a terminal. Wake-ups and memory are read from Linux's
//! `/proc`.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use color_eyre::eyre::{OptionExt, Result, bail};

use crate::window::{Chunk, GAP, Window, command};

pub const IDLE: Duration = Duration::from_secs(3);
/// A screen that stays as it is for this long has come to rest.
pub const STILL: Duration = Duration::from_millis(300);

/// What a program did while it had no input.
pub struct Idle {
    /// Context switches.
    pub wake_ups: u64,
    pub bytes: usize,
}

#[derive(Clone)]
pub struct Program {
    pub path: PathBuf,
    pub args: String,
    /// Words of its first frame.
    pub ready: &'static str,
}

impl Program {
    /// Starts it at 80x24, and tells how long its first frame took to arrive whole.
    pub fn start(&self, home: &Path) -> Result<(Window, Duration)> {
        let mut window = Window::open(command(&self.path, &self.args, home), 80, 24)?;
        while window.asked.elapsed() < Duration::from_secs(10) {
            for frame in window.listen(10 * GAP).chunk_by(is_same_frame) {
                if let Some(time) = window.show(frame)
                    && window.shows(self.ready)
                {
                    return Ok((window, time));
                }
            }
        }
        bail!(
            "{} never showed {:?}:\n{}",
            self.path.display(),
            self.ready,
            window.parser.screen().contents()
        )
    }
}

fn is_same_frame(chunk: &Chunk, next: &Chunk) -> bool {
    next.at - chunk.at < GAP
}

impl Window {
    /// Emulates `chunks`. Returns the time from the last key, or from the start, to the last chunk
    /// that changed the screen.
    pub fn show(&mut self, chunks: &[Chunk]) -> Option<Duration> {
        let mut picture = self.parser.screen().contents_formatted();
        let mut changed = None;
        for chunk in chunks {
            self.parser.process(&chunk.bytes);
            let next = self.parser.screen().contents_formatted();
            if next != picture {
                picture = next;
                changed = Some(chunk.at.saturating_duration_since(self.asked));
            }
        }
        changed
    }

    /// The time from a key to the end of the first frame that changes the screen, if one comes
    /// within `wait`.
    pub fn press(&mut self, key: &str, wait: Duration) -> Result<Option<Duration>> {
        self.send(key)?;
        let chunks = self.listen(wait);
        let frames: Vec<_> = chunks
            .chunk_by(is_same_frame)
            .filter_map(|frame| self.show(frame))
            .collect();
        Ok(frames.first().copied())
    }

    /// Waits until the screen stays as it is for `time`.
    pub fn settle(&mut self, time: Duration) -> Vec<Chunk> {
        let mut all = Vec::new();
        loop {
            let chunks = self.listen(time);
            let changed = self.show(&chunks);
            all.extend(chunks);
            if changed.is_none() {
                return all;
            }
        }
    }

    /// The figures of one line of `status`, for each of the program's threads.
    fn status(&self, label: &str) -> Result<Vec<u64>> {
        let process = self.child.process_id().ok_or_eyre("no process")?;
        let mut figures = Vec::new();
        for thread in fs::read_dir(format!("/proc/{process}/task"))? {
            let status = fs::read_to_string(thread?.path().join("status"))?;
            figures.extend(status.lines().filter_map(|line| figure_after(label, line)));
        }
        Ok(figures)
    }

    pub fn peak_mebibytes(&self) -> Result<f64> {
        let peaks = self.status("VmHWM:")?;
        let kibibytes = peaks.first().ok_or_eyre("the program has ended")?;
        Ok(*kibibytes as f64 / 1024.0)
    }

    /// Sends nothing for [`IDLE`].
    pub fn idle(&mut self) -> Result<Idle> {
        let before = self.context_switches()?;
        let chunks = self.listen(IDLE);
        Ok(Idle {
            wake_ups: self.context_switches()? - before,
            bytes: chunks.iter().map(|chunk| chunk.bytes.len()).sum(),
        })
    }

    fn context_switches(&self) -> Result<u64> {
        Ok(self.status("ctxt_switches:")?.iter().sum())
    }
}

fn figure_after(label: &str, line: &str) -> Option<u64> {
    let (_, rest) = line.split_once(label)?;
    rest.split_whitespace().next()?.parse().ok()
}

/// The most bytes that came within any one second.
pub fn busiest_second(chunks: &[Chunk]) -> usize {
    let from = |first: usize| {
        let second = chunks[first..]
            .iter()
            .take_while(|chunk| chunk.at - chunks[first].at < Duration::from_secs(1));
        second.map(|chunk| chunk.bytes.len()).sum()
    };
    (0..chunks.len()).map(from).max().unwrap_or(0)
}
