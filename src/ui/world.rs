//! All that the pages and the view may know.

use jiff::tz::TimeZone;
use ratatui::layout::Size;

use super::Play;
use super::look::Look;
use crate::rules::books::LedgerEntry;
use crate::rules::{Seed, Seen};
use crate::store::{ListedRun, Records, Settings, UnfinishedCount};
use crate::text::Phrase;

pub struct World {
    pub settings: Settings,
    pub look: Look,
    pub size: Size,
    pub play: Option<Play>,
    /// The seed that the next new run gets.
    pub seed: Seed,
    /// For the dates of `unfinished` and `records`.
    pub zone: TimeZone,
    pub waiting: UnfinishedCount,
    /// Read only when the list is opened.
    pub unfinished: Vec<ListedRun>,
    pub records: Records,
    /// The whole ledger of the run, while the notebook has it open.
    pub ledger: Option<Vec<LedgerEntry>>,
    /// Why the last key did nothing, or news from the disk. The next key clears it.
    pub warning: Option<Phrase>,
    /// Why the run is not on disk, for as long as it is not.
    pub unsaved: Option<Phrase>,
    /// How far a replay has got, while one is playing.
    pub replay_progress: Option<Phrase>,
}

impl World {
    /// The run on screen, if there is one.
    pub fn seen(&self) -> Option<&Seen> {
        Some(&self.play.as_ref()?.scene.seen)
    }
}
