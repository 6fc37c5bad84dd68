//! The flags that say how a run starts. What a tier or a background may be depends on the mode, so
//! they are kept as text until that is known.

use std::ffi::OsStr;

use clap::builder::TypedValueParser;
use clap::{Args, Command};

use super::{Failure, values};
use crate::rules::modes::hustle::content::EditionNumber;
use crate::rules::modes::hustle::{Edition, HustleStart};
use crate::rules::{Mode, Setup};
use crate::text::say;

#[derive(clap::Args, Default, PartialEq)]
pub struct StartArgs {
    #[arg(long, value_name = "N", value_parser = values::Unread::ANYTHING)]
    tier: Option<String>,
    #[arg(long, value_name = "NAME", value_parser = values::Unread::BACKGROUND)]
    background: Option<String>,
    #[arg(long, value_name = "N", value_parser = values::edition, allow_negative_numbers = true)]
    edition: Option<EditionNumber>,
}

impl StartArgs {
    /// The mode that these flags mean when none is named.
    pub fn mode(&self) -> Option<Mode> {
        if self.edition.is_some() {
            Some(Mode::Hustle)
        } else if self.has_tier_or_background() {
            Some(Mode::Campaign)
        } else {
            None
        }
    }

    pub fn has_tier(&self) -> bool {
        self.tier.is_some()
    }

    fn has_tier_or_background(&self) -> bool {
        self.tier.is_some() || self.background.is_some()
    }

    /// `setup` with what the flags ask for, unless its mode has no such thing.
    pub fn applied_to(&self, mut setup: Setup) -> Result<Setup, Failure> {
        if let Some(usual) = setup.hustle {
            setup.hustle = Some(self.hustle(usual)?);
            return Ok(setup);
        }
        if let Some(text) = &self.tier {
            setup.tier = read("tier", text, values::tier)?;
        }
        if let Some(text) = &self.background {
            setup.background = read("background", text, values::backgrounds())?;
        }
        if self.edition.is_some() {
            return Err(Failure::Usage(say!("cli-hustle-only")));
        }
        if self.has_tier_or_background() && setup.mode != Mode::Campaign {
            return Err(Failure::Usage(say!("sim-campaign-only")));
        }
        Ok(setup)
    }

    fn hustle(&self, mut start: HustleStart) -> Result<HustleStart, Failure> {
        start.edition = self.edition.unwrap_or(start.edition);
        let edition = Edition::from(start.edition);
        if let Some(text) = &self.tier {
            start.tier = read("tier", text, values::hustle_tier(&edition))?;
        }
        if let Some(text) = &self.background {
            start.background = read("background", text, values::HustleBackground(edition))?;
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
