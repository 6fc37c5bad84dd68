//! Reads the files of an edition, and checks what their types alone cannot.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use strum::VariantArray;
use toml::Spanned;

use super::entries::{Background, Boss, Challenge, Charm, Incident, Job, Tier, Trick, Upgrade};
use super::feat::Feat;
use super::list::{List, Named};
use super::numbers::Numbers;
use super::pack::Pack;
use crate::rules::action::PieceSet;
use crate::rules::modes::hustle::venue::Venue;
use crate::rules::scoring::{Ability, Mark, Rarity, Setting, Shape};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Content {
    pub numbers: Numbers,
    pub charms: List<Charm>,
    pub tricks: List<Trick>,
    pub marks: List<Upgrade>,
    pub favours: List<Upgrade>,
    pub bosses: List<Boss>,
    pub jobs: List<Job>,
    pub backgrounds: List<Background>,
    pub tiers: List<Tier>,
    pub incidents: List<Incident>,
    pub challenges: List<Challenge>,
    pub feats: List<Feat>,
    /// Those that have been laid over the edition, in order.
    pub packs: Vec<Pack>,
    /// The edition's own `numbers.toml`, since a pack's has only what it changes.
    pub(super) numbers_text: &'static str,
}

/// A mistake in a file of content.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ContentError {
    /// Without its folder.
    pub file: &'static str,
    /// In bytes from the start of the file.
    pub offset: usize,
    pub mistake: String,
}

/// A file that is nothing but `[[entry]]` tables.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entries<T> {
    entry: Vec<Spanned<T>>,
}

impl Content {
    /// `text` gives the text of the file of that name.
    pub fn read(text: impl Fn(&str) -> &'static str) -> Result<Self, ContentError> {
        Ok(Self {
            numbers: numbers("numbers.toml", &text)?,
            charms: list("charms.toml", &text)?,
            tricks: list("tricks.toml", &text)?,
            marks: list("marks.toml", &text)?,
            favours: list("favours.toml", &text)?,
            bosses: list("bosses.toml", &text)?,
            jobs: list("jobs.toml", &text)?,
            backgrounds: list("backgrounds.toml", &text)?,
            tiers: list("tiers.toml", &text)?,
            incidents: list("incidents.toml", &text)?,
            challenges: list("challenges.toml", &text)?,
            feats: list("feats.toml", &text)?,
            packs: Vec::new(),
            numbers_text: text("numbers.toml"),
        })
    }

    pub fn mark_abilities(&self, mark: Mark) -> &[Ability] {
        let entry = self.marks.get(mark.0.into());
        entry.map_or(&[], |entry| &entry.abilities)
    }
}

fn parse<T: DeserializeOwned>(file: &'static str, text: &str) -> Result<T, ContentError> {
    toml::from_str(text).map_err(|error| ContentError {
        file,
        offset: error.span().map_or(0, |span| span.start),
        mistake: error.message().to_owned(),
    })
}

fn list<'a, T: DeserializeOwned + Named>(
    file: &'static str,
    text: impl Fn(&str) -> &'a str,
) -> Result<List<T>, ContentError> {
    let Entries::<T> { entry: entries } = parse(file, text(file))?;
    let mut names = BTreeSet::new();
    for entry in &entries {
        let name = entry.get_ref().name();
        if !names.insert(name) {
            return Err(ContentError {
                file,
                offset: entry.span().start,
                mistake: format!("`{name}` comes twice"),
            });
        }
    }
    Ok(List(entries.into_iter().map(Spanned::into_inner).collect()))
}

fn numbers<'a>(
    file: &'static str,
    text: impl Fn(&str) -> &'a str,
) -> Result<Numbers, ContentError> {
    let text = text(file);
    let numbers: Numbers = parse(file, text)?;
    match first_gap(&numbers) {
        None => Ok(numbers),
        Some((heading, mistake)) => Err(ContentError {
            file,
            offset: text.find(heading).unwrap_or(0),
            mistake: mistake.to_owned(),
        }),
    }
}

/// The heading of the first table that the rules could not be played with, and why not.
fn first_gap(numbers: &Numbers) -> Option<(&'static str, &'static str)> {
    let mut bounds = numbers.settings.values();
    let mut shapes = numbers.shapes.values();
    let rarities = [Rarity::Common, Rarity::Uncommon, Rarity::Rare];
    let checks = [
        (
            numbers.settings.len() == Setting::VARIANTS.len()
                && bounds.all(|it| [0, it.least, it.usual, it.most].is_sorted()),
            "[settings]",
            "every setting needs a usual value between its least and its most, and none below 0",
        ),
        (
            numbers.shapes.len() == Shape::ALL.len()
                && shapes.all(|worth| numbers.lessons.contains_key(&worth.lesson)),
            "[shapes]",
            "every shape needs a worth, and a lesson that is listed",
        ),
        (
            numbers.points.len() == Venue::ALL.len(),
            "[points]",
            "every table needs a figure",
        ),
        (
            numbers.kit.doctoring.len() == PieceSet::ALL.len(),
            "[kit.doctoring]",
            "the dice, the reels and the deck each need limits",
        ),
        (
            numbers.shop.charm_prices.len() == rarities.len(),
            "[shop]",
            "every rarity needs a price",
        ),
    ];
    let (_, heading, mistake) = checks.into_iter().find(|(holds, ..)| !holds)?;
    Some((heading, mistake))
}
