//! The hotkeys, and the keys that the player has put them on.

mod hotkey;
pub mod keyboards;
mod keymap;
mod shortcut;
mod together;

pub use hotkey::Hotkey;
pub use keymap::Keymap;
pub use shortcut::Shortcut;
