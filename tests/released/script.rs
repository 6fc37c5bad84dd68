//! A script of the corpus. Line mode can play it as it stands:
//!
//! ```text
//! # --mode blackjack --seed 1
//! bet 1000 #5c1e
//! # saved here
//! stand #09ab
//! ```

use std::fmt;

const SAVED_HERE: &str = "# saved here";

/// Stands for a whole reply, so that the corpus stays small.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Digest(pub u16);

impl fmt::Debug for Digest {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "#{:04x}", self.0)
    }
}

pub struct Line {
    pub number: usize,
    pub command: String,
    /// `None` until a release has recorded its reply.
    pub digest: Option<Digest>,
}

pub struct Script {
    pub flags: String,
    pub lines: Vec<Line>,
    /// How many of the lines had been typed when the save was taken.
    saved_after: usize,
}

impl Script {
    pub fn read(text: &str) -> Self {
        let flags = text
            .lines()
            .next()
            .unwrap()
            .trim_start_matches("# ")
            .to_owned();
        let mut script = Self {
            flags,
            lines: Vec::new(),
            saved_after: 0,
        };
        for (line, number) in text.lines().zip(1..).skip(1) {
            if line == SAVED_HERE {
                script.saved_after = script.lines.len();
                continue;
            }
            let (command, digest) = line.split_once(" #").unwrap_or((line, ""));
            let digest = u16::from_str_radix(digest, 16).ok().map(Digest);
            script.lines.push(Line {
                number,
                command: command.to_owned(),
                digest,
            });
        }
        script
    }

    pub fn before_save(&self) -> &[Line] {
        &self.lines[..self.saved_after]
    }

    pub fn after_save(&self) -> &[Line] {
        &self.lines[self.saved_after..]
    }
}

impl fmt::Display for Script {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "# {}", self.flags)?;
        for (at, line) in self.lines.iter().enumerate() {
            if at == self.saved_after {
                writeln!(out, "{SAVED_HERE}")?;
            }
            writeln!(out, "{} {:?}", line.command, line.digest.unwrap())?;
        }
        Ok(())
    }
}
