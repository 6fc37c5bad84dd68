//! The Fluent catalogues in `assets/text`, compiled into the binary.
//!
//! A message with several wordings has no value, and an attribute for each wording.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentError, FluentMessage, FluentResource, FluentValue};
use memchr::memmem;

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

/// A message, with the bundle that can format it.
struct FoundMessage {
    bundle: &'static Bundle,
    message: FluentMessage<'static>,
}

type MessageCache = HashMap<Box<str>, Option<Rc<FoundMessage>>>;

thread_local! {
    /// Each message asked for so far, in each language. One that is missing is dear to look for.
    static FOUND: RefCell<[MessageCache; Lang::ALL.len()]> = RefCell::default();
}

impl CatalogueFile {
    const fn new(file: DataFile) -> Self {
        Self {
            file,
            bundle: OnceLock::new(),
        }
    }

    fn find(&'static self, lang: Lang, key: &str) -> Option<FoundMessage> {
        // Looking through a file for the key costs far less than parsing it.
        // memchr is optimised in every build, as `str::contains` is not.
        let is_in_text = || memmem::find(self.file.text.as_bytes(), key.as_bytes()).is_some();
        if self.bundle.get().is_none() && !is_in_text() {
            return None;
        }
        let bundle = self.bundle.get_or_init(|| parse(self.file, lang));
        let message = bundle.get_message(key)?;
        Some(FoundMessage { bundle, message })
    }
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
        self.find(&phrase.key).is_some()
    }

    /// How many wordings the message has.
    pub fn wordings(self, phrase: &Phrase) -> usize {
        let found = self.find(&phrase.key);
        found.map_or(1, |found| found.message.attributes().count().max(1))
    }

    fn find(self, key: &str) -> Option<Rc<FoundMessage>> {
        FOUND.with_borrow_mut(|caches| {
            let cache = &mut caches[self as usize];
            if let Some(found) = cache.get(key) {
                return found.clone();
            }
            let found = catalogues(self)
                .iter()
                .find_map(|catalogue| catalogue.find(self, key))
                .map(Rc::new);
            cache.insert(key.into(), found.clone());
            found
        })
    }

    /// Puts `phrase` into words. A missing message or argument stops a debug build, so that tests
    /// find it. A release build shows its name.
    pub fn say(self, phrase: &Phrase) -> String {
        let mut errors = Vec::new();
        let words = self.format(phrase, &mut errors);
        debug_assert!(
            words.is_some() && errors.is_empty(),
            "{self:?} cannot say {phrase:?}: {errors:?}"
        );
        words.unwrap_or_else(|| phrase.key.to_string())
    }

    fn format(self, phrase: &Phrase, errors: &mut Vec<FluentError>) -> Option<String> {
        let found = self.find(&phrase.key)?;
        let pattern = match found.message.value() {
            Some(pattern) => pattern,
            None => {
                let wordings = found.message.attributes().count().max(1);
                found
                    .message
                    .attributes()
                    .nth(phrase.wording % wordings)?
                    .value()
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
        found
            .bundle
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
