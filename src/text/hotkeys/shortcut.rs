//! A key that a hotkey can be put on.

use std::fmt;

use super::{Hotkey, keyboards};

/// An ASCII letter or mark, Space or Tab. The other keys mean the same everywhere, and always work.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shortcut(u8);

impl Shortcut {
    /// The marks that are left out are digits on a French keyboard, or escape in TOML.
    const MARKS: &str = "!#$%)*+,./:;<=>?@[]^`{|}~";

    pub fn usual(hotkey: Hotkey) -> Self {
        Self(hotkey.usual_key() as u8)
    }

    /// The key that types `typed`, in whatever case, layout or input mode.
    pub fn that_types(typed: char) -> Option<Self> {
        let key = keyboards::key_that_types(typed);
        let is_free = matches!(key, 'a'..='z' | ' ' | '\t') || Self::MARKS.contains(key);
        is_free.then_some(Self(key as u8))
    }

    /// All that there are, for a message.
    pub fn choices() -> String {
        format!("a-z, Space, Tab, {}", Self::MARKS)
    }
}

impl fmt::Display for Shortcut {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match char::from(self.0) {
            ' ' => write!(out, "Space"),
            '\t' => write!(out, "Tab"),
            key => write!(out, "{key}"),
        }
    }
}
