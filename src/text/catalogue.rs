//! The Fluent catalogues in `assets/text`, compiled into the binary.
//!
//! A message with several wordings has no value, and an attribute for each wording.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentError, FluentMessage, FluentResource, FluentValue};
use memchr::memmem::Finder;

use super::fluent_functions::{both, capital, ending, josa};
use super::hotkeys::Shortcut;
use super::{Arg, Lang, Phrase, figures};
use crate::data::{DataFile, data_file};

type Bundle = FluentBundle<FluentResource>;

/// One file in one language, parsed when one of its messages is first said.
pub(super) struct CatalogueFile {
    pub file: DataFile,
    bundle: OnceLock<Bundle>,
}

/// Compiles in the files of these names, in each language.
macro_rules! catalogues {
    ($($name:literal,)*) => {
        const COUNT: usize = [$($name),*].len();
        static ENGLISH: [CatalogueFile; COUNT] =
            [$(CatalogueFile::new(data_file!("assets/text/en/", $name, ".ftl"))),*];
        static KOREAN: [CatalogueFile; COUNT] =
            [$(CatalogueFile::new(data_file!("assets/text/ko/", $name, ".ftl"))),*];
    };
}

// Searched in this order, so what the first frame needs comes first.
// A message can refer only to messages and terms of its own file.
catalogues! {
    "common",
    "menus",
    "dashboard",
    "pictures",
    "town",
    "story",
    "pages",
    "input",
    "store",
    "tables",
    "wolnam",
    "blackjack",
    "poker",
    "abilities",
    "jokers",
    "marble",
    "table-talk",
    "campaign",
    "campaign-screens",
    "campaign-story",
    "charms",
    "hustle",
    "hustle-content",
    "hustle-screens",
    "hustle-story",
    "challenges",
    "feats",
    "beyond",
    "packs",
    "review",
    "keys",
    "plain",
    "cli",
    "sim",
}

pub(super) fn catalogues(lang: Lang) -> &'static [CatalogueFile] {
    match lang {
        Lang::En => &ENGLISH,
        Lang::Ko => &KOREAN,
    }
}

/// The file that has each message, if any does.
type Index = HashMap<Box<str>, Option<&'static CatalogueFile>>;

thread_local! {
    /// Of the messages asked for so far, in each language.
    static INDEXES: RefCell<[Index; Lang::ALL.len()]> = RefCell::default();
}

impl CatalogueFile {
    const fn new(file: DataFile) -> Self {
        Self {
            file,
            bundle: OnceLock::new(),
        }
    }
}

/// Looking through a file costs far less time and memory than parsing it.
fn search(lang: Lang, key: &str) -> Option<&'static CatalogueFile> {
    let definition = format!("\n{key} =");
    // memchr is optimised in every build, as `str::contains` is not.
    let finder = Finder::new(&definition);
    let mut files = catalogues(lang).iter();
    files.find(|it| finder.find(it.file.text.as_bytes()).is_some())
}

/// A syntax error or a repeated name [stops the program](DataFile::fail).
pub(super) fn parse(file: DataFile, lang: Lang) -> Bundle {
    let resource = match FluentResource::try_new(file.text.to_owned()) {
        Ok(resource) => resource,
        Err((_, errors)) => file.fail(errors[0].pos.start, &errors[0]),
    };
    let mut bundle = Bundle::new_concurrent(vec![lang.code().parse().unwrap_or_default()]);
    if let Err(errors) = bundle.add_resource(resource) {
        file.fail(0, &errors[0]);
    }
    let added = bundle.add_function("JOSA", josa);
    let added = added.and(bundle.add_function("CAPITAL", capital));
    let added = added.and(bundle.add_function("ENDING", ending));
    if let Err(error) = added.and(bundle.add_function("BOTH", both)) {
        file.fail(0, error);
    }
    // Terminals draw the isolation marks, or count them as columns.
    bundle.set_use_isolating(false);
    // Fluent would write each count as a float, which is slow.
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(count) => {
            Some(itoa::Buffer::new().format(count.value as i64).to_owned())
        }
        _ => None,
    }));
    bundle
}

impl Lang {
    pub fn knows(self, phrase: &Phrase) -> bool {
        self.file_with(&phrase.key).is_some()
    }

    /// How many wordings the message has.
    pub fn wordings(self, phrase: &Phrase) -> usize {
        let found = self.find(&phrase.key);
        found.map_or(1, |(_, message)| message.attributes().count().max(1))
    }

    fn file_with(self, key: &str) -> Option<&'static CatalogueFile> {
        INDEXES.with_borrow_mut(|indexes| {
            let index = &mut indexes[self as usize];
            if let Some(file) = index.get(key) {
                return *file;
            }
            let file = search(self, key);
            index.insert(key.into(), file);
            file
        })
    }

    /// The message, with the bundle that can format it.
    fn find(self, key: &str) -> Option<(&'static Bundle, FluentMessage<'static>)> {
        let catalogue = self.file_with(key)?;
        let bundle = catalogue.bundle.get_or_init(|| parse(catalogue.file, self));
        Some((bundle, bundle.get_message(key)?))
    }

    /// Puts `phrase` into words. A missing message or argument fails a test. The game shows its
    /// name.
    pub fn say(self, phrase: &Phrase) -> String {
        let mut errors = Vec::new();
        let words = self.format(phrase, &mut errors);
        #[cfg(test)]
        assert!(
            words.is_some() && errors.is_empty(),
            "{self:?} cannot say {phrase:?}: {errors:?}"
        );
        words.unwrap_or_else(|| phrase.key.to_string())
    }

    fn format(self, phrase: &Phrase, errors: &mut Vec<FluentError>) -> Option<String> {
        let (bundle, message) = self.find(&phrase.key)?;
        let pattern = match message.value() {
            Some(pattern) => pattern,
            None => {
                let wordings = message.attributes().count().max(1);
                message.attributes().nth(phrase.wording % wordings)?.value()
            }
        };
        let args: FluentArgs = phrase
            .args
            .iter()
            .map(|(name, arg)| (*name, self.value(arg)))
            .collect();
        let mut words = String::new();
        if !phrase.args.is_empty() {
            // Room enough for most, so that it is not grown piece by piece.
            words.reserve(128);
        }
        bundle
            .write_pattern(&mut words, pattern, Some(&args), errors)
            .ok()?;
        Some(words)
    }

    fn value(self, arg: &Arg) -> FluentValue<'_> {
        match arg {
            Arg::Count(count) => (*count).into(),
            Arg::Won(won) => figures::won(self, *won).into(),
            Arg::Net(won) => figures::net(self, *won).into(),
            Arg::Spoken(figure) => figure.spoken(self).into(),
            Arg::Chance(share) => figures::percent(*share).into(),
            Arg::Text(text) => text.as_str().into(),
            Arg::Translated(texts) => texts[self as usize].as_str().into(),
            Arg::Hotkey(hotkey) => Shortcut::usual(*hotkey).to_string().into(),
            Arg::Phrase(phrase) => self.say(phrase).into(),
        }
    }
}
