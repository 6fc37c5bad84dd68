//! Which feat opens what.

use super::entries::{Background, Charm};
use super::feat::{Feat, Feats, Unlock};
use super::list::Id;
use super::reading::Content;

impl Feats {
    /// Whether the charm is opened by one of these.
    pub fn locks_charm(self, charm: Id<Charm>, content: &Content) -> bool {
        !self.is_empty() && content.charm_opener(charm).is_some_and(|it| self.has(it))
    }
}

impl Content {
    pub fn charm_opener(&self, charm: Id<Charm>) -> Option<Id<Feat>> {
        self.opener(&Unlock::Charm(self.charms[charm].id.clone()))
    }

    pub fn background_opener(&self, background: Id<Background>) -> Option<Id<Feat>> {
        self.opener(&Unlock::Background(self.backgrounds[background].id.clone()))
    }

    fn opener(&self, unlock: &Unlock) -> Option<Id<Feat>> {
        let opens = |id: &Id<Feat>| self.feats[*id].opens.as_ref() == Some(unlock);
        self.feats.ids().find(opens)
    }
}
