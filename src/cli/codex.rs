//! `lastwon codex`: all of the Hustle's content, what each thing does, and what is still locked.

use std::collections::BTreeSet;
use std::io::{self, BufWriter, Write};

use serde::Serialize;
use strum::VariantArray;

use super::start::ContentArgs;
use super::{Context, Failure};
use crate::rules::modes::hustle::content::{Content, Feat, Id, Unlock};
use crate::rules::scoring::Rarity;
use crate::text::hustle::codex::{Entry, Kind, entries};
use crate::text::say;

#[derive(clap::Args)]
pub struct CodexArgs {
    #[command(flatten)]
    content: ContentArgs,
    #[arg(long)]
    pub json: bool,
}

/// How far the player has got.
struct Progress {
    feats: BTreeSet<String>,
    is_all_open: bool,
}

impl Progress {
    fn has_done(&self, feat: Id<Feat>, all: &Content) -> bool {
        self.feats.contains(&all.feats[feat].id)
    }

    fn is_locked(&self, entry: &Entry, all: &Content) -> bool {
        let can_be = entry.kind != Kind::Feat && !self.is_all_open;
        can_be && entry.feat.is_some_and(|feat| !self.has_done(feat, all))
    }
}

#[derive(Serialize)]
struct EntryJson<'a> {
    kind: &'static str,
    id: &'a str,
    name: String,
    description: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    rarity: Option<Rarity>,
    #[serde(skip_serializing_if = "Option::is_none")]
    price: Option<u32>,
    #[serde(flatten)]
    feat: Option<FeatJson<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum FeatJson<'a> {
    Itself { done: bool, opens: Option<&'a str> },
    Opening { opened_by: &'a str, locked: bool },
}

impl<'a> EntryJson<'a> {
    fn of(entry: &'a Entry, all: &'a Content, progress: &Progress, context: &Context) -> Self {
        let feat = entry.feat.map(|id| match entry.kind {
            Kind::Feat => FeatJson::Itself {
                done: progress.has_done(id, all),
                opens: all.feats[id].opens.as_ref().map(Unlock::id),
            },
            _ => FeatJson::Opening {
                opened_by: &all.feats[id].id,
                locked: progress.is_locked(entry, all),
            },
        });
        Self {
            kind: entry.kind.into(),
            id: &entry.id,
            name: context.lang.say(&entry.words.name),
            description: context.lang.say(&entry.words.does),
            rarity: entry.rarity(all),
            price: entry.price(all),
            feat,
        }
    }
}

pub fn run(args: &CodexArgs, context: &Context) -> Result<(), Failure> {
    let all = args.content.read()?;
    let progress = Progress {
        feats: context.store.peek_at_records().feats(),
        is_all_open: context.settings.unlock_all || all.has_packs(),
    };
    let groups = Vec::from_iter(Kind::VARIANTS.iter().map(|kind| entries(*kind, &all)));
    let mut out = BufWriter::new(io::stdout().lock());
    if args.json {
        let entries = groups.iter().flatten();
        let json = entries.map(|entry| EntryJson::of(entry, &all, &progress, context));
        serde_json::to_writer(&mut out, &Vec::from_iter(json))?;
        writeln!(out)?;
        return Ok(out.flush()?);
    }
    let title = say!("codex-title", edition = all.number().get());
    writeln!(out, "{}", context.say(title))?;
    for group in &groups {
        list(group, &all, &progress, context, &mut out)?;
    }
    Ok(out.flush()?)
}

/// Some `entries` of one kind, under its heading.
fn list(
    entries: &[Entry],
    all: &Content,
    progress: &Progress,
    context: &Context,
    out: &mut impl Write,
) -> io::Result<()> {
    if let Some(first) = entries.first() {
        writeln!(out, "\n{}", context.say(first.kind.heading()))?;
    }
    for entry in entries {
        write!(out, "  {}", context.say(entry.line(all)))?;
        if let Some(feat) = entry.feat
            && (entry.kind == Kind::Feat || progress.is_locked(entry, all))
            && let Some(standing) = entry.standing(progress.has_done(feat, all), all)
        {
            write!(out, " {}", context.say(standing))?;
        }
        writeln!(out)?;
    }
    Ok(())
}
