//! The flags that say how a run starts. What a tier or a background may be depends on the mode and
//! on any packs, so they are kept as text until those are known.

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::builder::TypedValueParser;
use clap::{Args, Command};

use super::values::NamedEntry;
use super::{Failure, values};
use crate::rules::modes::hustle::content::EditionNumber;
use crate::rules::modes::hustle::{Edition, HustleStart};
use crate::rules::{Mode, Run, Setup};
use crate::store;
use crate::text::hustle::starts;
use crate::text::say;

/// All that it takes to begin a run.
pub struct Beginning {
    pub setup: Setup,
    /// That of a Hustle.
    pub content: Option<Edition>,
}

impl Beginning {
    pub fn run(self) -> Run {
        Run::with_content(self.setup, self.content)
    }
}

#[derive(clap::Args, Default, PartialEq)]
pub struct ContentArgs {
    #[arg(long, value_name = "N", value_parser = values::edition, allow_negative_numbers = true)]
    edition: Option<EditionNumber>,
    #[arg(long, value_name = "DIR")]
    pack: Vec<PathBuf>,
}

impl ContentArgs {
    /// The edition, with each pack laid over it in turn.
    pub fn read(&self) -> Result<Edition, Failure> {
        let mut content = self.edition.map_or_else(Edition::newest, Edition::from);
        for folder in &self.pack {
            let read = store::read_pack(folder, &content);
            content = read.map_err(|mistakes| Failure::Pack(folder.clone(), mistakes))?;
        }
        Ok(content)
    }
}

#[derive(clap::Args, Default, PartialEq)]
pub struct StartArgs {
    #[arg(long, value_name = "N", value_parser = values::ReadLater::ANYTHING)]
    tier: Option<String>,
    // Unless they are hidden, clap asks for the values at every start, and they take reading all
    // the Hustle's content. The help lists them in its own words.
    #[arg(long, value_name = "NAME", value_parser = values::ReadLater::BACKGROUND)]
    #[arg(hide_possible_values = true)]
    background: Option<String>,
    #[arg(long, value_name = "ID", value_parser = values::ReadLater::CHALLENGE)]
    #[arg(hide_possible_values = true, conflicts_with_all = ["tier", "background"])]
    challenge: Option<String>,
    #[command(flatten)]
    content: ContentArgs,
}

impl StartArgs {
    /// The mode that these flags mean when none is named.
    pub fn mode(&self) -> Option<Mode> {
        if self.has_hustle_flags() {
            Some(Mode::Hustle)
        } else if self.has_tier_or_background() {
            Some(Mode::Campaign)
        } else {
            None
        }
    }

    pub fn sets_tier(&self) -> bool {
        self.tier.is_some() || self.challenge.is_some()
    }

    fn has_hustle_flags(&self) -> bool {
        self.challenge.is_some() || self.content != ContentArgs::default()
    }

    fn has_tier_or_background(&self) -> bool {
        self.tier.is_some() || self.background.is_some()
    }

    /// `setup` with what the flags ask for, unless its mode has no such thing.
    pub fn applied_to(&self, mut setup: Setup) -> Result<Beginning, Failure> {
        if setup.mode == Mode::Hustle {
            let content = self.content.read()?;
            setup.hustle = Some(self.hustle(&content)?);
            let content = Some(content);
            return Ok(Beginning { setup, content });
        }
        if let Some(text) = &self.tier {
            setup.tier = read("tier", text, values::tier)?;
        }
        if let Some(text) = &self.background {
            setup.background = read("background", text, values::backgrounds())?;
        }
        if self.has_hustle_flags() {
            return Err(Failure::Usage(say!("cli-hustle-only")));
        }
        if self.has_tier_or_background() && setup.mode != Mode::Campaign {
            return Err(Failure::Usage(say!("sim-campaign-only")));
        }
        let content = None;
        Ok(Beginning { setup, content })
    }

    fn hustle(&self, content: &Edition) -> Result<HustleStart, Failure> {
        if let Some(text) = &self.challenge {
            let challenges = NamedEntry::new(&content.challenges, content, starts::challenge);
            let challenge = read("challenge", text, challenges)?;
            return Ok(HustleStart::challenge(challenge, content));
        }
        let mut start = HustleStart::of(content);
        if let Some(text) = &self.tier {
            start.tier = read("tier", text, values::hustle_tier(content))?;
        }
        if let Some(text) = &self.background {
            let backgrounds = NamedEntry::new(&content.backgrounds, content, starts::background);
            start.background = read("background", text, backgrounds)?;
        }
        Ok(start)
    }
}

/// Reads a flag's value as clap would have, so that a mistake is told in the same words.
fn read<P: TypedValueParser>(flag: &str, text: &str, parser: P) -> Result<P::Value, Failure> {
    let mut command = StartArgs::augment_args(Command::new("lastwon"));
    command.build();
    let arg = command.get_arguments().find(|arg| arg.get_id() == flag);
    parser
        .parse_ref(&command, arg, OsStr::new(text))
        .map_err(Failure::Value)
}
