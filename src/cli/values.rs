//! Readers for the values of flags. They take what the game takes when it is typed: any case,
//! either language, and numbers in words.

use std::ffi::OsStr;
use std::sync::Arc;

use clap::builder::{OsStringValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use super::usage::BadValue;
use crate::rules::modes::campaign::{Background, TABLES, Tier};
use crate::rules::modes::hustle::Edition;
use crate::rules::modes::hustle::content::{self, Content, EditionNumber, Id, List, Named};
use crate::rules::{Mode, Opponent, Seed, Table};
use crate::store::{RunId, Speed, ThemeName};
use crate::text::hustle::content::Described;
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

pub fn edition(text: &str) -> Result<EditionNumber, BadValue> {
    let edition = typed::whole(text).and_then(|number| EditionNumber::new(number.try_into().ok()?));
    edition.ok_or_else(|| BadValue::outside(1, EditionNumber::NEWEST.get().into()))
}

pub fn hustle_tier(edition: &Edition) -> impl TypedValueParser<Value = Id<content::Tier>> {
    let tiers = edition.tiers.ids();
    let last = edition.tiers.len() as u64;
    move |text: &str| {
        let is_typed = |tier: &Id<_>| typed::whole(text) == Some(tier.index() as u64 + 1);
        let tier = tiers.clone().find(is_typed);
        tier.ok_or_else(|| BadValue::outside(1, last))
    }
}

/// Reads an entry of the Hustle's content, by its id or by what either language calls it.
#[derive(Clone)]
pub struct NamedEntry<T>(Vec<EntryNames<T>>);

#[derive(Clone)]
struct EntryNames<T> {
    entry: Id<T>,
    id: String,
    name: Phrase,
}

impl<T: Named> NamedEntry<T> {
    pub fn new(list: &List<T>, all: &Content, words: fn(Id<T>, &Content) -> Described) -> Self {
        let names = |entry| EntryNames {
            entry,
            id: list[entry].name().to_owned(),
            name: words(entry, all).name,
        };
        Self(list.ids().map(names).collect())
    }
}

impl<T: Clone + 'static> TypedValueParser for NamedEntry<T> {
    type Value = Id<T>;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        let text = value.to_string_lossy();
        let by_id = self.0.iter().find(|it| choice::is_same(&text, &it.id));
        let by_name = || self.0.iter().find(|it| choice::is_called(&text, &it.name));
        let ids = self.0.iter().map(|it| it.id.as_str());
        let found = by_id.or_else(by_name).map(|it| it.entry);
        found.ok_or_else(|| not_among(ids.collect(), command, arg, &text))
    }
}

/// Keeps a value as text, to be read once the mode is known.
#[derive(Clone)]
pub struct ReadLater {
    /// What the help and the completions offer.
    options: fn() -> Vec<String>,
}

impl ReadLater {
    pub const ANYTHING: Self = Self { options: Vec::new };
    pub const BACKGROUND: Self = Self {
        options: every_background,
    };
    pub const CHALLENGE: Self = Self {
        options: || Vec::from_iter(Edition::newest().challenges.names().map(str::to_owned)),
    };
}

/// The campaign's, and then those that only the Hustle has.
fn every_background() -> Vec<String> {
    let mut names: Vec<String> = backgrounds().names().map(str::to_owned).collect();
    for background in Edition::newest().backgrounds.iter() {
        if !names.contains(&background.id) {
            names.push(background.id.clone());
        }
    }
    names
}

impl TypedValueParser for ReadLater {
    type Value = String;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        Ok(typed::clean_os(value))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let options = (self.options)();
        if options.is_empty() {
            return None;
        }
        Some(Box::new(options.into_iter().map(PossibleValue::new)))
    }
}

/// clap's own error, which lists the options and suggests the nearest.
fn not_among(
    options: Vec<&str>,
    command: &clap::Command,
    arg: Option<&clap::Arg>,
    text: &str,
) -> clap::Error {
    let parser = PossibleValuesParser::new(options.into_iter().map(str::to_owned));
    let parsed = parser.parse_ref(command, arg, text.as_ref());
    let error = parsed.err();
    error.unwrap_or_else(|| clap::Error::new(clap::error::ErrorKind::InvalidValue))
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
        let text = typed::clean_os(value);
        (self.read)(&text).ok_or_else(|| not_among(self.names().collect(), command, arg, &text))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.names().map(PossibleValue::new)))
    }
}
