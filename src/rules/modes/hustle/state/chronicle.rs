//! What the run will be remembered by. No rule reads it.

use serde::{Deserialize, Serialize};

use crate::rules::modes::hustle::content::{Content, Feat, Id};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chronicle {
    /// For each feat, how many beats of its story have been played since it last began.
    pub beats: Vec<u8>,
    /// The most that there have ever been.
    pub furthest: Vec<u8>,
    /// Those that have had their collection, paid or not.
    pub stretches: Vec<StretchResult>,
    /// The one that is being played.
    pub current: StretchResult,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StretchResult {
    pub was_caught: bool,
    /// Of the last stretch, whether Baek's book was won.
    pub beat_boss: bool,
    pub is_paid: bool,
}

impl Chronicle {
    /// A run with packs does no feats, since a pack could hand them over.
    pub fn new(content: &Content) -> Self {
        let feats = content.feats.len() * usize::from(content.packs.is_empty());
        Self {
            beats: vec![0; feats],
            furthest: vec![0; feats],
            ..Self::default()
        }
    }

    pub fn furthest(&self, feat: Id<Feat>) -> usize {
        self.furthest.get(feat.index()).map_or(0, |it| (*it).into())
    }

    pub fn feats_done<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = Id<Feat>> + 'a {
        let is_done = |id: &Id<Feat>| self.furthest(*id) >= content.feats[*id].beats.len();
        content.feats.ids().filter(is_done)
    }
}
