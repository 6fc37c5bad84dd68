//! Who speaks, and what they say.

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

    /// News, or a part of the story: it is never left out.
    pub fn says(self, phrase: Phrase) -> Speech {
        Speech {
            speaker: self,
            phrase: phrase.spoken(),
            is_remark: false,
        }
    }

    /// Something that the player can do without, and so is spared when it has gone stale.
    pub fn remarks(self, phrase: Phrase) -> Speech {
        Speech {
            is_remark: true,
            ..self.says(phrase)
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Speech {
    pub speaker: Speaker,
    pub phrase: Phrase,
    pub(super) is_remark: bool,
}

impl Speech {
    pub(super) fn worded(self, wording: usize) -> Self {
        Self {
            phrase: self.phrase.wording(wording),
            ..self
        }
    }
}
