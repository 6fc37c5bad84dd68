//! Which key each hotkey is on.

use strum::VariantArray;

use super::{Hotkey, Shortcut, together};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Keymap([Shortcut; Hotkey::VARIANTS.len()]);

impl Default for Keymap {
    fn default() -> Self {
        Self(std::array::from_fn(|index| {
            Shortcut::usual(Hotkey::VARIANTS[index])
        }))
    }
}

impl Keymap {
    pub fn key(&self, hotkey: Hotkey) -> Shortcut {
        self.0[hotkey as usize]
    }

    pub fn bind(&mut self, hotkey: Hotkey, key: Shortcut) {
        self.0[hotkey as usize] = key;
    }

    pub fn is_usual(&self, hotkey: Hotkey) -> bool {
        self.key(hotkey) == Shortcut::usual(hotkey)
    }

    /// Another hotkey on the same key, that can be wanted at the same moment.
    pub fn clash(&self, hotkey: Hotkey) -> Option<Hotkey> {
        // An arrow's usual letter gives way, as `h` does at blackjack.
        let gives_way = |it: Hotkey| it.is_arrow() && self.is_usual(it);
        let clashes = |other: Hotkey| {
            other != hotkey
                && self.key(other) == self.key(hotkey)
                && together::meet(hotkey, other)
                && !gives_way(hotkey)
                && !gives_way(other)
        };
        Hotkey::VARIANTS.iter().copied().find(|it| clashes(*it))
    }
}
