//! Turns timed strokes into inputs, each key with how it arrived. Times are counted from the game's
//! start.

use std::mem;
use std::time::Duration;

use super::Input;
use super::burst::{self, Burst, Reading};
use super::clicks::Clicks;
use super::decoder::Decoder;
use super::repeats::Repeats;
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
    repeats: Repeats,
    clicks: Clicks,
    /// When the last key came, if it was Hangul.
    hangul: Option<Duration>,
    /// Until then, a key may be part of a paste.
    pasting_until: Duration,
    inputs: Vec<Input>,
}

impl Interpreter {
    pub fn at_launch() -> Self {
        Self {
            repeats: Repeats::at_launch(),
            ..Self::default()
        }
    }

    /// Takes the bytes of one read.
    pub fn read(&mut self, bytes: &[u8], now: Duration) {
        for stroke in self.decoder.read(bytes, now) {
            self.stroke(stroke, now);
        }
    }

    /// When [`Self::take`] will have more to give, if nothing else comes. At rest there is no such
    /// time.
    pub fn deadline(&self) -> Option<Duration> {
        // A burst may hold the repeat that would end the doubt.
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
            self.settle();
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
                    self.settle();
                    self.repeats = Repeats::default();
                }
            }
            Stroke::Click(position) => {
                self.end_burst();
                let arrival = self.clicks.click(position, now);
                self.tell(Input::Click(position, arrival));
            }
            Stroke::Wheel(key) => self.interrupt(Input::Key(key, Arrival::Pressed)),
            Stroke::Paste(text) => self.interrupt(Input::Paste(text)),
            Stroke::CutPaste(text) => {
                self.interrupt(Input::Paste(text));
                self.pasting_until = now + REST_OF_PASTE;
            }
            Stroke::PasteEnd => {
                if let Some(reading) = self.burst.finish_as_paste() {
                    self.follow(reading);
                }
                self.pasting_until = now;
            }
            // These say nothing of the keys around them.
            Stroke::Plain(input @ (Input::CursorAt(_) | Input::Redraw)) => self.inputs.push(input),
            Stroke::Plain(input) => self.interrupt(input),
        }
    }

    fn end_burst(&mut self) {
        if let Some(reading) = self.burst.finish() {
            self.follow(reading);
        }
    }

    fn follow(&mut self, reading: Reading) {
        let at = self.burst.heard;
        match reading {
            Reading::Key { key, times } => {
                // A run of one letter may be a paste. A run of Enter is one press, unless it may be
                // repeats.
                let is_press =
                    times == 1 || (key == Key::Enter && !self.repeats.could_be_down(key, at));
                self.key(
                    key,
                    if is_press {
                        Arrival::Pressed
                    } else {
                        Arrival::Unsure
                    },
                    at,
                );
                (1..times).for_each(|_| self.key(key, Arrival::Pressed, at));
            }
            Reading::Flushed { letter, by } => {
                // No input method keeps an ASCII letter back, so that may be a very short paste.
                let is_ascii = matches!(letter, Key::Char(letter) if letter.is_ascii());
                self.key(
                    letter,
                    if is_ascii {
                        Arrival::Unsure
                    } else {
                        Arrival::Pressed
                    },
                    at,
                );
                self.key(by, Arrival::WithLetter, at);
            }
            Reading::Pair(keys) => keys
                .into_iter()
                .for_each(|key| self.key(key, Arrival::Unsure, at)),
            Reading::Paste(text) => {
                self.tell(Input::Paste(text));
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

    /// `arrival` is what its bytes say. If they say only that it was pressed, its timing may say
    /// more.
    fn key(&mut self, key: Key, arrival: Arrival, at: Duration) {
        if !self.repeats.could_repeat(key, at) {
            self.settle();
        }
        let by_rhythm = self.repeats.press(key, at);
        let hangul = mem::replace(&mut self.hangul, key.is_hangul().then_some(at));
        let flushes = matches!(key, Key::Enter | Key::SPACE)
            && hangul.is_some_and(|then| at <= then + FLUSH_LAG);
        let arrival = match arrival {
            Arrival::Pressed | Arrival::WithLetter if at < self.pasting_until => Arrival::Unsure,
            Arrival::Pressed if flushes => Arrival::WithLetter,
            Arrival::Pressed => by_rhythm,
            known => known,
        };
        self.clicks = Clicks::default();
        self.inputs.push(Input::Key(key, arrival));
    }

    /// Something other than a key, after the keys that came before it.
    fn interrupt(&mut self, input: Input) {
        self.end_burst();
        self.tell(input);
    }

    fn tell(&mut self, input: Input) {
        self.settle();
        self.inputs.push(input);
    }

    fn settle(&mut self) {
        if self.repeats.settle() {
            self.inputs.push(Input::NotHeld);
        }
    }
}
