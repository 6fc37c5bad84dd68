//! What the Hustle's records have opened. It is worked out from them each time, so it is exactly as
//! safe as they are.

use std::collections::BTreeSet;

use super::{Record, Records, Settings};
use crate::rules::modes::hustle::content::{Challenge, Content, Feats, Id, Tier};
use crate::rules::modes::hustle::{Edition, HustleStart};
use crate::rules::{Mode, Run, Setup, Won};

impl Records {
    /// Whether a Hustle has been played to an ending, won or lost.
    pub fn has_played_hustle(&self) -> bool {
        let mut modes = self.history.iter().map(|record| record.setup.mode);
        modes.any(|mode| mode == Mode::Hustle)
    }

    pub fn highest_hustle_tier_won(&self) -> Option<Id<Tier>> {
        let won = self.hustles_won().filter(|start| start.counts_for_tier());
        won.map(|start| start.tier).max()
    }

    /// Those of `content`'s that have been won, in any edition.
    pub fn challenges_won(&self, content: &Content) -> BTreeSet<Id<Challenge>> {
        let won = self.hustles_won().filter_map(|start| {
            let edition = Edition::from(start.edition);
            let won = edition.challenges.get(start.challenge?.index())?;
            content.challenges.named(&won.id)
        });
        won.collect()
    }

    /// The largest that has been paid after borrowing again.
    pub fn best_bill(&self) -> Option<Won> {
        self.without_packs().filter_map(|it| it.best_bill).max()
    }

    /// By their ids.
    pub fn feats(&self) -> BTreeSet<String> {
        feats_of(self.history.iter())
    }

    /// The same, as they were before `run` was recorded.
    pub fn feats_before(&self, run: &Run) -> BTreeSet<String> {
        let is_it = |it: &Record| it.setup == run.setup() && it.moves == run.played();
        let own = self.history.iter().rposition(is_it);
        feats_of(self.history.iter().take(own.unwrap_or(usize::MAX)))
    }

    /// The feats that still keep something locked.
    pub fn locks(&self, content: &Content, settings: &Settings) -> Feats {
        let done = self.feats();
        let is_locking = |id: &_| !settings.unlock_all && !done.contains(&content.feats[*id].id);
        content.feats.ids().filter(is_locking).collect()
    }

    /// `setup`, without the charms that are still locked. Packs come with everything open, so that
    /// a pack plays as its author saw it.
    pub fn with_locks(&self, mut setup: Setup, settings: &Settings) -> Setup {
        if let Some(start) = setup.hustle.as_mut().filter(|it| !it.has_packs) {
            start.undone = self.locks(&Edition::from(start.edition), settings);
        }
        setup
    }

    fn hustles_won(&self) -> impl Iterator<Item = HustleStart> {
        let won = self.without_packs().filter(|it| it.ending.is_win());
        won.filter_map(|record| record.setup.hustle)
    }
}

fn feats_of<'a>(records: impl Iterator<Item = &'a Record>) -> BTreeSet<String> {
    let ids: BTreeSet<&String> = records.flat_map(|record| &record.feats).collect();
    ids.into_iter().cloned().collect()
}
