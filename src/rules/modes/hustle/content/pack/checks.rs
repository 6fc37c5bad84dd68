//! Reads one entry of a pack, and checks what its type alone cannot.

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;
use toml::de::{DeArray, DeValue};

use super::abilities::{Holder, check_abilities};
use super::document::{Document, Value, field, items};
use super::mistake::Problem;
use crate::rules::modes::hustle::content::{
    Background, Boss, Challenge, Charm, Content, Job, List, Named, Trick, Upgrade,
};
use crate::rules::scoring::{Ability, Condition, Count, Effect, Trigger};

const LONGEST_ID: usize = 32;

/// The keys under which an entry lists abilities.
const ABILITY_LISTS: [&str; 2] = ["abilities", "cheat"];

/// Reading stops at its first mistake, so the parts of each ability are also tried by themselves.
pub fn read_entry<T: Checked>(document: &mut Document, written: &Value) -> Option<T> {
    if let Some(entry) = document.read::<T>(written) {
        check_id(document, written, entry.name());
        return Some(entry);
    }
    let mut bare = written.clone();
    for key in ABILITY_LISTS {
        for ability in items(written, key) {
            read_parts(document, ability);
        }
        if let DeValue::Table(table) = bare.get_mut()
            && let Some(list) = table.get_mut(key)
        {
            *list.get_mut() = DeValue::Array(DeArray::new());
        }
    }
    // Without its abilities it can still be named by another entry, which is then not blamed.
    document.read(&bare)
}

fn read_parts(document: &mut Document, ability: &Value) {
    document.read::<Ability>(ability);
    if let Some(trigger) = ability.get_ref().get("on") {
        document.read::<Trigger>(trigger);
    }
    if let Some(count) = ability.get_ref().get("per") {
        document.read::<Count>(count);
    }
    for condition in items(ability, "if") {
        document.read::<Condition>(condition);
    }
    for effect in items(ability, "do") {
        document.read::<Effect>(effect);
    }
}

/// An id is typed in line mode, and is part of a Fluent key.
fn check_id(document: &mut Document, written: &Value, id: &str) {
    let is_allowed = |letter: u8| letter.is_ascii_alphanumeric() || letter == b'-';
    let is_good = id.starts_with(|letter: char| letter.is_ascii_alphabetic())
        && id.len() <= LONGEST_ID
        && id.bytes().all(is_allowed);
    if !is_good {
        document.refuse(field(written, "id"), Problem::BadId(id.to_owned()));
    }
}

pub trait Checked: DeserializeOwned + Named {
    /// `content` has all that came before this entry.
    fn check(&self, document: &mut Document, written: &Value, content: &Content);
}

impl Checked for Charm {
    fn check(&self, document: &mut Document, written: &Value, content: &Content) {
        let holder = Holder::Charm {
            has_charges: self.charges > 0,
        };
        check_abilities(
            document,
            items(written, "abilities"),
            &self.abilities,
            holder,
        );
        check_picture(document, written, self.picture.as_deref(), &content.charms);
    }
}

impl Checked for Trick {
    fn check(&self, document: &mut Document, written: &Value, content: &Content) {
        check_abilities(
            document,
            items(written, "abilities"),
            &self.abilities,
            Holder::Trick,
        );
        check_picture(document, written, self.picture.as_deref(), &content.tricks);
    }
}

impl Checked for Upgrade {
    fn check(&self, document: &mut Document, written: &Value, _: &Content) {
        check_abilities(
            document,
            items(written, "abilities"),
            &self.abilities,
            Holder::Other,
        );
    }
}

impl Checked for Boss {
    fn check(&self, document: &mut Document, written: &Value, content: &Content) {
        check_abilities(
            document,
            items(written, "abilities"),
            &self.abilities,
            Holder::Other,
        );
        check_picture(document, written, self.picture.as_deref(), &content.bosses);
    }
}

impl Checked for Job {
    fn check(&self, document: &mut Document, written: &Value, _: &Content) {
        if self.times > 4 {
            document.refuse(field(written, "times"), Problem::OutOfRange(0..=4));
        }
    }
}

impl Checked for Background {
    fn check(&self, document: &mut Document, written: &Value, _: &Content) {
        check_abilities(
            document,
            items(written, "cheat"),
            &self.cheat,
            Holder::Trick,
        );
        check_abilities(
            document,
            items(written, "abilities"),
            &self.abilities,
            Holder::Other,
        );
    }
}

impl Checked for Challenge {
    fn check(&self, document: &mut Document, written: &Value, content: &Content) {
        check_abilities(
            document,
            items(written, "abilities"),
            &self.abilities,
            Holder::Other,
        );
        if content.tiers.numbered(self.tier).is_none() {
            let allowed = 1..=content.tiers.len() as i64;
            document.refuse(field(written, "tier"), Problem::OutOfRange(allowed));
        }
        let background = field(written, "background");
        check_name(document, background, &self.background, &content.backgrounds);
        for (place, charm) in items(written, "charms").iter().zip(&self.charms) {
            check_name(document, place, charm, &content.charms);
        }
        for key in ["charms", "tables", "wares"] {
            check_distinct(document, items(written, key));
        }
    }
}

fn check_name<T: Named>(document: &mut Document, place: &Value, name: &str, among: &List<T>) {
    if among.named(name).is_none() {
        document.refuse(place, Problem::unknown(name, among.names()));
    }
}

fn check_picture<T: Named>(
    document: &mut Document,
    written: &Value,
    picture: Option<&str>,
    among: &List<T>,
) {
    if let Some(name) = picture {
        check_name(document, field(written, "picture"), name, among);
    }
}

fn check_distinct(document: &mut Document, list: &[Value]) {
    let mut seen = BTreeSet::new();
    for item in list {
        if let Some(word) = item.get_ref().as_str()
            && !seen.insert(word)
        {
            document.refuse(item, Problem::Twice(word.to_owned()));
        }
    }
}
