//! What a frame leaves behind besides its cells.

use ratatui::layout::{Position, Rect};

use crate::ui::keys::Key;

/// Where a click presses which key, and where typing goes. It is the `State` of every widget that
/// can be clicked, and each frame starts with none.
#[derive(Debug, Default)]
pub struct Clicks {
    areas: Vec<(Rect, Key)>,
    pub cursor: Option<Position>,
}

impl Clicks {
    /// Makes a click in `area` press `key`. The last area to be added is on top.
    pub fn add(&mut self, area: Rect, key: Key) {
        self.areas.push((area, key));
    }

    /// Takes the cursor and the clicks away from all that has been drawn so far.
    pub fn clear(&mut self) {
        *self = Self::default();
    }

    pub fn key_at(&self, position: Position) -> Option<Key> {
        let hit = self.areas.iter().rfind(|(area, _)| area.contains(position));
        hit.map(|(_, key)| *key)
    }
}
