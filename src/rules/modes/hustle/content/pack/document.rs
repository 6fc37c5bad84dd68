//! One TOML file of a pack. It knows where each value was written, and collects the mistakes.

use std::borrow::Cow;

use serde::de::{DeserializeOwned, IntoDeserializer};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::messages::problem_of;
use super::mistake::{Mistake, Problem};
use super::stored::respelt;

/// In one file.
const MOST_ENTRIES: usize = 200;

pub type Value<'a> = Spanned<DeValue<'a>>;

/// The value under `key`, or else `table` itself, which is the next best place to point at.
pub fn field<'v, 'a>(table: &'v Value<'a>, key: &str) -> &'v Value<'a> {
    table.get_ref().get(key).unwrap_or(table)
}

/// The items of the list under `key`, if there is one.
pub fn items<'v, 'a>(table: &'v Value<'a>, key: &str) -> &'v [Value<'a>] {
    let list = table.get_ref().get(key);
    list.and_then(|list| list.get_ref().as_array())
        .map_or(&[], |list| list)
}

pub struct Document<'a> {
    file: &'static str,
    text: &'a str,
    pub root: Value<'a>,
    mistakes: &'a mut Vec<Mistake>,
}

impl<'a> Document<'a> {
    /// `None` if it is not TOML. What a parser makes of the rest of such a file is mostly noise, so
    /// only the first mistake is told.
    pub fn parse(
        file: &'static str,
        text: &'a str,
        mistakes: &'a mut Vec<Mistake>,
    ) -> Option<Self> {
        match parse(text) {
            Ok(root) => Some(Self {
                file,
                text,
                root,
                mistakes,
            }),
            Err(error) => {
                let line = line_at(text, error.span().map_or(0, |span| span.start));
                let problem = Problem::Syntax(error.message().to_owned());
                mistakes.push(Mistake::new(file, line, problem));
                None
            }
        }
    }

    pub fn line_of<T>(&self, value: &Spanned<T>) -> usize {
        line_at(self.text, value.span().start)
    }

    pub fn refuse<T>(&mut self, value: &Spanned<T>, problem: Problem) {
        self.refuse_at(value.span().start, problem);
    }

    /// Whether there are so many mistakes that more would not be told.
    pub fn is_at_mistake_limit(&self) -> bool {
        self.mistakes.len() >= Mistake::MOST_TOLD
    }

    /// Its `[[entry]]` tables, which must be all that it has.
    pub fn entries(&mut self) -> Vec<Value<'a>> {
        let root = self.root.clone();
        if let Some(id) = root.get_ref().get("id") {
            self.refuse(id, Problem::NoHeading);
            return Vec::new();
        }
        for (key, value) in root.get_ref().as_table().into_iter().flatten() {
            if key.get_ref() != "entry" {
                self.refuse(key, Problem::unknown(key.get_ref(), ["entry"].into_iter()));
            } else if !value.get_ref().is_array() {
                self.refuse(key, Problem::unknown("[entry]", ["[[entry]]"].into_iter()));
            }
        }
        let entries = items(&root, "entry");
        if let Some(too_many) = entries.get(MOST_ENTRIES) {
            self.refuse(too_many, Problem::Length(0..=MOST_ENTRIES));
            return Vec::new();
        }
        entries.to_vec()
    }

    pub fn read<T: DeserializeOwned>(&mut self, value: &Value) -> Option<T> {
        let error = match T::deserialize(value.clone().into_deserializer()) {
            Ok(read) => return Some(read),
            Err(error) => error,
        };
        let span = error.span().unwrap_or(value.span());
        let written = self.text.get(span.clone()).unwrap_or_default();
        self.refuse_at(span.start, problem_of(error.message(), written));
        None
    }

    fn refuse_at(&mut self, offset: usize, problem: Problem) {
        if self.is_at_mistake_limit() {
            return;
        }
        let mistake = Mistake::new(self.file, line_at(self.text, offset), problem);
        // A number that is past its limit may be past its type's as well.
        let is_told = |told: &Mistake| {
            let is_there = told.file == mistake.file && told.line == mistake.line;
            let is_range = matches!(told.problem, Problem::OutOfRange(_));
            *told == mistake || (is_there && is_range && mistake.problem == Problem::NeedsNumber)
        };
        if !self.mistakes.iter().any(is_told) {
            self.mistakes.push(mistake);
        }
    }
}

/// With every key and word [respelt].
pub fn parse(text: &str) -> Result<Value<'_>, toml::de::Error> {
    let table = DeTable::parse(text)?;
    let mut root = Spanned::new(table.span(), DeValue::Table(table.into_inner()));
    respell(&mut root);
    Ok(root)
}

fn respell(value: &mut Value) {
    match value.get_mut() {
        DeValue::String(word) => *word = Cow::Owned(respelt(word)),
        DeValue::Array(items) => items.iter_mut().for_each(respell),
        DeValue::Table(table) => {
            for (mut key, mut value) in std::mem::take(table) {
                *key.get_mut() = Cow::Owned(respelt(key.get_ref()));
                respell(&mut value);
                table.insert(key, value);
            }
        }
        DeValue::Integer(_) | DeValue::Float(_) | DeValue::Boolean(_) | DeValue::Datetime(_) => {}
    }
}

fn line_at(text: &str, offset: usize) -> usize {
    let before = text.bytes().take(offset);
    1 + before.filter(|byte| *byte == b'\n').count()
}
