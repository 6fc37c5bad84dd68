//! Feats in words, and what a finished run has to say of them.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::content::{self, Described};
use super::starts;
use crate::rules::modes::hustle::content::{Content, Feat, Id, Unlock};
use crate::rules::modes::hustle::state::{Hustle, Item};
use crate::text::{Phrase, say};

/// How many are told of as near.
const NEAR: usize = 3;

/// Its story stands for what it does, and what it opens for its flavour.
pub fn feat(id: Id<Feat>, all: &Content) -> Described {
    let key = format!("hustle-feat-{}", all.feats[id].id);
    let opens = opened_by(id, all).map(|it| say!("feat-opens", name = it.name));
    Described {
        does: Phrase::of(&key, "story"),
        name: Phrase::new(key),
        flavour: opens.unwrap_or(say!("feat-opens-nothing")),
    }
}

pub fn opened_by(id: Id<Feat>, all: &Content) -> Option<Described> {
    Some(match all.feats[id].opens.as_ref()? {
        Unlock::Charm(name) => content::item(Item::Charm(all.charms.named(name)?), all),
        Unlock::Background(name) => starts::background(all.backgrounds.named(name)?, all),
    })
}

/// What to tell a player who wants something that `opener` opens.
pub fn how_to_open(opener: Id<Feat>, all: &Content) -> Phrase {
    let feat = feat(opener, all);
    say!("feat-locked", name = feat.name, story = feat.does)
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct FeatNews {
    /// Done in this run, and never before.
    pub new: Vec<Id<Feat>>,
    /// Still to do. Those that the run got furthest with come first, and then the easiest.
    pub near: Vec<Id<Feat>>,
}

impl FeatNews {
    /// `known` has the ids of the feats that other runs have done.
    pub fn of(game: &Hustle, known: &BTreeSet<String>) -> Self {
        if game.content.has_packs() {
            return Self::default();
        }
        let feats = &game.content.feats;
        let progress = |id: &Id<Feat>| 100 * game.chronicle.furthest(*id) / feats[*id].beats.len();
        let open = feats.ids().filter(|id| !known.contains(&feats[*id].id));
        let (new, mut near): (Vec<_>, Vec<_>) = open.partition(|id| progress(id) >= 100);
        near.sort_by_key(|id| Reverse(progress(id)));
        near.truncate(NEAR);
        Self { new, near }
    }
}

/// Its name, with how far the run got if it made a start.
pub fn with_progress(id: Id<Feat>, game: &Hustle) -> Phrase {
    let name = feat(id, &game.content).name;
    let whole = game.content.feats[id].beats.len();
    match game.chronicle.furthest(id) {
        0 => name,
        part => say!("feat-progress", name = name, part = part, whole = whole),
    }
}
