//! Lines of input, with any line ending, in UTF-8 or marked UTF-16, and in bounded memory.

use std::io::{self, BufRead, ErrorKind};

use encoding_rs::{Decoder, UTF_8};

use crate::text::typed::LONGEST_LINE;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum InputLine {
    /// Bytes that were not text are replacement characters here.
    Text(String),
    TooLong,
}

pub struct LineReader<R> {
    input: R,
    /// Follows a byte-order mark, such as PowerShell's `>` writes. Unlike `encoding_rs_io`, it does
    /// not wait for three bytes to look for one, so a first line of one letter is answered.
    decoder: Decoder,
    /// What the last read brought.
    text: String,
    /// How many bytes of `text` have been used.
    taken: usize,
    /// Whether the rest of this line belongs to one that has been refused.
    skipping: bool,
    /// Whether the last letter was a carriage return, whose line feed then ends no second line.
    after_return: bool,
    /// A terminal can be read again after Ctrl-D, but the player has said that they are done.
    ended: bool,
}

impl<R: BufRead> LineReader<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            decoder: UTF_8.new_decoder(),
            text: String::new(),
            taken: 0,
            skipping: false,
            after_return: false,
            ended: false,
        }
    }

    /// `None` at the end of input. A line too long is reported as soon as it passes the limit.
    pub fn next(&mut self) -> io::Result<Option<InputLine>> {
        let mut line = String::new();
        let mut length = 0;
        while let Some(letter) = self.letter()? {
            let after_return = self.after_return;
            self.after_return = letter == '\r';
            match letter {
                '\n' if after_return => {}
                '\n' | '\r' if self.skipping => self.skipping = false,
                '\n' | '\r' => return Ok(Some(InputLine::Text(line))),
                _ if self.skipping => {}
                _ => {
                    length += self.units(letter);
                    if length > LONGEST_LINE {
                        self.skipping = true;
                        return Ok(Some(InputLine::TooLong));
                    }
                    line.push(letter);
                }
            }
        }
        Ok((!line.is_empty()).then_some(InputLine::Text(line)))
    }

    /// What `letter` counts toward the limit, which is on the input as it was written.
    fn units(&self, letter: char) -> usize {
        match letter {
            char::REPLACEMENT_CHARACTER => 1,
            _ if self.decoder.encoding() == UTF_8 => letter.len_utf8(),
            _ => letter.len_utf16(),
        }
    }

    fn letter(&mut self) -> io::Result<Option<char>> {
        while self.taken == self.text.len() && !self.ended {
            self.read_more()?;
        }
        let letter = self.text[self.taken..].chars().next();
        self.taken += letter.map_or(0, char::len_utf8);
        Ok(letter)
    }

    fn read_more(&mut self) -> io::Result<()> {
        let bytes = match self.input.fill_buf() {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            bytes => bytes?,
        };
        self.ended = bytes.is_empty();
        self.taken = 0;
        self.text.clear();
        let room = self.decoder.max_utf8_buffer_length(bytes.len());
        self.text.reserve(room.unwrap_or_default());
        // An odd byte at the end of UTF-16, as a shell's `echo >>` leaves, spoils no line.
        let reports_leftovers = self.ended && self.decoder.encoding() == UTF_8;
        let (_, read, _) = self
            .decoder
            .decode_to_string(bytes, &mut self.text, reports_leftovers);
        self.input.consume(read);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufReader, Read};

    use super::*;

    /// Read a byte at a time, so that every letter and mark is cut at every place.
    fn lines(bytes: &[u8]) -> Vec<InputLine> {
        let mut lines = LineReader::new(BufReader::with_capacity(1, bytes));
        std::iter::from_fn(|| lines.next().unwrap()).collect()
    }

    fn utf16(text: &str) -> Vec<u8> {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect()
    }

    fn text(text: &str) -> InputLine {
        InputLine::Text(text.to_owned())
    }

    /// A player who has typed nothing more yet.
    struct SilentInput;

    impl Read for SilentInput {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(ErrorKind::WouldBlock.into())
        }
    }

    #[test]
    fn a_short_first_line_is_answered_without_waiting_for_more() {
        for typed in ["y", ""] {
            let bytes = format!("{typed}\n");
            let mut lines = LineReader::new(BufReader::new(bytes.as_bytes().chain(SilentInput)));
            assert_eq!(lines.next().unwrap(), Some(text(typed)));
        }
    }

    #[test]
    fn letters_and_marks_may_come_in_pieces() {
        let expected = [text("예"), text("🎲 1")];
        assert_eq!(lines("\u{feff}예\r\n🎲 1".as_bytes()), expected);
        assert_eq!(lines(&utf16("예\r\n🎲 1")), expected);
    }

    #[test]
    fn a_cut_letter_spoils_the_last_line_but_an_odd_byte_after_utf16_does_not() {
        assert_eq!(lines(b"dice 1\xeb\xa7"), [text("dice 1\u{fffd}")]);
        assert_eq!(
            lines(&[utf16("yes"), b"\n".to_vec()].concat()),
            [text("yes")]
        );
    }

    #[test]
    fn the_limit_counts_the_units_of_the_input() {
        let is_refused = |bytes: &[u8]| lines(bytes) == [InputLine::TooLong];
        for extra in [0, 1] {
            let count = LONGEST_LINE + extra;
            assert_eq!(is_refused("1".repeat(count).as_bytes()), extra > 0);
            assert_eq!(
                is_refused("만".repeat(LONGEST_LINE / 3 + extra).as_bytes()),
                extra > 0
            );
            assert_eq!(is_refused(&utf16(&"만".repeat(count))), extra > 0);
            assert_eq!(is_refused(&vec![0xc0; count]), extra > 0);
        }
    }
}
