//! The words that nearly every screen, page, panel and picture is written in.

pub use ratatui::layout::Constraint::{Fill, Length};
pub use ratatui::prelude::*;

pub use super::keys::{Key, Keys};
pub use super::look::{Ink, Look, columns};
pub use super::sound::{self, Cue, Sound};
pub use super::widgets::*;
pub use super::{Command, Controls, Place, Scene, Screen};
pub use crate::text::hotkeys::Hotkey;
pub(crate) use crate::text::{Phrase, say};
