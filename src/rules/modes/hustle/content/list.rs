//! A list of one kind of content, and the ids of its entries.

use std::cmp::Ordering;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Index;

use serde::{Deserialize, Serialize};

/// An entry's place in its [`List`]. It means something only beside the content that it came from,
/// which never changes under a run.
#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Id<T>(u16, #[serde(skip)] PhantomData<fn() -> T>);

impl<T> Id<T> {
    pub const FIRST: Self = Self(0, PhantomData);

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Id<T> {}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "#{}", self.0)
    }
}

/// Content that text and JSON refer to by a name.
pub trait Named {
    /// As the data, the JSON and the keys of the text spell it.
    fn name(&self) -> &str;
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct List<T>(pub(super) Vec<T>);

impl<T> List<T> {
    pub fn ids(&self) -> impl Iterator<Item = Id<T>> + Clone + use<T> {
        (0..self.0.len() as u16).map(|at| Id(at, PhantomData))
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        self.0.iter()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn get(&self, index: usize) -> Option<&T> {
        self.0.get(index)
    }

    /// Counted from 1.
    pub fn numbered(&self, number: usize) -> Option<Id<T>> {
        self.ids().nth(number.checked_sub(1)?)
    }

    pub fn has(&self, id: Id<T>) -> bool {
        id.index() < self.0.len()
    }
}

impl<T: Named> List<T> {
    /// In the place of the entry that has its name, or else at the end.
    pub(super) fn put(&mut self, entry: T) {
        match self.named(entry.name()) {
            Some(id) => self.0[id.index()] = entry,
            None => self.0.push(entry),
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.iter().map(T::name)
    }

    pub fn named(&self, name: &str) -> Option<Id<T>> {
        self.ids().find(|id| self[*id].name() == name)
    }
}

impl<T> Index<Id<T>> for List<T> {
    type Output = T;
    fn index(&self, id: Id<T>) -> &T {
        &self.0[id.index()]
    }
}
