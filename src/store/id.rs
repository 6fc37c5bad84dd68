//! The names of runs, and new seeds.

use std::fmt;

use rand::TryRng;
use rand::rngs::SysRng;
use serde::{Deserialize, Serialize};

use super::Moment;
use crate::rules::Seed;
use crate::text::typed;

/// The name of a run and of its folder. It can lead to no other folder, and is safe to print.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct RunId(String);

impl RunId {
    pub(super) fn fresh() -> Self {
        // No vowels, so no words; and nothing that looks like something else.
        const LETTERS: &[u8] = b"23456789bcdfghjkmnpqrstvwxz";
        let (bits, base) = (entropy(), LETTERS.len() as u64);
        Self((0..10).map(|place| char::from(LETTERS[(bits / base.pow(place) % base) as usize])).collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for RunId {
    type Error = &'static str;

    /// Any plain name will do, so that a folder copied by hand is a run too.
    fn try_from(name: String) -> Result<Self, Self::Error> {
        let plain = !name.is_empty() && !name.starts_with('.') && !name.contains(['/', '\\', ':']);
        (plain && typed::clean(&name) == name).then_some(Self(name)).ok_or("not the name of a run")
    }
}

impl fmt::Display for RunId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&self.0)
    }
}

/// Nine digits at most, so that it can be read out to a friend.
pub fn fresh_seed() -> Seed {
    Seed(entropy() % 1_000_000_000)
}

fn entropy() -> u64 {
    SysRng.try_next_u64().unwrap_or_else(|_| Moment::now().0 << 16 ^ u64::from(std::process::id()))
}
