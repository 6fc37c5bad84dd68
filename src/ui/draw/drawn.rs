//! What a frame leaves behind besides its cells.

use ratatui::layout::{Position, Rect};

use crate::ui::keys::Key;

/// Tells apart the states of all that surrounds the stage.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Edition(u64);

impl Edition {
    pub fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

#[derive(Debug, Default)]
pub struct Drawn {
    /// What was drawn on. The rest is as the last frame left it.
    pub area: Rect,
    pub edition: Option<Edition>,
    pub(super) hotspots: Vec<(Rect, Key)>,
    pub cursor: Option<Position>,
    /// Text that had to be cut short, and symbols with no ASCII stand-in. The size sweep allows
    /// none.
    pub faults: Vec<String>,
}

impl Drawn {
    pub fn of(self, edition: Edition) -> Self {
        Self {
            edition: Some(edition),
            ..self
        }
    }

    /// The key that a click there presses.
    pub fn key_at(&self, position: Position) -> Option<Key> {
        self.hotspots
            .iter()
            .rev()
            .find(|(area, _)| area.contains(position))
            .map(|(_, key)| *key)
    }
}
