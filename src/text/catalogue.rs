//! The Fluent catalogues in `assets/text`, compiled into the binary.
//!
//! A message with several wordings has no value, and an attribute for each wording.
//! `{ JOSA($name, "을/를") }` writes `$name` with the particle that fits it.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentMessage, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

use super::{Arg, Phrase, figures, korean};

#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Lang {
    #[default]
    En,
    Ko,
}

/// One file of the catalogue, in each language, parsed when one of its messages is first said.
pub(super) struct Volume {
    #[cfg(test)]
    pub name: &'static str,
    pub sources: [&'static str; 2],
    bundles: [OnceLock<Bundle>; 2],
}

macro_rules! volumes {
    ($($name:literal,)*) => {
        pub(super) static VOLUMES: [Volume; [$($name),*].len()] = [$(Volume {
            #[cfg(test)]
            name: $name,
            sources: [
                include_str!(concat!("../../assets/text/en/", $name, ".ftl")),
                include_str!(concat!("../../assets/text/ko/", $name, ".ftl")),
            ],
            bundles: [OnceLock::new(), OnceLock::new()],
        }),*];
    };
}

// Searched in this order, so what the first frame needs comes first.
// A message can refer only to messages and terms of its own file.
volumes! {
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
    "jokers",
    "marble",
    "campaign",
    "campaign-screens",
    "campaign-story",
    "charms",
    "plain",
    "cli",
    "sim",
}

type Bundle = FluentBundle<FluentResource>;
type Found = (&'static Bundle, Rc<FluentMessage<'static>>);

thread_local! {
    /// Each message said so far, in each language.
    static FOUND: RefCell<[HashMap<Box<str>, Found>; 2]> = RefCell::default();
}

impl Volume {
    /// Looking through a file for the key costs far less than parsing it.
    fn holding(&self, lang: Lang, key: &str) -> Option<&Bundle> {
        let is_worth_asking = self.bundles[lang as usize].get().is_some()
            || self.sources[lang as usize].contains(key);
        is_worth_asking
            .then(|| self.bundle(lang))
            .filter(|bundle| bundle.has_message(key))
    }

    fn bundle(&self, lang: Lang) -> &Bundle {
        self.bundles[lang as usize].get_or_init(|| {
            let source = self.sources[lang as usize].to_owned();
            let mut bundle =
                FluentBundle::new_concurrent(vec![lang.code().parse().unwrap_or_default()]);
            // Terminals draw the isolation marks, or count them as columns.
            bundle.set_use_isolating(false);
            // The catalogue's tests rule out syntax errors and repeated names.
            bundle.add_resource_overriding(
                FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest),
            );
            // Fluent would write each count as a float, which is slow.
            bundle.set_formatter(Some(|value, _| match value {
                FluentValue::Number(count) => {
                    Some(itoa::Buffer::new().format(count.value as i64).to_owned())
                }
                _ => None,
            }));
            let _ = bundle.add_function("JOSA", josa);
            bundle
        })
    }
}

fn josa<'a>(args: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match args {
        [FluentValue::String(word), FluentValue::String(pair)] => {
            korean::with_particle(word, pair).into()
        }
        [FluentValue::Number(number), FluentValue::String(pair)] => {
            korean::with_particle(&number.as_string(), pair).into()
        }
        _ => FluentValue::Error,
    }
}

impl Lang {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    pub fn code(self) -> &'static str {
        self.into()
    }

    pub fn knows(self, phrase: &Phrase) -> bool {
        self.find(&phrase.key).is_some()
    }

    fn find(self, key: &str) -> Option<Found> {
        FOUND.with_borrow_mut(|found| {
            let found = &mut found[self as usize];
            found.get(key).cloned().or_else(|| {
                let bundle = VOLUMES
                    .iter()
                    .find_map(|volume| volume.holding(self, key))?;
                let message = (bundle, Rc::new(bundle.get_message(key)?));
                found.insert(key.into(), message.clone());
                Some(message)
            })
        })
    }

    /// Puts `phrase` into words. A missing message or argument stops a debug build, so that tests
    /// find it.
    pub fn say(self, phrase: &Phrase) -> String {
        let mut errors = Vec::new();
        let words = self.find(&phrase.key).and_then(|(bundle, message)| {
            let wording = || {
                message
                    .attributes()
                    .nth(phrase.wording % message.attributes().count().max(1))
            };
            let pattern = message
                .value()
                .or_else(|| wording().map(|attribute| attribute.value()))?;
            let args: FluentArgs = phrase
                .args
                .iter()
                .map(|(name, arg)| (*name, self.value(arg)))
                .collect();
            // Room enough for most, so that it is not grown piece by piece.
            let mut words =
                String::with_capacity(if args.iter().next().is_some() { 128 } else { 0 });
            bundle
                .write_pattern(&mut words, pattern, Some(&args), &mut errors)
                .ok()
                .map(|()| words)
        });
        debug_assert!(
            words.is_some() && errors.is_empty(),
            "{self:?} cannot say {phrase:?}: {errors:?}"
        );
        words.unwrap_or_else(|| phrase.key.to_string())
    }

    fn value(self, arg: &Arg) -> FluentValue<'_> {
        match arg {
            Arg::Count(count) => (*count).into(),
            Arg::Won(won) => figures::won(self, *won).into(),
            Arg::Net(won) => figures::net(self, *won).into(),
            Arg::Chance(share) => figures::percent(*share).into(),
            Arg::Text(text) => text.as_str().into(),
            Arg::Phrase(phrase) => self.say(phrase).into(),
        }
    }
}
