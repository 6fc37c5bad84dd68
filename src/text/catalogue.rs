//! Puts a [`Phrase`] into words, with Fluent.
//!
//! A message with several wordings has no value, and an attribute for each wording.
//!
//! Each message is parsed when it is first said. Parsed, it takes ten times the memory of its text,
//! and a sitting says few of them.

use std::cell::RefCell;
use std::collections::HashMap;

use fluent_bundle::resolver::errors::{ReferenceKind, ResolverError};
use fluent_bundle::{FluentArgs, FluentBundle, FluentError, FluentResource, FluentValue};

use super::catalogue_files::Definition;
use super::fluent_functions::{both, capital, ending, josa};
use super::hotkeys::Shortcut;
use super::{Arg, Lang, Phrase, figures};

/// The messages of one language that have been wanted so far.
struct Phrasebook {
    lang: Lang,
    bundle: FluentBundle<FluentResource>,
    /// Whether there is a message of each name that has been asked after.
    known: HashMap<Box<str>, bool>,
}

thread_local! {
    static PHRASEBOOKS: RefCell<Vec<Phrasebook>> =
        RefCell::new(Lang::ALL.iter().copied().map(Phrasebook::new).collect());
}

impl Phrasebook {
    fn new(lang: Lang) -> Self {
        let mut bundle = FluentBundle::new(vec![lang.code().parse().unwrap_or_default()]);
        // These fail only for a name that is taken.
        _ = bundle.add_function("JOSA", josa);
        _ = bundle.add_function("CAPITAL", capital);
        _ = bundle.add_function("ENDING", ending);
        _ = bundle.add_function("BOTH", both);
        // Terminals draw the isolation marks, or count them as columns.
        bundle.set_use_isolating(false);
        // Fluent would write each count as a float, which is slow.
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(count) => {
                Some(itoa::Buffer::new().format(count.value as i64).to_owned())
            }
            _ => None,
        }));
        Self {
            lang,
            bundle,
            known: HashMap::new(),
        }
    }

    fn knows(&mut self, key: &str) -> bool {
        if let Some(is_known) = self.known.get(key) {
            return *is_known;
        }
        let is_known = Definition::find(self.lang, key).is_some();
        self.known.insert(key.into(), is_known);
        is_known
    }

    /// Whether that added a message: it may be there already, or nowhere.
    fn load(&mut self, key: &str) -> bool {
        if self.bundle.has_message(key) {
            return false;
        }
        let Some(definition) = Definition::find(self.lang, key) else {
            return false;
        };
        self.bundle.add_resource(parse(definition)).is_ok()
    }

    fn wordings(&mut self, key: &str) -> usize {
        self.load(key);
        let message = self.bundle.get_message(key);
        message.map_or(1, |message| message.attributes().count().max(1))
    }

    fn say(&mut self, phrase: &Phrase, args: &FluentArgs) -> String {
        self.load(&phrase.key);
        let mut errors = Vec::new();
        let words = self.format(phrase, args, &mut errors);
        // The messages that this one refers to come to light as they are missed.
        let mut missed = errors.iter().filter_map(missed_message);
        if missed.any(|key| self.load(key)) {
            return self.say(phrase, args);
        }
        #[cfg(test)]
        assert!(
            words.is_some() && errors.is_empty(),
            "{:?} cannot say {phrase:?}: {errors:?}",
            self.lang
        );
        words.unwrap_or_else(|| phrase.key.to_string())
    }

    fn format(
        &self,
        phrase: &Phrase,
        args: &FluentArgs,
        errors: &mut Vec<FluentError>,
    ) -> Option<String> {
        let message = self.bundle.get_message(&phrase.key)?;
        let pattern = message.value().or_else(|| {
            let wording = phrase.wording % message.attributes().count().max(1);
            Some(message.attributes().nth(wording)?.value())
        })?;
        let mut words = String::new();
        if !phrase.args.is_empty() {
            // Room enough for most, so that it is not grown piece by piece.
            words.reserve(128);
        }
        let written = self
            .bundle
            .write_pattern(&mut words, pattern, Some(args), errors);
        written.is_ok().then_some(words)
    }
}

/// A syntax error [stops the program](crate::data::DataFile::fail).
pub(super) fn parse(definition: Definition) -> FluentResource {
    let Definition { file, start } = definition;
    FluentResource::try_new(definition.text())
        .unwrap_or_else(|(_, errors)| file.fail(start + errors[0].pos.start, &errors[0]))
}

fn missed_message(error: &FluentError) -> Option<&str> {
    let FluentError::ResolverError(ResolverError::Reference(reference)) = error else {
        return None;
    };
    match reference {
        ReferenceKind::Message { id, .. } => Some(id),
        _ => None,
    }
}

impl Lang {
    pub fn knows(self, phrase: &Phrase) -> bool {
        PHRASEBOOKS.with_borrow_mut(|all| all[self as usize].knows(&phrase.key))
    }

    /// How many wordings the message has.
    pub fn wordings(self, phrase: &Phrase) -> usize {
        PHRASEBOOKS.with_borrow_mut(|all| all[self as usize].wordings(&phrase.key))
    }

    /// Puts `phrase` into words. A missing message or argument fails a unit test. The game shows
    /// its name.
    pub fn say(self, phrase: &Phrase) -> String {
        let args = phrase.args.iter();
        let args = args.map(|(name, arg)| (*name, self.value(arg))).collect();
        PHRASEBOOKS.with_borrow_mut(|all| all[self as usize].say(phrase, &args))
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
