//! A pack's `numbers.toml` has only the figures that it changes.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::abilities::{Holder, check_abilities};
use super::document::{self, Document, Value, field, items};
use super::limits;
use super::mistake::Problem;
use super::stored::NUMBERS;
use crate::rules::modes::hustle::content::{Content, Numbers};

pub fn lay_over(mut document: Document, content: &mut Content) {
    let changes = document.root.clone();
    limits::check(&mut document, &changes);
    let earlier = content.packs.iter().filter_map(|it| it.files.get(NUMBERS));
    let texts = [content.numbers_text]
        .into_iter()
        .chain(earlier.map(String::as_str));
    let layers = texts.filter_map(|text| document::parse(text).ok());
    let Some(base) = layers.reduce(|under, over| merged(under, &over)) else {
        return;
    };
    // Reading stops at its first mistake, so each change is tried by itself.
    for change in one_by_one(&changes) {
        if !document.is_at_mistake_limit() {
            document.read::<Numbers>(&merged(base.clone(), &change));
        }
    }
    if let Some(numbers) = document.read(&merged(base, &changes)) {
        check(&mut document, &changes, &numbers);
        content.numbers = numbers;
    }
}

fn check(document: &mut Document, written: &Value, numbers: &Numbers) {
    for (setting, bounds) in &numbers.settings {
        if !(bounds.least..=bounds.most).contains(&bounds.usual) {
            let allowed = bounds.least.into()..=bounds.most.into();
            let place = field(field(written, "settings"), setting.into());
            document.refuse(place, Problem::OutOfRange(allowed));
        }
    }
    for (shape, worth) in &numbers.shapes {
        if !numbers.lessons.contains_key(&worth.lesson) {
            let taught = numbers.lessons.keys().map(|shape| shape.name());
            let place = field(field(written, "shapes"), shape.name());
            document.refuse(place, Problem::unknown(worth.lesson.name(), taught));
        }
    }
    let last_night = items(field(written, "month"), "last-night");
    check_abilities(
        document,
        last_night,
        &numbers.month.last_night,
        Holder::Other,
    );
}

/// Tables are merged key by key. Any other value is replaced whole.
fn merged<'a>(mut under: Value<'a>, over: &Value<'a>) -> Value<'a> {
    let (DeValue::Table(table), DeValue::Table(changes)) = (under.get_mut(), over.get_ref()) else {
        return over.clone();
    };
    for (key, change) in changes {
        let value = match table.remove(key) {
            Some(old) => merged(old, change),
            None => change.clone(),
        };
        table.insert(key.clone(), value);
    }
    Spanned::new(over.span(), under.into_inner())
}

/// For each key of each section, a file that has that alone.
fn one_by_one<'a>(root: &Value<'a>) -> Vec<Value<'a>> {
    let alone = |around: &Value<'a>, key, value| {
        let table = DeTable::from_iter([(key, value)]);
        Spanned::new(around.span(), DeValue::Table(table))
    };
    let mut files = Vec::new();
    for (heading, section) in root.get_ref().as_table().into_iter().flatten() {
        for (key, value) in section.get_ref().as_table().into_iter().flatten() {
            let section = alone(section, key.clone(), value.clone());
            files.push(alone(root, heading.clone(), section));
        }
    }
    files
}
