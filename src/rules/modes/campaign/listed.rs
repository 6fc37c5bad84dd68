//! Things that are data: a list in `assets/campaign`, whose entries saves and text refer to by
//! name.

use std::fmt;
use std::ops::Deref;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub trait Listed: Sized + 'static {
    /// In the order of the file.
    fn list() -> &'static [Self];
    fn name(&self) -> &str;
}

/// One entry of a list. It derefs to the entry, and is stored as its name.
pub struct Id<T: Listed>(&'static T);

impl<T: Listed> Id<T> {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        T::list().iter().map(Self)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|id| id.name() == name)
    }

    pub fn get(self) -> &'static T {
        self.0
    }

    /// As the data, saves, JSON and the keys of the text spell it.
    pub fn name(self) -> &'static str {
        self.0.name()
    }
}

impl<T: Listed> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Listed> Copy for Id<T> {}

impl<T: Listed> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl<T: Listed> Eq for Id<T> {}

impl<T: Listed> Deref for Id<T> {
    type Target = T;
    fn deref(&self) -> &T {
        self.0
    }
}

impl<T: Listed> fmt::Debug for Id<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.0.name())
    }
}

impl<T: Listed> Serialize for Id<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.name())
    }
}

impl<'de, T: Listed> Deserialize<'de> for Id<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::named(&name).ok_or_else(|| D::Error::custom("not a name that the campaign knows"))
    }
}

/// A file that is nothing but `[[entry]]` tables.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Entries<T> {
    pub entry: Vec<T>,
}

/// Makes `$kind`, which has a `name`, the entries of `assets/campaign/$file`.
macro_rules! listed {
    ($kind:ty, $file:literal) => {
        impl $crate::rules::modes::campaign::listed::Listed for $kind {
            fn list() -> &'static [Self] {
                use $crate::rules::modes::campaign::listed::Entries;
                static LIST: std::sync::LazyLock<Entries<$kind>> = std::sync::LazyLock::new(|| {
                    $crate::data::data_file!("assets/campaign/", $file).parse_toml()
                });
                &LIST.entry
            }

            fn name(&self) -> &str {
                &self.name
            }
        }
    };
}
pub(super) use listed;
