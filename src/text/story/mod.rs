//! What the cast says. The dialogue box and line mode both read from here.

mod campaign;
mod cards;
mod free;
mod marble;
mod poker;
mod town;

use std::collections::HashMap;

use super::{Phrase, say};
use crate::rules::{Event, Seen, Table};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Speaker {
    Narrator,
    Lender,
    Collector,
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
    first: usize,
    said: HashMap<String, usize>,
}

impl WordingPicker {
    /// `salt` decides which wordings come first.
    pub fn new(salt: u64) -> Self {
        let mut wordings = Self::default();
        wordings.salt(salt);
        wordings
    }

    /// The same, for whatever has not been said yet.
    pub fn salt(&mut self, salt: u64) {
        self.first = usize::from(salt as u16);
    }

    pub fn pick(&mut self, speech: Speech) -> Speech {
        let take = self
            .said
            .entry(speech.phrase.key().to_owned())
            .or_insert(self.first);
        *take += 1;
        speech.speaker.says(speech.phrase.wording(*take))
    }
}

/// The lender's offer, which opens a story mode.
pub fn opening() -> Vec<Speech> {
    vec![Speaker::Lender.says(say!("story-offer", debt = crate::rules::town::OPENING_DEBT))]
}

/// What is said when `event` happens. `seen` is the run after the whole action.
pub fn speeches(event: &Event, seen: &Seen) -> Vec<Speech> {
    if let Some(own) = campaign::speeches(event, seen) {
        return own;
    }
    let tables = [
        cards::speech,
        poker::speech,
        marble::speech,
        free::farewell,
        free::speech,
    ];
    town::speeches(event, seen)
        .into_iter()
        .chain(tables.iter().filter_map(|speech| speech(event, seen)))
        .collect()
}

/// What the player should know before sleeping or staking again.
pub fn warnings(seen: &Seen) -> Vec<Phrase> {
    town::warnings(seen)
        .into_iter()
        .chain(campaign::warning(seen))
        .collect()
}
