//! Who speaks, and which of a line's wordings they use.

use std::collections::HashMap;

use crate::rules::Table;
use crate::text::{Phrase, say};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Speaker {
    Narrator,
    Lender,
    /// She lends to the lender, and to a player who borrows again.
    Chairwoman,
    Collector,
    /// She keeps the lottery shop.
    Lady,
    Teller,
    Pawnbroker,
    /// The old hand who teaches the campaign's first day.
    Regular,
    /// Whoever runs that table.
    Host(Table),
}

impl Speaker {
    /// The narrator has none.
    pub fn name(self) -> Option<Phrase> {
        match self {
            Self::Narrator => None,
            Self::Lender => Some(say!("speaker-lender")),
            Self::Chairwoman => Some(say!("speaker-chairwoman")),
            Self::Collector => Some(say!("speaker-collector")),
            Self::Lady => Some(say!("speaker-lady")),
            Self::Teller => Some(say!("speaker-teller")),
            Self::Pawnbroker => Some(say!("speaker-pawnbroker")),
            Self::Regular => Some(say!("speaker-regular")),
            Self::Host(table) => Some(Phrase::of("speaker", table.name())),
        }
    }

    pub fn says(self, phrase: Phrase) -> Speech {
        Speech {
            speaker: self,
            phrase,
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Speech {
    pub speaker: Speaker,
    pub phrase: Phrase,
}

/// Counts how often each thing has been said, so that every wording is used before any comes again.
#[derive(Debug, Clone, Default)]
pub struct WordingPicker {
    /// Where the count of a message starts.
    first: usize,
    /// The wording last used, by the message's key.
    said: HashMap<String, usize>,
}

impl WordingPicker {
    /// `salt` decides which wordings come first.
    pub fn new(salt: u64) -> Self {
        let mut picker = Self::default();
        picker.salt(salt);
        picker
    }

    /// Changes which wordings come first, for the messages that have not been said yet.
    pub fn salt(&mut self, salt: u64) {
        self.first = usize::from(salt as u16);
    }

    pub fn pick(&mut self, speech: Speech) -> Speech {
        let wording = self
            .said
            .entry(speech.phrase.key().to_owned())
            .or_insert(self.first);
        *wording += 1;
        speech.speaker.says(speech.phrase.wording(*wording))
    }
}
