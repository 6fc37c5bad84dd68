//! All of the content as one list, for the codex on screen and on the command line.

use super::content::{self, Described};
use super::{feats, starts};
use crate::rules::modes::hustle::content::{Content, Feat, Id, List, Named};
use crate::rules::modes::hustle::state::{Doctoring, Item};
use crate::rules::scoring::{Rarity, Ware};
use crate::text::abilities::listed;
use crate::text::{Phrase, names, say};

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Charm,
    Trick,
    Mark,
    Favour,
    Boss,
    Job,
    Background,
    Tier,
    Challenge,
    Feat,
}

impl Kind {
    pub fn heading(self) -> Phrase {
        Phrase::of("codex-kind", self.into())
    }
}

#[derive(Debug, Clone)]
pub struct Entry {
    pub kind: Kind,
    pub id: String,
    pub words: Described,
    /// If the pawnshop sells it.
    pub item: Option<Item>,
    /// The one that opens it, or that it is.
    pub feat: Option<Id<Feat>>,
}

impl Entry {
    pub fn rarity(&self, all: &Content) -> Option<Rarity> {
        let Some(Item::Charm(id)) = self.item else {
            return None;
        };
        Some(all.charms[id].rarity)
    }

    /// In tips, before anything changes prices.
    pub fn price(&self, all: &Content) -> Option<u32> {
        Some(self.item?.usual_price(all))
    }

    /// "rare, 8 tips"
    pub fn tag(&self, all: &Content) -> Option<Phrase> {
        let rarity = self.rarity(all).map(names::rarity);
        listed(rarity.into_iter().chain(self.price(all).map(content::tips)))
    }

    /// Its name, its id, its price and what it does.
    pub fn line(&self, all: &Content) -> Phrase {
        let line = match self.tag(all) {
            Some(tag) => say!("codex-priced", price = tag),
            None => say!("codex-entry"),
        };
        line.with("name", self.words.name.clone())
            .with("id", self.id.as_str())
            .with("does", self.words.does.clone())
    }

    /// What there is to say of its feat, to a player who has done that or has not.
    pub fn standing(&self, is_done: bool, all: &Content) -> Option<Phrase> {
        let feat = self.feat?;
        Some(match (self.kind, is_done) {
            (Kind::Feat, true) => say!("feat-done", opens = self.words.flavour.clone()),
            (Kind::Feat, false) => self.words.flavour.clone(),
            (_, true) => say!("feat-opened-by", name = feats::feat(feat, all).name),
            (_, false) => feats::how_to_open(feat, all),
        })
    }
}

pub fn entries(kind: Kind, all: &Content) -> Vec<Entry> {
    match kind {
        Kind::Charm => for_sale(kind, Ware::Charm, all),
        Kind::Trick => for_sale(kind, Ware::Trick, all),
        Kind::Mark => for_sale(kind, Ware::Doctoring, all),
        Kind::Favour => for_sale(kind, Ware::Favour, all),
        Kind::Boss => entries_of(kind, &all.bosses, all, content::boss, |_| None),
        Kind::Job => entries_of(kind, &all.jobs, all, content::job, |_| None),
        Kind::Background => entries_of(kind, &all.backgrounds, all, starts::background, |id| {
            all.background_opener(id)
        }),
        Kind::Tier => entries_of(kind, &all.tiers, all, starts::tier, |_| None),
        Kind::Challenge => entries_of(kind, &all.challenges, all, starts::challenge, |_| None),
        Kind::Feat => entries_of(kind, &all.feats, all, feats::feat, Some),
    }
}

/// A plain doctoring is a rule and not content, so it is left out.
fn for_sale(kind: Kind, ware: Ware, all: &Content) -> Vec<Entry> {
    let mut entries = Vec::new();
    for item in Item::all(ware, all) {
        let feat = match item {
            Item::Charm(id) => all.charm_opener(id),
            Item::Trick(_) | Item::Favour(_) | Item::Doctoring(Doctoring::Mark(_)) => None,
            Item::Lesson(_) | Item::Doctoring(_) => continue,
        };
        entries.push(Entry {
            kind,
            id: item.name(all).to_owned(),
            words: content::item(item, all),
            item: Some(item),
            feat,
        });
    }
    entries
}

fn entries_of<T: Named>(
    kind: Kind,
    list: &List<T>,
    all: &Content,
    words: fn(Id<T>, &Content) -> Described,
    feat: impl Fn(Id<T>) -> Option<Id<Feat>>,
) -> Vec<Entry> {
    let entry = |id: Id<T>| Entry {
        kind,
        id: list[id].name().to_owned(),
        words: words(id, all),
        item: None,
        feat: feat(id),
    };
    list.ids().map(entry).collect()
}
