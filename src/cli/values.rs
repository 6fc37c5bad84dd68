//! Readers for the values of flags. They take what the game takes when it is typed: any case,
//! either language, and numbers in words.

use std::ffi::OsStr;
use std::sync::Arc;

use clap::builder::{OsStringValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use super::usage::BadValue;
use crate::rules::modes::campaign::{Background, TABLES, Tier};
use crate::rules::{Mode, Opponent, Seed, Table};
use crate::store::{RunId, Speed, ThemeName};
use crate::text::typed::{self, choice};
use crate::text::{Lang, Phrase, names, say};

pub fn modes() -> OneOf<Mode> {
    OneOf::translated(Mode::all().collect(), names::mode)
}

pub fn opponents() -> OneOf<Opponent> {
    OneOf::translated(Opponent::ALL.to_vec(), names::opponent)
}

pub fn campaign_tables() -> OneOf<Table> {
    OneOf::translated(TABLES.to_vec(), names::table)
}

pub fn backgrounds() -> OneOf<Background> {
    OneOf::by_name(Background::ALL)
}

pub fn langs() -> OneOf<Lang> {
    OneOf::new(Lang::ALL.to_vec(), choice::lang)
}

pub fn speeds() -> OneOf<Speed> {
    OneOf::new(Speed::VARIANTS.to_vec(), Speed::read)
}

pub fn themes() -> OneOf<ThemeName> {
    OneOf::new(ThemeName::VARIANTS.to_vec(), ThemeName::read)
}

/// A count from 1 to `most`.
pub fn up_to(most: u64) -> impl Fn(&str) -> Result<u64, BadValue> + Clone {
    move |text| match typed::whole(text) {
        Some(count) if (1..=most).contains(&count) => Ok(count),
        _ => Err(BadValue::outside(1, most)),
    }
}

pub fn seed(text: &str) -> Result<Seed, BadValue> {
    typed::whole(text)
        .map(Seed)
        .ok_or_else(|| BadValue::outside(0, u64::MAX))
}

pub fn tier(text: &str) -> Result<Tier, BadValue> {
    let tier = typed::whole(text).and_then(|number| Tier::new(number.try_into().ok()?));
    tier.ok_or_else(|| BadValue::outside(Tier::FIRST.number().into(), Tier::LAST.number().into()))
}

pub fn run_id() -> impl TypedValueParser<Value = RunId> {
    OsStringValueParser::new()
        .try_map(|text| RunId::typed(&text).ok_or_else(|| BadValue(say!("cli-usage-run-id"))))
}

/// Reads one of a list of options, in any case and in any of its spellings.
#[derive(Clone)]
pub struct OneOf<T> {
    options: Vec<T>,
    read: Arc<ReadOption<T>>,
}

type ReadOption<T> = dyn Fn(&str) -> Option<T> + Send + Sync;

impl<T: Copy + Into<&'static str> + Send + Sync + 'static> OneOf<T> {
    pub fn new(options: Vec<T>, read: impl Fn(&str) -> Option<T> + Send + Sync + 'static) -> Self {
        Self {
            options,
            read: Arc::new(read),
        }
    }

    /// Takes each option's own name.
    pub fn by_name(options: &'static [T]) -> Self {
        Self::new(options.to_vec(), |text| {
            choice::named(text, options.iter().copied())
        })
    }

    /// Also takes what the game calls each option, in either language.
    pub fn translated(options: Vec<T>, name: fn(T) -> Phrase) -> Self {
        Self::new(options.clone(), move |text| {
            let options = || options.iter().copied();
            choice::named(text, options()).or_else(|| choice::called(text, options(), name))
        })
    }

    fn names(&self) -> impl Iterator<Item = &'static str> {
        self.options.iter().map(|option| (*option).into())
    }
}

impl<T: Copy + Into<&'static str> + Send + Sync + 'static> TypedValueParser for OneOf<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        let text = typed::clean(&value.to_string_lossy());
        if let Some(option) = (self.read)(&text) {
            return Ok(option);
        }
        // clap's own parser gives the error that lists the options and suggests the nearest.
        PossibleValuesParser::new(self.names()).parse_ref(command, arg, text.as_ref())?;
        Err(clap::Error::new(clap::error::ErrorKind::InvalidValue))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.names().map(PossibleValue::new)))
    }
}
