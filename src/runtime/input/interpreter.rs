//! Turns timed strokes into inputs, each key with how it arrived. Times count from the launch.

use std::mem;
use std::time::Duration;

use super::Input;
use super::burst::{self, Burst, BurstKind};
use super::clicks::ClickCounter;
use super::decoder::Decoder;
use super::repeats::RepeatDetector;
use super::stroke::Stroke;
use crate::app::Arrival;
use crate::ui::keys::Key;

/// An input method may send a letter this long before the Enter that made it do so.
const FLUSH_LAG: Duration = Duration::from_millis(80);
/// For this long after a paste was cut, what looks like a key may be more of it.
const REST_OF_PASTE: Duration = Duration::from_secs(2);

#[derive(Debug, Default)]
pub struct Interpreter {
    decoder: Decoder,
    burst: Burst,
    repeats: RepeatDetector,
    clicks: ClickCounter,
    /// When the last key came, if it was Hangul.
    hangul_at: Option<Duration>,
    /// Until then, a key may be part of a paste.
    pasting_until: Duration,
    inputs: Vec<Input>,
}

impl Interpreter {
    pub fn at_launch() -> Self {
        Self {
            repeats: RepeatDetector::at_launch(),
            ..Self::default()
        }
    }

    /// Takes the bytes of one read.
    pub fn read(&mut self, bytes: &[u8], now: Duration) {
        for stroke in self.decoder.read(bytes, now) {
            self.stroke(stroke, now);
        }
    }

    /// When [`Self::take`] will have more to give, if nothing else comes. `None` at rest.
    pub fn deadline(&self) -> Option<Duration> {
        // A burst comes first: it may hold the repeat which shows that a key is held.
        let keys = self.burst.deadline().or(self.repeats.deadline());
        keys.into_iter().chain(self.decoder.deadline()).min()
    }

    /// All that is known by `now` of what the player meant.
    pub fn take(&mut self, now: Duration) -> Vec<Input> {
        let has_passed =
            |deadline: Option<Duration>| deadline.is_some_and(|deadline| deadline <= now);
        for stroke in self.decoder.expire(now) {
            self.stroke(stroke, now);
        }
        if has_passed(self.burst.deadline()) {
            self.end_burst();
        }
        if self.burst.deadline().is_none() && has_passed(self.repeats.deadline()) {
            self.resolve_doubt();
        }
        mem::take(&mut self.inputs)
    }

    pub fn stroke(&mut self, stroke: Stroke, now: Duration) {
        match stroke {
            Stroke::Key(key) => match burst::character(key) {
                Some(character) => self.burst.push(character, now),
                None => self.lone_key(key, Arrival::Pressed, now),
            },
            Stroke::AfterEsc(key) => self.lone_key(key, Arrival::AfterEsc, now),
            Stroke::Chord(key) => self.lone_key(key, Arrival::Chord, now),
            Stroke::Repeat(key) => self.lone_key(key, Arrival::Held, now),
            Stroke::Release(key) => {
                if self.burst.deadline().is_none() && self.repeats.is_let_go(key, now) {
                    self.resolve_doubt();
                    self.repeats = RepeatDetector::default();
                }
            }
            Stroke::Click(position) => {
                self.end_burst();
                let arrival = self.clicks.click(position, now);
                self.emit(Input::Click(position, arrival));
            }
            Stroke::Wheel(key) => self.interrupt(Input::Key(key, Arrival::Pressed)),
            Stroke::Paste(text) => self.interrupt(Input::Paste(text)),
            Stroke::CutPaste(text) => {
                self.interrupt(Input::Paste(text));
                self.pasting_until = now + REST_OF_PASTE;
            }
            Stroke::PasteEnd => {
                if let Some(kind) = self.burst.finish_as_paste() {
                    self.emit_burst(kind);
                }
                self.pasting_until = now;
            }
            // These say nothing of the keys around them.
            Stroke::Plain(input @ (Input::CursorAt(_) | Input::Redraw)) => self.inputs.push(input),
            Stroke::Plain(input) => self.interrupt(input),
        }
    }

    fn end_burst(&mut self) {
        if let Some(kind) = self.burst.finish() {
            self.emit_burst(kind);
        }
    }

    fn emit_burst(&mut self, kind: BurstKind) {
        let at = self.burst.last_at;
        match kind {
            BurstKind::Key { key, times } => {
                // A run of one letter may be a paste. A run of Enter is a press, or else repeats.
                let is_press =
                    times == 1 || (key == Key::Enter && !self.repeats.could_be_down(key, at));
                self.key(key, pressed_or_unsure(is_press), at);
                for _ in 1..times {
                    self.key(key, Arrival::Pressed, at);
                }
            }
            BurstKind::Flushed { letter, by } => {
                // No input method keeps an ASCII letter back, so that may be a very short paste.
                let is_ascii = matches!(letter, Key::Char(letter) if letter.is_ascii());
                self.key(letter, pressed_or_unsure(!is_ascii), at);
                self.key(by, Arrival::WithLetter, at);
            }
            BurstKind::Pair([first, second]) => {
                self.key(first, Arrival::Unsure, at);
                self.key(second, Arrival::Unsure, at);
            }
            BurstKind::Paste(text) => {
                self.emit(Input::Paste(text));
                // Pasted text can hold escape sequences and control characters, which end a burst.
                self.pasting_until = self.pasting_until.max(at + burst::GAP);
            }
        }
    }

    /// A key that is no part of a burst.
    fn lone_key(&mut self, key: Key, arrival: Arrival, at: Duration) {
        self.end_burst();
        self.key(key, arrival, at);
    }

    /// `arrival` is what the key's bytes say. If that is only `Pressed`, its timing may say more.
    fn key(&mut self, key: Key, arrival: Arrival, at: Duration) {
        if !self.repeats.could_repeat(key, at) {
            self.resolve_doubt();
        }
        let by_rhythm = self.repeats.press(key, at);
        let hangul_at = mem::replace(&mut self.hangul_at, key.is_hangul().then_some(at));
        let flushes = matches!(key, Key::Enter | Key::SPACE)
            && hangul_at.is_some_and(|then| at <= then + FLUSH_LAG);
        let arrival = match arrival {
            Arrival::Pressed | Arrival::WithLetter if at < self.pasting_until => Arrival::Unsure,
            Arrival::Pressed if flushes => Arrival::WithLetter,
            Arrival::Pressed => by_rhythm,
            known => known,
        };
        self.clicks = ClickCounter::default();
        self.inputs.push(Input::Key(key, arrival));
    }

    /// Something other than a key, after the keys that came before it.
    fn interrupt(&mut self, input: Input) {
        self.end_burst();
        self.emit(input);
    }

    fn emit(&mut self, input: Input) {
        self.resolve_doubt();
        self.inputs.push(input);
    }

    /// Takes the keys that came as [`Arrival::MaybeHeld`] for presses, if there were any.
    fn resolve_doubt(&mut self) {
        if self.repeats.resolve_doubt() {
            self.inputs.push(Input::NotHeld);
        }
    }
}

fn pressed_or_unsure(is_press: bool) -> Arrival {
    if is_press {
        Arrival::Pressed
    } else {
        Arrival::Unsure
    }
}
