//! `lastwon codex`: all of the Hustle's content, and what each thing does.

use std::io::{self, BufWriter, Write};

use serde::Serialize;

use super::args::CodexArgs;
use super::{Context, Failure};
use crate::rules::modes::hustle::Edition;
use crate::rules::modes::hustle::content::Content;
use crate::rules::modes::hustle::state::{Doctoring, Item};
use crate::rules::scoring::{Rarity, Ware};
use crate::text::hustle::content::{self, Described};
use crate::text::{Lang, Phrase, names, say};

#[derive(Clone, Copy, PartialEq, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
enum Kind {
    Charm,
    Trick,
    Mark,
    Favour,
    Boss,
    Job,
    Background,
    Tier,
}

#[derive(Serialize)]
struct Entry<'a> {
    kind: Kind,
    id: &'a str,
    name: String,
    description: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    rarity: Option<Rarity>,
    /// In tips, before anything changes prices.
    #[serde(skip_serializing_if = "Option::is_none")]
    price: Option<u32>,
}

impl<'a> Entry<'a> {
    fn new(kind: Kind, id: &'a str, words: &Described, lang: Lang) -> Self {
        Self {
            kind,
            id,
            name: lang.say(&words.name),
            description: lang.say(&words.does),
            rarity: None,
            price: None,
        }
    }

    /// `None` for a lesson or a plain doctoring, which are rules and not content.
    fn for_sale(item: Item, all: &'a Content, lang: Lang) -> Option<Self> {
        let words = content::item(item, all);
        let (kind, rarity) = match item {
            Item::Charm(id) => (Kind::Charm, Some(all.charms[id].rarity)),
            Item::Trick(_) => (Kind::Trick, None),
            Item::Doctoring(Doctoring::Mark(_)) => (Kind::Mark, None),
            Item::Favour(_) => (Kind::Favour, None),
            Item::Lesson(_) | Item::Doctoring(_) => return None,
        };
        Some(Self {
            rarity,
            price: Some(item.usual_price(all)),
            ..Self::new(kind, item.name(all), &words, lang)
        })
    }

    fn line(&self) -> Phrase {
        let price = self.price.map(content::tips);
        let phrase = match (self.rarity.map(names::rarity), price) {
            (Some(rarity), Some(price)) => say!("codex-charm", rarity = rarity, price = price),
            (None, Some(price)) => say!("codex-priced", price = price),
            (_, None) => say!("codex-entry"),
        };
        phrase
            .with("name", self.name.as_str())
            .with("id", self.id)
            .with("does", self.description.as_str())
    }
}

/// In the order of their kinds.
fn entries(all: &Content, lang: Lang) -> Vec<Entry<'_>> {
    let wares = [Ware::Charm, Ware::Trick, Ware::Doctoring, Ware::Favour];
    let items = wares.into_iter().flat_map(|ware| Item::all(ware, all));
    let mut entries = Vec::from_iter(items.filter_map(|item| Entry::for_sale(item, all, lang)));
    let mut add = |kind, id, words| entries.push(Entry::new(kind, id, &words, lang));
    for id in all.bosses.ids() {
        add(Kind::Boss, &all.bosses[id].id, content::boss(id, all));
    }
    for id in all.jobs.ids() {
        add(Kind::Job, &all.jobs[id].id, content::job(id, all));
    }
    for id in all.backgrounds.ids() {
        let words = content::background(id, all);
        add(Kind::Background, &all.backgrounds[id].id, words);
    }
    for id in all.tiers.ids() {
        add(Kind::Tier, &all.tiers[id].id, content::tier(id, all));
    }
    entries
}

pub fn run(args: &CodexArgs, context: &Context) -> Result<(), Failure> {
    let edition = args.edition.map_or_else(Edition::newest, Edition::from);
    let entries = entries(&edition, context.lang);
    let mut out = BufWriter::new(io::stdout().lock());
    if args.json {
        serde_json::to_writer(&mut out, &entries).map_err(io::Error::from)?;
        writeln!(out)?;
        return Ok(out.flush()?);
    }
    let title = say!("codex-title", edition = edition.number().get());
    writeln!(out, "{}", context.say(title))?;
    for group in entries.chunk_by(|one, next| one.kind == next.kind) {
        let heading = Phrase::of("codex-kind", group[0].kind.into());
        writeln!(out, "\n{}", context.say(heading))?;
        for entry in group {
            writeln!(out, "  {}", context.say(entry.line()))?;
        }
    }
    Ok(out.flush()?)
}
