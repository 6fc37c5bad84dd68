//! What the app remembers of a key that may be being held down.

use crate::ui::keys::Key;
use crate::ui::{Command, Place};

/// What is kept back until it is known whether its key is being held.
pub struct Withheld {
    pub command: Command,
    /// The keys that have not been acted on at all.
    pub later: Vec<Key>,
}

/// What has the keys.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct KeyOwner {
    pub place: Option<Place>,
    pub pages: usize,
}
