//! All that the pages and the view may know.

use jiff::tz::TimeZone;
use ratatui::layout::Size;

use super::Play;
use super::look::Look;
use crate::coach::hustle::{Progress, Review};
use crate::rules::books::LedgerEntry;
use crate::rules::modes::hustle::Edition;
use crate::rules::modes::hustle::content::Feats;
use crate::rules::{Seed, Seen};
use crate::store::{ListedRun, PackShelf, Recording, Records, Settings, UnfinishedCount};
use crate::text::Phrase;

pub struct World {
    pub settings: Settings,
    pub look: Look,
    pub size: Size,
    pub play: Option<Play>,
    /// The seed that the next new run gets.
    pub seed: Seed,
    /// Whether the player chose it. Such a run is the same for everyone, with nothing locked.
    pub is_seed_chosen: bool,
    /// The content of the next Hustle, if any packs are on.
    pub packed: Option<Edition>,
    /// Read only when the list is opened.
    pub pack_shelf: PackShelf,
    /// For the dates of `unfinished` and `records`.
    pub zone: TimeZone,
    pub unfinished_count: UnfinishedCount,
    /// Read only when the list is opened.
    pub unfinished: Vec<ListedRun>,
    pub records: Records,
    /// The whole ledger of the run, while the notebook has it open.
    pub ledger: Option<Vec<LedgerEntry>>,
    pub coaching: Option<Coaching>,
    /// Why the last key did nothing, or news from the disk. The next key clears it.
    pub warning: Option<Phrase>,
    /// Why the run is not on disk, for as long as it is not.
    pub unsaved: Option<Phrase>,
    /// How far the replay has got, if this is one.
    pub replay_progress: Option<Phrase>,
    /// Whether the title menu says how to turn the sound on, as it does once.
    pub is_offering_sound: bool,
}

/// The review of the run on screen, or of the one that is being practised.
pub struct Coaching {
    pub recording: Recording,
    pub progress: Progress,
    /// `None` until it is done.
    pub review: Option<Review>,
}

impl Coaching {
    pub fn of(recording: Recording) -> Self {
        Self {
            recording,
            progress: Progress { done: 0, all: 0 },
            review: None,
        }
    }
}

impl World {
    /// What the next Hustle would be played with.
    pub fn content(&self) -> Edition {
        self.packed.clone().unwrap_or_else(Edition::newest)
    }

    /// The feats that would keep something from it.
    pub fn locks(&self) -> Feats {
        if self.is_seed_chosen || self.packed.is_some() {
            return Feats::NONE;
        }
        self.records.locks(&Edition::newest(), &self.settings)
    }

    /// The run on screen, if there is one.
    pub fn seen(&self) -> Option<&Seen> {
        Some(&self.play.as_ref()?.scene.seen)
    }
}
