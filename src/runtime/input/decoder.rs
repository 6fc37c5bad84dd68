//! Finds where each character, escape sequence and paste ends, however the bytes were cut or joined
//! on their way.
//!
//! crossterm's parser takes a read that ends in `ESC` for the Esc key and forgets it, so the `[D`
//! that follows is two letters; and it waits for ever for the end of a paste. Here a sequence that
//! has begun stays begun, and only a key that could not be part of it gets the player out.

use std::mem;
use std::time::Duration;

use super::sequence::{self, CSI_ENDINGS};
use super::stroke::Stroke;
use crate::text::typed::LONGEST_LINE;
use crate::ui::keys::Key;

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
const BELL: u8 = 0x07;
const PASTE_END: &[u8] = b"\x1b[201~";

/// An `ESC` that nothing follows within this time is the Esc key.
const ESC_WAIT: Duration = Duration::from_millis(35);
/// A paste that is silent for this long has lost its end.
const PASTE_WAIT: Duration = Duration::from_millis(250);
/// After this long, a byte that could be either is taken for a new key rather than the rest of a
/// sequence.
const STALE: Duration = Duration::from_secs(1);
/// No sequence that the game reads has more.
const MOST_PARAMETERS: usize = 32;

#[derive(Debug, Default)]
enum DecoderState {
    #[default]
    Ground,
    /// Part of a UTF-8 character.
    Character(Vec<u8>),
    Escape,
    /// After `ESC O`, with the parameters so far.
    Ss3(String),
    /// After `ESC [`, with the parameters so far.
    Csi(String),
    /// After `ESC [ [`, the Linux console's function keys.
    ConsoleKey,
    /// After `ESC [ M`.
    OldMouse(Vec<u8>),
    /// After `ESC ]`, `ESC P` or `ESC _`: the terminal's reply to a query from an earlier program.
    Reply,
    Paste(PasteBuffer),
}

/// How the `ESC` before the bytes being read has been interpreted.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Prefix {
    #[default]
    None,
    /// There is one more `ESC` than the character or sequence needs.
    Esc,
    /// The sequence's own `ESC` has been taken for the Esc key. The screen has changed since, so
    /// its key is dropped.
    Spent,
}

#[derive(Debug, Default)]
struct PasteBuffer {
    text: Vec<u8>,
    /// How much of [`PASTE_END`] has come.
    ending: usize,
}

impl PasteBuffer {
    /// Whether `byte` ends the paste.
    fn push(&mut self, byte: u8) -> bool {
        if byte != PASTE_END[self.ending] {
            self.text.extend(&PASTE_END[..mem::take(&mut self.ending)]);
        }
        if byte == PASTE_END[self.ending] {
            self.ending += 1;
        } else {
            self.text.push(byte);
        }
        // Enough is kept for it to be refused as too long.
        self.text.truncate(LONGEST_LINE + 1);
        self.ending == PASTE_END.len()
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.text).into_owned()
    }
}

#[derive(Debug, Default)]
pub struct Decoder {
    phase: DecoderState,
    prefix: Prefix,
    /// When the last bytes came.
    last_read_at: Duration,
    strokes: Vec<Stroke>,
}

impl Decoder {
    /// The strokes that the bytes of one read complete.
    pub fn read(&mut self, bytes: &[u8], now: Duration) -> Vec<Stroke> {
        let silence = now.saturating_sub(self.last_read_at);
        self.last_read_at = now;
        if self.is_new_key(bytes, silence) {
            self.abandon();
        }
        let mut previous = None;
        for &byte in bytes {
            let is_second_half_of_crlf = previous == Some(b'\r') && byte == b'\n';
            if !is_second_half_of_crlf {
                self.push(byte);
            }
            previous = Some(byte);
        }
        mem::take(&mut self.strokes)
    }

    /// When [`Self::expire`] will have a stroke to give, if no more bytes come.
    pub fn deadline(&self) -> Option<Duration> {
        match self.phase {
            DecoderState::Escape if self.prefix != Prefix::Spent => {
                Some(self.last_read_at + ESC_WAIT)
            }
            DecoderState::Paste(_) => Some(self.last_read_at + PASTE_WAIT),
            _ => None,
        }
    }

    /// The strokes that silence completes.
    pub fn expire(&mut self, now: Duration) -> Vec<Stroke> {
        if self.deadline().is_none_or(|deadline| now < deadline) {
            return Vec::new();
        }
        if let DecoderState::Paste(pasted) = &self.phase {
            let begun = &PASTE_END[..pasted.ending];
            self.abandon();
            for &byte in begun {
                self.push(byte);
            }
        } else {
            self.finish(None);
            self.strokes.push(Stroke::Key(Key::Esc));
            self.phase = DecoderState::Escape;
        }
        if matches!(self.phase, DecoderState::Escape) {
            self.prefix = Prefix::Spent;
        }
        mem::take(&mut self.strokes)
    }

