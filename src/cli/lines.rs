//! Lines of input, with any line ending, in UTF-8 or marked UTF-16, and in bounded memory.

use std::io::{self, BufRead, Bytes};

use crate::text::typed::LONGEST_LINE;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Line {
    /// Bytes that were not text are replacement characters here.
    Text(String),
    TooLong,
}

/// Joins the two bytes of a UTF-16 unit.
type ByteOrder = fn([u8; 2]) -> u16;

pub struct Lines<R> {
    bytes: Bytes<R>,
    started: bool,
    /// A byte that was read to look for the mark of UTF-16, and was no part of one.
    unread: Option<u8>,
    /// Set when the input begins with the mark of UTF-16, as what PowerShell's `>` writes does.
    wide: Option<ByteOrder>,
    /// Whether the rest of this line belongs to one that has been refused.
    skipping: bool,
    /// Whether the last unit was a carriage return, whose line feed then ends no second line.
    returned: bool,
    ended: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            bytes: input.bytes(),
            started: false,
            unread: None,
            wide: None,
            skipping: false,
            returned: false,
            ended: false,
        }
    }

    /// `None` at the end of input. A line too long is reported as soon as it passes the limit.
    pub fn next(&mut self) -> io::Result<Option<Line>> {
        let mut units = Vec::new();
        while let Some(unit) = self.unit()? {
            let returned = std::mem::replace(&mut self.returned, unit == u16::from(b'\r'));
            match u8::try_from(unit) {
                Ok(b'\n') if returned => {}
                Ok(b'\n' | b'\r') if self.skipping => self.skipping = false,
                Ok(b'\n' | b'\r') => return Ok(Some(self.decode(&units))),
                _ if self.skipping => {}
                _ if units.len() == LONGEST_LINE => {
                    self.skipping = true;
                    return Ok(Some(Line::TooLong));
                }
                _ => units.push(unit),
            }
        }
        Ok((!units.is_empty()).then(|| self.decode(&units)))
    }

    fn decode(&self, units: &[u16]) -> Line {
        Line::Text(match self.wide {
            Some(_) => String::from_utf16_lossy(units),
            None => String::from_utf8_lossy(&units.iter().map(|unit| *unit as u8).collect::<Vec<_>>()).into_owned(),
        })
    }

    fn unit(&mut self) -> io::Result<Option<u16>> {
        let Some(first) = self.byte()? else { return Ok(None) };
        if !std::mem::replace(&mut self.started, true) && first >= 0xfe {
            self.unread = self.byte()?;
            self.wide = match (first, self.unread) {
                (0xff, Some(0xfe)) => Some(u16::from_le_bytes),
                (0xfe, Some(0xff)) => Some(u16::from_be_bytes),
                _ => None,
            };
        }
        match self.wide {
            Some(join) => Ok(self.byte()?.map(|second| join([first, second]))),
            None => Ok(Some(first.into())),
        }
    }

    fn byte(&mut self) -> io::Result<Option<u8>> {
        if self.unread.is_some() {
            return Ok(self.unread.take());
        }
        // A terminal can be read again after Ctrl-D, but the player has said that they are done.
        let byte = if self.ended { None } else { self.bytes.next().transpose()? };
        self.ended = byte.is_none();
        Ok(byte)
    }
}
