//! `lastwon pack`: starts a pack, or checks one.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use strum::VariantArray;

use super::{Context, Failure};
use crate::rules::modes::hustle::Edition;
use crate::rules::modes::hustle::content::pack::Mistake;
use crate::store::{self, StoreError};
use crate::text::hustle::codex::{Entry, Kind, entries};
use crate::text::hustle::{pack_mistakes, pack_notes};
use crate::text::{say, typed};

macro_rules! example {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../assets/pack/", $name)))),*]
    };
}

const EXAMPLE: [(&str, &str); 4] = example!["charms.toml", "challenges.toml", "en.ftl", "ko.ftl"];

#[derive(clap::Subcommand)]
pub enum PackCommand {
    New {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    Check {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
}

pub fn run(command: &PackCommand, context: &Context) -> Result<(), Failure> {
    match command {
        PackCommand::New { folder } => write_example(folder, context),
        PackCommand::Check { folder } => check(folder, context),
    }
}

fn write_example(folder: &Path, context: &Context) -> Result<(), Failure> {
    if fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(Failure::Failed(say!(
            "pack-occupied",
            folder = typed::clean_os(folder)
        )));
    }
    fs::create_dir_all(folder).map_err(StoreError::writing(folder))?;
    for (name, text) in EXAMPLE {
        let path = folder.join(name);
        fs::write(&path, text).map_err(StoreError::writing(&path))?;
    }
    let written = context.say(say!("pack-written", folder = typed::clean_os(folder)));
    Ok(writeln!(io::stdout(), "{written}")?)
}

/// A sound pack's entries are listed as the game describes them, for the author to compare with
/// what they meant.
fn check(folder: &Path, context: &Context) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    let edition = Edition::newest();
    let content = match store::read_pack(folder, &edition) {
        Ok(content) => content,
        Err(mistakes) => {
            // The status tells a script, even if nobody reads on.
            let _ = list_mistakes(folder, &mistakes, context, &mut out);
            return Err(Failure::Told);
        }
    };
    writeln!(
        out,
        "{}",
        context.say(say!("pack-sound", folder = typed::clean_os(folder)))
    )?;
    for &kind in Kind::VARIANTS {
        let usual = entries(kind, &edition);
        let is_usual = |entry: &Entry| usual.iter().any(|it| it.words == entry.words);
        let mut changed = entries(kind, &content);
        changed.retain(|entry| !is_usual(entry) && kind != Kind::Feat);
        if !changed.is_empty() {
            writeln!(out, "\n{}", context.say(kind.heading()))?;
        }
        for entry in &changed {
            writeln!(out, "  {}", context.say(entry.line(&content)))?;
            let notes = pack_notes::of(entry, &content);
            let notes = [entry.words.flavour.clone()].into_iter().chain(notes);
            for note in notes.map(|it| context.say(it)).filter(|it| !it.is_empty()) {
                writeln!(out, "    {note}")?;
            }
        }
    }
    Ok(())
}

pub fn list_mistakes(
    folder: &Path,
    mistakes: &[Mistake],
    context: &Context,
    out: &mut impl Write,
) -> io::Result<()> {
    for mistake in mistakes {
        writeln!(
            out,
            "{}",
            context.say(pack_mistakes::located(mistake, folder))
        )?;
    }
    writeln!(
        out,
        "{}",
        context.say(say!("pack-mistakes", count = mistakes.len()))
    )
}