    /// Whether `bytes` are a key that the player pressed, and not the late rest of a sequence.
    fn is_new_key(&self, bytes: &[u8], silence: Duration) -> bool {
        let is_one_character = str::from_utf8(bytes).is_ok_and(|text| text.chars().count() == 1);
        if !is_one_character || silence < ESC_WAIT {
            return false;
        }
        match (&self.phase, bytes[0]) {
            (DecoderState::Escape, b'P' | b'_') => self.prefix == Prefix::Spent,
            (DecoderState::Escape, b'O') => silence >= STALE,
            (DecoderState::Csi(_), byte @ b'@'..) => !CSI_ENDINGS.contains(&byte),
            (DecoderState::Reply, byte) => byte == b'q' || (silence >= STALE && byte != BELL),
            (DecoderState::Paste(_), byte) => byte == CTRL_C,
            _ => false,
        }
    }

    /// Gives up the unfinished character, sequence or paste.
    fn abandon(&mut self) {
        let stroke = match &self.phase {
            DecoderState::Paste(pasted) => Some(Stroke::CutPaste(pasted.text())),
            _ => None,
        };
        self.finish(stroke);
    }

    /// Ends the character or sequence, which meant `stroke`.
    fn finish(&mut self, stroke: Option<Stroke>) {
        self.phase = DecoderState::Ground;
        match (mem::take(&mut self.prefix), stroke) {
            (Prefix::Esc, Some(Stroke::Key(key))) => self.strokes.push(Stroke::AfterEsc(key)),
            (Prefix::Esc, stroke) => {
                self.strokes.push(Stroke::Key(Key::Esc));
                self.strokes.extend(stroke);
            }
            (
                Prefix::Spent,
                Some(Stroke::Key(_) | Stroke::Chord(_) | Stroke::Click(_) | Stroke::Wheel(_)),
            ) => {}
            (Prefix::None | Prefix::Spent, stroke) => self.strokes.extend(stroke),
        }
    }

    fn push(&mut self, byte: u8) {
        match (&mut self.phase, byte) {
            (DecoderState::Paste(pasted), _) => {
                if pasted.push(byte) {
                    let text = pasted.text();
                    self.finish(Some(Stroke::Paste(text)));
                }
            }

            (DecoderState::Ground, ESC) => self.phase = DecoderState::Escape,
            (DecoderState::Ground, ..0x80) => self.finish(sequence::character(char::from(byte))),
            (DecoderState::Ground, _) => self.phase = DecoderState::Character(vec![byte]),
            (DecoderState::Character(bytes), 0x80..0xc0) => {
                bytes.push(byte);
                match str::from_utf8(bytes).map(|text| text.chars().next()) {
                    Err(error) if error.error_len().is_none() => {}
                    letter => self.finish(letter.ok().flatten().and_then(sequence::character)),
                }
            }

            (DecoderState::Escape, _) => self.push_after_escape(byte),

            (DecoderState::Ss3(parameters) | DecoderState::Csi(parameters), b'0'..=b'?') => {
                parameters.push(char::from(byte));
                parameters.truncate(MOST_PARAMETERS);
            }
            (DecoderState::Ss3(parameters), b' '..=b'~') => {
                let stroke = sequence::ss3(parameters, byte);
                self.finish(stroke);
            }
            // rxvt ends a shifted key with `$`. Anywhere else, that is not the end.
            (DecoderState::Csi(parameters), b'$') if parameters.parse::<u8>().is_ok() => {
                self.finish(None)
            }
            (DecoderState::Csi(_), b' '..=b'/') => {}
            (DecoderState::Csi(parameters), b'@'..=b'~') => match (parameters.as_str(), byte) {
                ("", b'[') => self.phase = DecoderState::ConsoleKey,
                ("", b'M') => self.phase = DecoderState::OldMouse(Vec::new()),
                ("200", b'~') => self.phase = DecoderState::Paste(PasteBuffer::default()),
                (parameters, _) => {
                    let stroke = sequence::csi(parameters, byte);
                    self.finish(stroke);
                }
            },
            (DecoderState::ConsoleKey, b'@'..=b'~') => {
                self.finish((byte == b'A').then_some(Stroke::Key(Key::F1)))
            }
            // A coordinate too large for one byte comes as 0.
            (DecoderState::OldMouse(report), 0 | b' '..) => {
                report.push(byte);
                if let Ok(report) = report.as_slice().try_into() {
                    self.finish(sequence::old_mouse(report));
                }
            }

            (DecoderState::Reply, BELL) => self.finish(None),
            (DecoderState::Reply, ESC) => {
                self.finish(None);
                self.phase = DecoderState::Escape;
                self.prefix = Prefix::Spent;
            }
            (DecoderState::Reply, b' '..) => {}

            // The byte cannot belong to what has begun, so it begins something new.
            _ => {
                self.abandon();
                self.push(byte);
            }
        }
    }

    fn push_after_escape(&mut self, byte: u8) {
        match byte {
            b'[' => self.phase = DecoderState::Csi(String::new()),
            b'O' => self.phase = DecoderState::Ss3(String::new()),
            b']' | b'P' | b'_' => self.phase = DecoderState::Reply,
            // The end of a reply.
            b'\\' => self.finish(None),
            _ => {
                let was_spent = self.prefix == Prefix::Spent;
                self.finish(None);
                if !was_spent {
                    self.prefix = Prefix::Esc;
                }
                self.push(byte);
            }
        }
    }
}
